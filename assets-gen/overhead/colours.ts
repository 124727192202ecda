import { apartFrom, blend, COLD_WATER, GRASS, plain, rampOf, type Shading, TRODDEN_SNOW } from '../farm/colours.ts';
import { createImage, type Image, rgba } from '../image.ts';
import type { Look } from '../look.ts';
import { GRADES, isDark } from '../palette/grades.ts';
import { isLimited, settle } from '../palette/limited.ts';
import { clamp, type Lab, mix } from '../palette/oklab.ts';
import { Colouring } from '../scenery/paint/colouring.ts';
import { INK, type Ink, type Ramps } from '../scenery/paint/inks.ts';
import { SCENES } from '../scenery/places/index.ts';
import { DECK, FACE, GROUND, PATH, PAVING, TOP, WATER } from './land.ts';
import { LANDS } from './lands/index.ts';

/** The colour of each ink. */
export type Inkwell = Uint32Array;

const SHADOW = rgba(16, 12, 48, 72);
const GREY_SHADOW = rgba(0, 0, 0, 72);
const WALKED = [GROUND, PATH, PAVING, DECK];
/** In a dark look, a prop's lit side is this much lighter, or a stone would be lost on a stone floor. */
const MOONLIGHT = 0.07;

/** The lightness that a floor may have, where outlines are dark and where they are light rims. */
const FLOOR_LIGHTNESS = { light: [0.6, 0.88], dark: [0.4, 0.52] } as const;
/** The top of a wall, and a pool, are at least this much darker or lighter than the floor. */
const APART = 0.11;
/** Haze would otherwise leave a light land grey. */
const VIVID = 1.22;

/** Four greens cannot tell surfaces apart by hue, so each shade is given its green: in a light look, then a dark. */
const GREENS: Record<Ink, readonly [string, string]> = {
  [GROUND]: ['01122233', '00011112'],
  [PATH]: ['11223333', '00001122'],
  [PAVING]: ['11233333', '00011112'],
  [DECK]: ['00112233', '00001122'],
  [WATER]: ['00111123', '00000012'],
  [TOP]: ['00011123', '00000022'],
  [FACE]: ['00001122', '00001122'],
};

function surfaceRamps(look: Look): Ramps {
  const { place, season } = look;
  const { colours: usual, seasonColours, grassy, snowy, liquid } = LANDS[place];
  const colours = { ...usual, ...seasonColours?.[season] };
  const winter = season === 'winter' ? snowy : 0;
  const turn = { spring: grassy * 1.2 + 0.06, summer: grassy / 2, autumn: grassy * 1.6 + 0.1, winter: snowy }[season];
  const ground = blend(plain(colours.ground ?? GRASS[season]), GRASS[season], turn);
  const beside = (shading: Shading, shares: readonly number[]): string =>
    rampOf(apartFrom(ground, shading, look, shares), look);
  return {
    grass: rampOf(ground, look),
    sand: beside(blend(plain(colours.path), TRODDEN_SNOW, winter * 0.85), [1.25, 0.85, 0.7]),
    wall: beside(blend(plain(colours.paving), TRODDEN_SNOW, winter * 0.4), [1.25, 0.85, 0.7]),
    water: rampOf(blend(plain(colours.water), COLD_WATER, liquid === 'water' ? winter * 0.7 : 0), look),
    rock: rampOf(blend(plain(colours.top), TRODDEN_SNOW, winter * 0.45), look),
    soil: rampOf(plain(colours.face), look),
  };
}

/** How far a surface must be lightened or darkened, as a whole, for actors to stand out and walls to be told from floor. */
function liftOf(ramp: Ink, lightness: (ink: Ink) => number, look: Look): number {
  const [low, high] = FLOOR_LIGHTNESS[isDark(look) ? 'dark' : 'light'];
  const own = lightness(ramp + 4);
  if (WALKED.includes(ramp)) return clamp(own, low, high) - own;
  if (ramp !== TOP && ramp !== WATER) return 0;
  const floor = clamp(lightness(GROUND + 4), low, high);
  // Sixteen colours are further apart than that, and would round the step away.
  const apart = look.palette === 'retro' ? APART * 1.7 : APART;
  return own > floor + apart && !isDark(look) ? 0 : Math.min(0, floor - apart - own);
}

/**
 * The colours of a look: `standing` for tiles and props, and `flat` for the floor, whose details fade into it so that
 * nobody takes them for pickups. With `haze`, the land is far below a flier.
 */
export function inkwellsFor(look: Look, haze = 0): { standing: Inkwell; flat: Inkwell } {
  const { place, season, palette } = look;
  const [scene, land] = [SCENES[place], LANDS[place]];
  const ramps = { ...scene.seasonRamps?.[season], ...land.ramps, ...surfaceRamps(look) };
  const colouring = new Colouring(look, { ...scene, seasonRamps: { [season]: ramps } });
  const dark = isDark(look);
  const graded = (ink: Ink): Lab =>
    (ink & ~7) === DECK
      ? mix(graded((land.deck ?? INK.wood) + (ink & 7)), graded(PATH + (ink & 7)), 0.2)
      : mix(colouring.lab(ink), colouring.close(ink), 0.5);
  const labOf = (ink: Ink): Lab => {
    const ramp = ink & ~7;
    const green = palette === 'handheld' && GREENS[ramp]?.[Number(dark)]?.[ink & 7];
    if (green) return { l: 0.27 + Number(green) * 0.2, a: 0, b: 0 };
    // Lava is a dull red, so that shots show over it. Sixteen colours have no such red.
    if (ramp === WATER && land.liquid === 'lava') {
      const shade = palette === 'retro' ? Math.min(7, (ink & 7) + 1) : Math.max(0, (ink & 7) - 2);
      return mix(graded(INK.lava + shade), graded(ink), 0.25);
    }
    const lab = graded(ink);
    if (ramp in GREENS) return { ...lab, l: lab.l + liftOf(ramp, (shade) => graded(shade).l, look) };
    // Walls of cloud turn stormy in the dark, or they would match the floor.
    if (dark && ramp === INK.cloud) return { ...lab, l: 0.12 + (ink & 7) * 0.042 };
    if (!dark || (ink & 7) < 3 || ink >= INK.lamp) return lab;
    const lit = lab.l + MOONLIGHT;
    return { ...lab, l: GRADES[palette].key ? Math.min(lit, 0.43 + lit * 0.2) : lit };
  };
  const floor = labOf(GROUND + 4);
  const air = mix({ ...colouring.lab(INK.sky + 4), l: dark ? 0.3 : 0.76 }, floor, 0.2);
  const hazed = (lab: Lab): Lab => {
    if (!haze) return lab;
    // One green lighter, which leaves the darkest to the fliers.
    if (palette === 'handheld' && !dark) return { ...lab, l: Math.max(0.47, lab.l + 0.2) };
    const { l, a, b } = mix(lab, air, isLimited(palette) ? haze / 3 : haze);
    return dark
      ? { l: Math.min(l, 0.4 + l * 0.2), a: a * 0.85, b: b * 0.85 }
      : { l: Math.max(l, 0.46 + l * 0.22), a: a * VIVID, b: b * VIVID };
  };
  const [standing, flat] = [new Uint32Array(256), new Uint32Array(256)];
  for (let ink = INK.sky; ink < 256; ink++) {
    const lab = labOf(ink);
    standing[ink] = settle(hazed(lab), palette);
    flat[ink] = settle(hazed((ink & ~7) === GROUND ? lab : mix(lab, floor, 0.36)), palette);
  }
  // A translucent shadow would add colours to a palette that has only a few.
  if (isLimited(palette)) standing[1] = standing[GROUND + 1] ?? 0;
  else standing.fill(palette === 'mono' ? GREY_SHADOW : SHADOW, 1, 3);
  if (haze && !isLimited(palette)) standing.fill(((standing[1] ?? 0) & 0xffffff) | (36 << 24), 1, 3);
  return { standing, flat };
}

export function colourIn({ inks, width }: { inks: Uint8Array; width: number }, inkwell: Inkwell): Image {
  const image = createImage(width, inks.length / width);
  const { pixels } = image;
  for (let index = 0; index < inks.length; index++) pixels[index] = inkwell[inks[index] ?? 0] ?? 0;
  return image;
}
