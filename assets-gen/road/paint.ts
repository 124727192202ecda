import type { Image } from '../image.ts';
import type { Look, Season } from '../look.ts';
import { memoise } from '../memoise.ts';
import { colourIn, inkwellsFor } from '../overhead/colours.ts';
import { DECK, type Pattern, REPEAT, shadowAt } from '../overhead/land.ts';
import { LANDS } from '../overhead/lands/index.ts';
import { blotch } from '../overhead/patterns.ts';
import { INK, type Ink } from '../scenery/paint/inks.ts';
import { hash } from '../scenery/paint/noise.ts';
import { acrossLane, glaze, IN_FOUR_GREENS, LANE, planking, ROAD_HEIGHT, WATERWAY, WAYS, type Way } from './ways.ts';

/** Every strip repeats along the road after this many pixels. */
export const STRIP = 128;
export const KERB_HEIGHT = 6;
/** A barrier stands on its last row but two, which are its shadow. */
export const BARRIER_HEIGHT = 18;
const FOOT = BARRIER_HEIGHT - 3;

export type RoadStrips = Record<'road' | 'bridge' | 'ice' | 'line' | 'kerb' | 'barrier' | 'parapet', Image>;

const FALLEN: Partial<Record<Season, Ink>> = { spring: INK.pink + 6, autumn: INK.orange + 4 };

/** Wheels keep the lanes clear, so snow, leaves and petals lie between them. */
function surfaceOf({ surface, lines }: Way, season: Season | undefined): Pattern {
  return (x, y) => {
    const fromLine = Math.min(acrossLane(y), LANE - acrossLane(y));
    const isMiddle = Math.abs(y - ROAD_HEIGHT / 2) < 2;
    if (lines && acrossLane(y) < (isMiddle ? 2 : 1) && (x & 63) < (isMiddle ? 36 : 20)) return lines;
    const drift = blotch(x % REPEAT, y, 1, 2) * 0.7 + 0.55 - fromLine * 0.2;
    if (season === 'winter' && drift > 0.05) return INK.snow + (drift > 0.3 ? 5 : 4);
    const fallen = season && FALLEN[season];
    return fallen && fromLine < 5 && hash(x >> 1, y + 5) < 0.007 ? fallen : surface(x % REPEAT, y);
  };
}

function kerbOf({ kerb }: Way): Pattern {
  return (x, y) => {
    const ink = kerb[(x >> 4) & 1] ?? 0;
    return y === 0 || y === KERB_HEIGHT - 1 ? INK.stone + 1 : y === KERB_HEIGHT - 2 ? ink - 1 : ink;
  };
}

/** Each takes the pixels along the road and up from the ground. */
const BARRIERS: Record<Way['barrier'], (trim: Ink, x: number, up: number) => Ink> = {
  rail: (trim, x, up) =>
    up > 2 && up < 8 ? trim + ([1, 4, 3, 6, 1][up - 3] ?? 0) : up < 3 && (x & 31) < 2 ? trim + 1 : 0,
  fence(trim, x, up) {
    if ((x & 31) < 4 && up < 10) return trim + ((x & 31) === 3 || up === 0 ? 2 : up > 7 ? 7 : 5);
    return up === 3 || up === 7 ? trim + 6 : up === 2 || up === 6 ? trim + 3 : 0;
  },
  wall: (trim, x, up) => {
    if (up > 7) return 0;
    return trim + (up === 0 || up === 7 ? 1 : up > 4 ? 6 : (x + (up > 2 ? 8 : 0)) % 16 === 0 || up === 2 ? 2 : 4);
  },
  lamps(trim, x, up) {
    const out = Math.abs((x & 63) - 32);
    if (up > 10 && out + Math.abs(up - 13) < 4) return trim + (out + Math.abs(up - 13) < 3 ? 6 - out : 1);
    if (out < 1 || (up < 6 && (x & 15) === 0)) return INK.metal + 1;
    return up === 5 ? INK.metal + 5 : up === 4 ? INK.metal + 2 : 0;
  },
  tyres(_trim, x, up) {
    const out = Math.abs((x & 15) - 7.5);
    if (up > 7 || out > 6 || (out > 5 && (up === 0 || up === 7))) return 0;
    if (up === 0 || up === 7 || out > 5 || (up === 5 && out < 3)) return INK.stone;
    return (x & 16 ? INK.red + 3 : INK.cream + 5) + (up > 3 ? 1 : up === 2 ? -1 : 0);
  },
};

function barrierOf(barrier: Way['barrier'], trim: Ink, isSnowy: boolean): Pattern {
  return (x, y) => {
    const up = FOOT - y;
    if (up < 0) return shadowAt(x, y);
    const ink = BARRIERS[barrier](trim, x, up);
    return ink || (isSnowy && up > 0 && BARRIERS[barrier](trim, x, up - 1) ? INK.snow + 7 : 0);
  };
}

function paint(look: Look, isWater: boolean): RoadStrips {
  const way = { ...WAYS[look.place], ...(look.palette === 'handheld' && IN_FOUR_GREENS), ...(isWater && WATERWAY) };
  // Nothing falls on a road indoors, under water or on hot rock.
  const season = LANDS[look.place].snowy > 0.5 ? look.season : undefined;
  const { standing } = inkwellsFor(look);
  const strip = (height: number, pattern: Pattern, width = STRIP): Image => {
    const inks = Uint8Array.from({ length: width * height }, (_, at) => pattern(at % width, Math.floor(at / width)));
    return colourIn({ inks, width }, standing);
  };
  return {
    road: strip(ROAD_HEIGHT, surfaceOf(way, isWater && season === 'winter' ? undefined : season)),
    bridge: strip(ROAD_HEIGHT, isWater ? surfaceOf(way, undefined) : planking(DECK)),
    ice: strip(ROAD_HEIGHT, surfaceOf({ ...way, surface: glaze, lines: INK.pane + 3 }, undefined)),
    line: strip(ROAD_HEIGHT, (x, y) => (((x >> 3) + (y >> 3)) & 1 ? INK.snow + 7 : INK.stone), 24),
    kerb: strip(KERB_HEIGHT, kerbOf(way)),
    barrier: strip(BARRIER_HEIGHT, barrierOf(way.barrier, way.trim, season === 'winter')),
    parapet: strip(BARRIER_HEIGHT, barrierOf('fence', INK.red, season === 'winter')),
  };
}

/** The strips that a road is laid from. The runtime bends them to its course. */
export const paintRoad: (look: Look, isWater: boolean) => RoadStrips = memoise(4, paint, (...all) =>
  JSON.stringify(all),
);
