import type { Place } from '../look.ts';
import { PATH, PAVING, type Pattern } from '../overhead/land.ts';
import { blotch, cobbles, earth, flags, plates } from '../overhead/patterns.ts';
import { INK, type Ink, shift } from '../scenery/paint/inks.ts';
import { choose, hash } from '../scenery/paint/noise.ts';

/** A surface is this tall, with the middle of the road half way down. */
export const ROAD_HEIGHT = 160;
export const LANE = 28;

/** What a place builds its roads from. */
export interface Way {
  surface: Pattern;
  /** Paints the lanes. A track has only ruts. */
  lines?: Ink;
  kerb: readonly [Ink, Ink];
  barrier: 'rail' | 'fence' | 'wall' | 'lamps' | 'tyres';
  /** The ramp of the barrier's own colour. */
  trim: Ink;
}

export function acrossLane(y: number): number {
  return (y - ROAD_HEIGHT / 2 + LANE * 4) % LANE;
}

/** Worn by wheels along each lane, in streaks that show the speed. */
function worn(pattern: Pattern): Pattern {
  return (x, y) => {
    const isRut = Math.abs(Math.abs(acrossLane(y) - LANE / 2) - 6) < 2;
    return shift(pattern(x, y), isRut && hash(((x + y * 37) & 127) >> 4, y) < 0.34 ? -1 : 0);
  };
}

function poured(ink: Ink): Pattern {
  return worn((x, y) => shift(ink, hash(x >> 2, y) < 0.018 ? 1 : 0));
}

const RAINBOW = [INK.purple + 6, INK.pink + 5, INK.orange + 6, INK.gold + 6, INK.teal + 6, INK.blue + 6] as const;
const rainbow: Pattern = (x, y) => {
  const band = choose(RAINBOW, Math.floor((y - ROAD_HEIGHT / 2 + 57 + 19 * 6) / 19) % 6);
  return shift(band, hash(((x + y * 37) & 127) >> 3, y) < 0.05 ? 1 : 0);
};

const WHITE = INK.snow + 7;
const RACING = [INK.red + 4, WHITE] as const;
const TARMAC: Way = {
  surface: poured(INK.stone + 3),
  lines: INK.cream + 6,
  kerb: RACING,
  barrier: 'rail',
  trim: INK.metal,
};
const TRACK: Way = { surface: worn(earth), kerb: [INK.bark + 3, INK.wood + 5], barrier: 'fence', trim: INK.wood };

export const WAYS: Record<Place, Way> = {
  meadow: { ...TARMAC, barrier: 'fence', trim: INK.cream },
  forest: TRACK,
  jungle: { ...TRACK, kerb: [INK.bark + 2, INK.gold + 5], trim: INK.bark },
  desert: { ...TARMAC, lines: INK.gold + 6, kerb: [INK.orange + 4, WHITE], barrier: 'tyres' },
  beach: { ...TARMAC, kerb: [INK.teal + 4, WHITE], barrier: 'fence', trim: INK.wood },
  underwater: {
    surface: worn(earth),
    lines: PATH + 7,
    kerb: [INK.pink + 4, WHITE],
    barrier: 'lamps',
    trim: INK.crystal,
  },
  mountain: { ...TARMAC, kerb: [INK.blue + 4, WHITE] },
  cave: { ...TRACK, kerb: [INK.crystal + 3, INK.stone + 2], barrier: 'lamps', trim: INK.lamp },
  volcano: {
    surface: flags(PAVING, 32, 14, 3),
    lines: INK.lava + 5,
    kerb: [INK.lava + 3, INK.stone + 1],
    barrier: 'wall',
    trim: INK.stone,
  },
  castle: {
    surface: poured(PATH + 4),
    lines: INK.gold + 5,
    kerb: [INK.gold + 5, INK.blue + 3],
    barrier: 'wall',
    trim: INK.stone,
  },
  graveyard: {
    surface: cobbles(PAVING, 16, PAVING + 3),
    kerb: [INK.purple + 4, INK.cream + 5],
    barrier: 'lamps',
    trim: INK.lamp,
  },
  city: {
    ...TARMAC,
    surface: poured(INK.metal + 3),
    kerb: [INK.gold + 5, INK.metal + 1],
    barrier: 'lamps',
    trim: INK.lamp,
  },
  sky: { surface: rainbow, kerb: [INK.gold + 5, WHITE], barrier: 'fence', trim: INK.gold },
  space: {
    surface: plates(PAVING, 32),
    lines: INK.crystal + 5,
    kerb: [INK.crystal + 4, INK.metal + 1],
    barrier: 'lamps',
    trim: INK.crystal,
  },
  sweets: { surface: poured(INK.wood + 4), lines: WHITE, kerb: RACING, barrier: 'fence', trim: INK.teal },
  house: {
    surface: poured(PATH + 4),
    lines: WHITE,
    kerb: [INK.orange + 4, INK.gold + 6],
    barrier: 'wall',
    trim: INK.blue,
  },
};

/** Short crests drift in the lanes, which show the speed as ruts do on a road. */
const current: Pattern = (x, y) => {
  const swell = blotch(x, y, 1, 2);
  const row = y + Math.round(Math.sin((x * Math.PI) / 8) * 0.8);
  const isCrest = row % 7 === 0 && hash(((x + row * 23) & 63) >> 3, row) < 0.2;
  return INK.water + (isCrest ? 7 : swell > 0.25 ? 5 : 4);
};

/** What takes the place of any road in a race of boats: a channel between two strings of floats. */
export const WATERWAY: Partial<Way> = { surface: current, lines: undefined, kerb: [INK.orange + 5, WHITE] };

/** Four greens cannot tell tarmac from grass, but have a green of their own for a path. */
export const IN_FOUR_GREENS: Partial<Way> = {
  surface: poured(PATH + 5),
  lines: INK.stone + 3,
  kerb: [INK.stone + 1, WHITE],
};

/** Boards across the road, each with a nail at every lane. */
export function planking(deck: Ink): Pattern {
  return (x, y) => {
    if ((x & 15) === 15 || ((x & 15) % 9 === 3 && acrossLane(y) === 0)) return deck + 2;
    return deck + ((x & 15) === 0 || hash(x, y >> 3) < 0.06 ? 5 : hash(x >> 4, 3) < 0.4 ? 3 : 4);
  };
}

export const glaze: Pattern = (x, y) => {
  const isGlint = (x + y * 2) % 64 < 5 && blotch(x, y, 1, 2) > 0;
  return isGlint ? WHITE : INK.pane + (blotch(x, y, 1, 1) > 0.45 ? 6 : 5);
};
