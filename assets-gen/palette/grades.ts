import type { Look, Palette, Place } from '../look.ts';
import { type Lab, type Stops, sample } from './oklab.ts';

interface Grade {
  /** What black through to white become. */
  tones: Stops;
  /** How far lightness, and then colour, follow `tones`. */
  light: number;
  tint: number;
  /** How much of a thing's own colour is kept. */
  chroma: number;
  /** How far vivid colours escape the tint, which would otherwise turn its opposites to mud. */
  vivid?: number;
  /** The hues that red, yellow, green, cyan, blue and magenta turn into, in Oklab degrees. */
  hues?: readonly [number, number, number, number, number, number];
  /** Zenith to horizon. */
  sky?: Stops;
  /** The sun or moon, and its colours. */
  orb?: 'moon' | 'low-sun' | 'striped-sun';
  orbTones?: Stops;
  stars?: boolean;
  /** Makes every place dark or light. Otherwise the place decides. */
  key?: 'dark' | 'light';
  /** Windows are lit. */
  lamps?: boolean;
  /** Nothing keeps a colour of its own, not even actors and lights. */
  total?: boolean;
}

const UNGRADED: Grade = { tones: '#000000 #ffffff', light: 0, tint: 0, chroma: 1 };
const GREYS: Grade = { ...UNGRADED, chroma: 0, total: true };

export const GRADES: Record<Palette, Grade> = {
  natural: UNGRADED,
  night: {
    tones: '#05061a #0e1236 #1f2c5e #3d5a92 #93b4dc',
    light: 0.9,
    tint: 0.8,
    chroma: 0.42,
    sky: '#090b26 #141a48 #232f6c #35508c',
    orb: 'moon',
    stars: true,
    key: 'dark',
    lamps: true,
  },
  sunset: {
    tones: '#140828 #3a1850 #8c3c68 #ee8a5c #ffe2a0',
    light: 0.7,
    tint: 0.5,
    chroma: 0.72,
    hues: [25, 75, 148, 235, 295, 345],
    sky: '#54408e #a8549a #f0787a #ffae62 #ffdc86',
    orb: 'low-sun',
    orbTones: '#ff8a4a #ffc864 #fff6cc',
    lamps: true,
  },
  neon: {
    tones: '#06021a #120834 #281460 #5430a0 #c088f8',
    light: 0.85,
    tint: 0.6,
    chroma: 1.1,
    vivid: 0.75,
    hues: [345, 335, 190, 215, 290, 330],
    sky: '#0a0424 #1e0a50 #4c1280 #9c1c8c',
    orb: 'striped-sun',
    orbTones: '#e0208c #ff5a78 #ffd24a',
    stars: true,
    key: 'dark',
    lamps: true,
  },
  candy: {
    tones: '#2c0c3c #702a7c #d070b0 #ffbcd8 #fff6ec',
    light: 0.8,
    tint: 0.6,
    chroma: 0.9,
    vivid: 0.8,
    hues: [0, 30, 178, 215, 290, 340],
    sky: '#a88cf4 #f096dc #ffb4cc #ffe6c8',
  },
  pastel: {
    tones: '#4a4468 #77709c #aaa4c8 #dcd4e4 #fffaf0',
    light: 0.9,
    tint: 0.4,
    chroma: 0.66,
    vivid: 0.6,
    hues: [20, 88, 160, 205, 275, 335],
    sky: '#b4c4f0 #cce4f0 #f0e4ec #fff0dc',
    key: 'light',
  },
  spooky: {
    tones: '#0a0414 #26102e #443048 #587c62 #bce08c',
    light: 0.85,
    tint: 0.95,
    chroma: 0.3,
    hues: [340, 110, 145, 165, 305, 315],
    sky: '#180820 #381448 #404850 #548444',
    orb: 'moon',
    orbTones: '#6c9c4c #c0e070 #f4ffb8',
    stars: true,
    key: 'dark',
    lamps: true,
  },
  ocean: {
    tones: '#020c28 #08305c #126c94 #48bcc4 #dcfff0',
    light: 0.6,
    tint: 0.85,
    chroma: 0.55,
    vivid: 0.45,
    hues: [335, 120, 175, 205, 255, 300],
    sky: '#1460a8 #1c94c0 #50ccd0 #b8f4dc',
  },
  lava: {
    tones: '#0c0308 #200a16 #48141e #94281c #ff9440',
    light: 0.9,
    tint: 0.85,
    chroma: 0.3,
    hues: [30, 60, 40, 35, 340, 5],
    sky: '#1a0610 #480c1c #901c1c #e05414',
    orb: 'low-sun',

    key: 'dark',
    lamps: true,
  },
  handheld: GREYS,
  retro: { ...UNGRADED, chroma: 1.2 },
  mono: GREYS,
};

const DARK_PLACES: readonly Place[] = ['cave', 'volcano', 'graveyard', 'space'];

/** In a dark look the backdrop is held below mid grey and dark actors get a light rim; in the rest it is held above. */
export function isDark({ place, palette }: Look): boolean {
  const { key } = GRADES[palette];
  return key ? key === 'dark' : DARK_PLACES.includes(place);
}

export function turnHue(colour: Lab, { hues }: Grade): Lab {
  if (!hues) return colour;
  const sector = (((Math.atan2(colour.b, colour.a) * 180) / Math.PI + 330) % 360) / 60;
  const from = hues[Math.floor(sector)] ?? 0;
  const to = hues[Math.ceil(sector) % 6] ?? 0;
  const angle = ((from + (((to - from + 540) % 360) - 180) * (sector % 1)) * Math.PI) / 180;
  const chroma = Math.hypot(colour.a, colour.b);
  return { l: colour.l, a: Math.cos(angle) * chroma, b: Math.sin(angle) * chroma };
}

export function applyGrade(colour: Lab, grade: Grade): Lab {
  const own = turnHue(colour, grade);
  // Oklab has little use below 0.1, so the stops are spread over the rest.
  const tone = sample(grade.tones, (colour.l - 0.1) / 0.9);
  const tint = grade.tint * (1 - (grade.vivid ?? 0) * Math.min(1, Math.hypot(own.a, own.b) / 0.12));
  return {
    l: colour.l + (tone.l - colour.l) * grade.light,
    a: own.a * grade.chroma + tone.a * tint,
    b: own.b * grade.chroma + tone.b * tint,
  };
}
