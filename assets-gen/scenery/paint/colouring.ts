import { type Colour, createImage, type Image } from '../../image.ts';
import type { Look, Season } from '../../look.ts';
import { applyGrade, GRADES, isDark, turnHue } from '../../palette/grades.ts';
import { handheldBackdrop, isLimited, settle, settlePair } from '../../palette/limited.ts';
import { clamp, type Lab, mix, type Stops, sample } from '../../palette/oklab.ts';
import type { Scene } from '../scene.ts';
import type { Canvas } from './canvas.ts';
import { GLOWING, INK, type Ink, RAMP_NAMES, RAMPS, type RampName, SEASON_RAMPS } from './inks.ts';
import { band } from './noise.ts';

/** The cast of each season's air, from zenith to horizon. */
const SEASON_AIR: Record<Season, { stops: Stops; amount: number }> = {
  spring: { stops: '#58b8dc #b0dce8 #ffc0dc', amount: 0.55 },
  summer: { stops: '#ffffff', amount: 0 },
  autumn: { stops: '#7880c8 #f0a898 #ffc464', amount: 0.62 },
  winter: { stops: '#6c88c4 #a8bce0 #e4ecfc', amount: 0.65 },
};

/** A low sun is behind the play area, where a bright one would swallow the actors' light rims. */
const SMOULDERING_SUN = '#98140c #d03410 #fc6c14';

/** Mist and gloom thicken in this many dithered steps. */
const STEPS = 4;

type Rows = readonly [from: number, to: number];

/** How far away something is. Whatever has no distance is in the plane of play and keeps its full contrast. */
export interface Distance {
  /** From 0 to 1, how much of the sky's colour it takes. */
  haze: number;
  /** The rows over which it fades further, into mist. */
  mist?: Rows;
  /** The rows over which it sinks into shadow. */
  gloom?: Rows;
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
    const amount = this.scene.seasonRamps?.[this.look.season]?.sky ? 0 : air.amount;
    const seasonal = open ? mix(own, tint, amount) : mix(own, { ...tint, l: own.l }, amount * 0.5);
    const graded = applyGrade(seasonal, grade);
    if (!grade.sky) return graded;
    if (grade.key || !isDark(this.look)) return mix(graded, sample(grade.sky, position), 0.78);
    // A dark place takes the upper colours of a bright sky, but not its light: a dark yellow is only brown.
    return mix(graded, { ...sample(grade.sky, position * 0.55), l: graded.l }, 0.7);
  }

  private ungraded(ink: Ink): Lab {
    const { season } = this.look;
    const { ramps, seasonRamps } = this.scene;
    const name = this.rampOf(ink);
    const stops = seasonRamps?.[season]?.[name] ?? SEASON_RAMPS[season][name] ?? ramps[name] ?? RAMPS[name];
    return sample(stops, (ink & 7) / 7);
  }

  private gradeInk(ink: Ink): Lab {
    const grade = GRADES[this.look.palette];
    const name = this.rampOf(ink);
    const own = this.ungraded(ink);
    if (name === 'sky') return this.gradeSky(own, (this.scene.litFromAbove ? 7 - (ink & 7) : ink & 7) / 7);
    const orbTones = grade.orb === 'low-sun' && isDark(this.look) ? SMOULDERING_SUN : grade.orbTones;
    if (name === 'orb' && orbTones) return sample(orbTones, (ink & 7) / 7);
    if (name === 'crystal' && !grade.total) return turnHue(own, grade);
    if (name === 'cloud' && grade.key === 'dark') return mix(applyGrade(own, grade), this.lab(INK.sky + 4), 0.5);
    return mix(own, applyGrade(own, grade), GLOWING.includes(name) && !grade.total ? 0.12 : 1);
  }

  lab(ink: Ink): Lab {
    this.graded[ink] ??= this.gradeInk(ink);
    return this.graded[ink];
  }

  /** What is walked on keeps its lights in the dark, and its shadows in a pale palette. */
  close(ink: Ink): Lab {
    const lab = this.lab(ink);
    // Most ground would otherwise fall into the darkest of the four greens.
    if (this.look.palette === 'handheld') return { ...lab, l: lab.l + 0.05 };
    const { key } = GRADES[this.look.palette];
    if (!key || GLOWING.includes(this.rampOf(ink))) return lab;
    const own = this.ungraded(ink);
    const restored = key === 'dark' ? clamp((own.l - 0.25) * 2, 0.25, 0.9) : 0.45;
    const { a, b } = mix(lab, turnHue(own, GRADES[this.look.palette]), restored * 0.4);
    return { l: lab.l + (own.l - lab.l) * restored, a: a * 1.15, b: b * 1.15 };
  }

  /** Hazes an ink, then holds it on one side of mid grey so that actors always stand out from it. */
  distant(ink: Ink, haze: number, mist: number): Lab {
    const glows = GLOWING.includes(this.rampOf(ink));
    const hazed = mix(this.lab(ink), this.lab(INK.sky + 4), haze * (glows ? 0.4 : 1));
    const { l, a, b } = mix(hazed, this.lab(INK.sky + 6), mist * (glows ? 0.3 : 0.55));
    if (this.look.palette === 'handheld') return { l: handheldBackdrop(l, isDark(this.look), glows), a, b };
    if (this.rampOf(ink) === 'crystal') return { l: Math.min(l, 0.45 + l * 0.33), a, b };
    if (glows) return { l, a, b };
    if (isDark(this.look)) {
      // A dimmed white would be grey, so it takes on the colour of the sky instead.
      const excess = Math.max(0, l - 0.52);
      const air = this.lab(INK.sky + 4);
      return { l: l - excess * 0.55, a: a + air.a * excess, b: b + air.b * excess };
    }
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

  /** The two squares of a chequer for an ink at one step of the way through mist and then gloom. */
  private faded(ink: Ink, haze: number, mist: number, gloom: number): [Colour, Colour] {
    const shadow = { ...mix(this.lab(INK.purple + 1), this.lab(INK.sky), 0.3), l: 0.24 };
    const lab = mix(this.distant(ink, haze, mist / STEPS), shadow, (gloom / STEPS) * 0.62);
    return settlePair(lab, this.look.palette);
  }

  /** With few colours, neighbouring layers would merge unless each had a line round it. */
  private drawLines(image: Image, canvas: Canvas, first: number, haze: number): void {
    const step = isDark(this.look) ? 0.09 : -0.12;
    const colours = new Uint32Array(256);
    for (let y = Math.max(first, canvas.top + 1); y < first + image.height; y++) {
      for (let x = 0; x < image.width; x++) {
        const ink = canvas.at(x, y);
        if (!ink || (canvas.at(x, y - 1) && canvas.at(x - 1, y) && canvas.at(x + 1, y))) continue;
        if (!colours[ink]) {
          const lab = this.distant(ink, haze, 0);
          colours[ink] = settle({ ...lab, l: lab.l + step }, this.look.palette);
        }
        image.pixels[(y - first) * image.width + x] = colours[ink] ?? 0;
      }
    }
  }

  /** Colours the rows from `first` up to `end` of something behind the plane of play. */
  far(canvas: Canvas, first: number, end: number, { haze, mist, gloom }: Distance): Image {
    const { width, inks } = canvas;
    const image = createImage(width, end - first);
    const { pixels } = image;
    const limited = isLimited(this.look.palette);
    const stepAt = (x: number, y: number, rows: Rows | undefined): number =>
      rows ? band(clamp((y - rows[0]) / (rows[1] - rows[0]), 0, 1) * STEPS, x, y, limited ? 0 : 0.7) : 0;

    // By step of mist, step of gloom, ink and square of the chequer. Only those in use are worked out.
    const colours = new Uint32Array(8 * 8 * 512);
    for (let y = first; y < end; y++) {
      const from = (y - canvas.top) * width;
      const to = (y - first) * width;
      // The dither repeats every four pixels.
      for (let phase = 0; phase < 4; phase++) {
        const misted = stepAt(phase, y, mist);
        const gloomy = stepAt(phase, y, gloom);
        const table = (misted * 8 + gloomy) * 512;
        const square = table + ((phase + y) & 1);
        for (let x = phase; x < width; x += 4) {
          const ink = inks[from + x] ?? 0;
          if (ink === 0) continue;
          if (colours[square + ink * 2] === 0) colours.set(this.faded(ink, haze, misted, gloomy), table + ink * 2);
          pixels[to + x] = colours[square + ink * 2] ?? 0;
        }
      }
    }
    if (limited) this.drawLines(image, canvas, first, haze);
    return image;
  }
}
