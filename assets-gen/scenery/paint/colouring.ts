import { createImage, type Image } from '../../image.ts';
import type { Look, Season } from '../../look.ts';
import { applyGrade, GRADES, isDark } from '../../palette/grades.ts';
import { isLimited, settle, settlePair } from '../../palette/limited.ts';
import { clamp, type Lab, mix, type Stops, sample } from '../../palette/oklab.ts';
import type { Scene } from '../scene.ts';
import type { Canvas } from './canvas.ts';
import { GLOWING, INK, type Ink, RAMP_NAMES, RAMPS, type RampName, SEASON_RAMPS } from './inks.ts';
import { band } from './noise.ts';

/** The cast of each season's air, from zenith to horizon. */
const SEASON_AIR: Record<Season, { stops: Stops; amount: number }> = {
  spring: { stops: '#58b4e0 #a0dce0 #ffd4e4', amount: 0.42 },
  summer: { stops: '#ffffff', amount: 0 },
  autumn: { stops: '#7880c8 #f0a898 #ffc464', amount: 0.62 },
  winter: { stops: '#6c88c4 #a8bce0 #e4ecfc', amount: 0.65 },
};

const MIST_BANDS = 4;

/** How far away something is. Whatever has no distance is in the plane of play and keeps its full contrast. */
export interface Distance {
  /** From 0 to 1, how much of the sky's colour it takes. */
  haze: number;
  /** The rows over which it fades further, into mist. */
  mist?: readonly [from: number, to: number];
}

/** Turns inks into the graded colours of one look. */
export class Colouring {
  private readonly look: Look;
  private readonly scene: Scene;
  private readonly graded: Lab[] = [];

  constructor(look: Look, scene: Scene) {
    this.look = look;
    this.scene = scene;
  }

  private rampOf(ink: Ink): RampName {
    const name = RAMP_NAMES[(ink >> 3) - 1] ?? 'sky';
    const lit = GRADES[this.look.palette].lamps || isDark(this.look);
    return name === 'pane' && lit ? 'lamp' : name;
  }

  private gradeSky(own: Lab, position: number): Lab {
    const grade = GRADES[this.look.palette];
    const air = SEASON_AIR[this.look.season];
    const open = this.scene.heavens === 'day';
    const tint = sample(air.stops, position);
    const seasonal = mix(own, open ? tint : { ...tint, l: own.l }, air.amount * (open ? 1 : 0.7));
    const graded = applyGrade(seasonal, grade);
    if (!grade.sky) return graded;
    const wanted = sample(grade.sky, position);
    // A dark place takes the colours of a bright sky, but not its light.
    const keepsLight = !grade.key && isDark(this.look);
    return mix(graded, keepsLight ? { ...wanted, l: graded.l } : wanted, keepsLight ? 0.55 : 0.78);
  }

  private gradeInk(ink: Ink): Lab {
    const { season, palette } = this.look;
    const grade = GRADES[palette];
    const name = this.rampOf(ink);
    const position = (ink & 7) / 7;
    if (name === 'orb' && grade.orbTones) return sample(grade.orbTones, position);
    const { ramps, seasonRamps } = this.scene;
    const own = sample(
      seasonRamps?.[season]?.[name] ?? SEASON_RAMPS[season][name] ?? ramps[name] ?? RAMPS[name],
      position,
    );
    if (name === 'sky') return this.gradeSky(own, position);
    return mix(own, applyGrade(own, grade), GLOWING.includes(name) && !grade.total ? 0.25 : 1);
  }

  private lab(ink: Ink): Lab {
    this.graded[ink] ??= this.gradeInk(ink);
    return this.graded[ink];
  }

  /** What is walked on keeps its lights in the dark, and its shadows in a pale palette. */
  private close(ink: Ink): Lab {
    const lab = this.lab(ink);
    const { key } = GRADES[this.look.palette];
    if (!key || GLOWING.includes(this.rampOf(ink))) return lab;
    const light = key === 'dark' ? lab.l * 1.24 - 0.03 : lab.l * 1.2 - 0.2;
    return { l: light, a: lab.a * 1.15, b: lab.b * 1.15 };
  }

  /** Hazes an ink, then holds it on one side of mid grey so that actors always stand out from it. */
  private distant(ink: Ink, haze: number, mist: number): Lab {
    const glows = GLOWING.includes(this.rampOf(ink));
    const hazed = mix(this.lab(ink), this.lab(INK.sky + 4), haze * (glows ? 0.4 : 1));
    const { l, a, b } = mix(hazed, this.lab(INK.sky + 6), mist * (glows ? 0.3 : 0.55));
    if (glows) return { l, a, b };
    if (isDark(this.look)) return { l: l > 0.48 ? 0.48 + (l - 0.48) * 0.45 : l, a, b };
    return { l: l < 0.56 ? 0.56 - (0.56 - l) * 0.55 : l, a, b };
  }

  /** Colours inks in the plane of play, which are never dithered. */
  near(inks: Uint8Array, width: number): Image {
    const image = createImage(width, inks.length / width);
    const colours = new Uint32Array(256);
    for (let index = 0; index < inks.length; index++) {
      const ink = inks[index] ?? 0;
      if (ink === 0) continue;
      colours[ink] ||= settle(this.close(ink), this.look.palette);
      image.pixels[index] = colours[ink] ?? 0;
    }
    return image;
  }

  /** Colours the rows from `first` up to `end` of something behind the plane of play. */
  far(canvas: Canvas, first: number, end: number, { haze, mist }: Distance): Image {
    const { width, inks } = canvas;
    const { palette } = this.look;
    const { pixels } = createImage(width, end - first);
    // With so few colours, neighbouring layers would merge unless each is given a line round it.
    const lined = isLimited(palette);
    const lineStep = isDark(this.look) ? 0.14 : -0.14;
    // By mist band, then ink, then the two squares of a chequer.
    const colours = new Uint32Array((MIST_BANDS + 2) * 512);
    const learn = (slot: number): void => {
      const mistBand = slot >> 9;
      const isLine = mistBand > MIST_BANDS;
      const lab = this.distant((slot >> 1) & 255, haze, isLine ? 0 : mistBand / MIST_BANDS);
      const pair = isLine ? undefined : settlePair(lab, palette);
      const line = pair ? 0 : settle({ ...lab, l: lab.l + lineStep }, palette);
      colours[slot] = pair?.[0] ?? line;
      colours[slot + 1] = pair?.[1] ?? line;
    };

    const bands = new Int32Array(4);
    for (let y = first; y < end; y++) {
      const depth = mist ? clamp((y - mist[0]) / (mist[1] - mist[0]), 0, 1) * MIST_BANDS : 0;
      for (let x = 0; x < 4; x++) bands[x] = band(depth, x, y, lined ? 0 : 0.6) << 9;
      const from = (y - canvas.top) * width;
      const to = (y - first) * width;
      for (let x = 0; x < width; x++) {
        const ink = inks[from + x] ?? 0;
        if (ink === 0) continue;
        const isLine =
          lined && y > canvas.top && !(inks[from + x - width] && canvas.at(x - 1, y) && canvas.at(x + 1, y));
        const slot = (isLine ? (MIST_BANDS + 1) << 9 : (bands[x & 3] ?? 0)) | (ink << 1);
        if (colours[slot] === 0) learn(slot);
        pixels[to + x] = colours[slot + ((x + y) & 1)] ?? 0;
      }
    }
    return { width, height: end - first, pixels };
  }
}
