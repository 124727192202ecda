import { HOMESTEADS } from '../../farm/homesteads.ts';
import { drips } from '../../scenery/motifs/treats.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { choose, hash } from '../../scenery/paint/noise.ts';
import { FACE, GROUND, type Land, PATH, PAVING, type Pattern, TOP, WATER } from '../land.ts';
import { blotch, chequer, courses, flags, mottled, plates, ripples, shingles, swirls, syrup } from '../patterns.ts';
import * as built from '../props/built.ts';
import { arrowSlit, banner, curtainedWindow, picture, porthole, shopFront, torch } from '../props/fittings.ts';
import {
  billows,
  bubble,
  crack,
  crater,
  crossing,
  footprints,
  grate,
  knots,
  laneLine,
  lilyPad,
  manhole,
  patch,
  pebbles,
  puddle,
  rug,
  wave,
  wisp,
} from '../props/flat.ts';
import { broadleaf, pottedPlant } from '../props/growing.ts';
import { alienTree, billow, boulder, outcrop } from '../props/rocks.ts';
import { allsort, cake, candle, cane, lollipop, whip } from '../props/treats.ts';

/** Slabs or boards, each a shade of its own. Both sizes divide the floor's picture. */
function laid(width: number, height: number): Land['floor'] {
  return (x, y, shade) => {
    const course = Math.floor(y / height);
    const along = (x + Math.floor(hash(course) * width)) & 511;
    if (y % height === 0 || along % width === 0) return GROUND + (shade === 3 || hash(x >> 2, y >> 1) < 0.3 ? 2 : 3);
    const luck = hash(Math.floor(along / width), course);
    return GROUND + (luck < 0.14 ? 3 : luck > 0.8 || (y % height === 1 && shade > 3) ? 5 : 4);
  };
}

function carpet(ramp: number): Pattern {
  return (x, y) => {
    const out = Math.abs((x & 15) - 7.5) + Math.abs((y & 15) - 7.5);
    return ramp + (out === 6 || out < 2 ? 5 : out > 13 ? 3 : 4);
  };
}

export const CASTLE: Land = {
  colours: {
    ground: '#58506c #aca4a8 #e8dcc8',
    path: '#542440 #a86470 #e8c088',
    paving: '#585480 #b4b0c4 #f4f0e8',
    water: HOMESTEADS.castle.water,
    top: '#181830 #484c74 #c0bcc8',
    face: '#181428 #78708c #c0b8bc',
  },
  seasonColours: {
    spring: { top: '#14242c #406864 #c0d8c0' },
    autumn: { top: '#28141c #744850 #e0c0a8' },
  },
  grassy: 0.1,
  snowy: 0.55,
  floor: laid(16, 12),
  markings: [crack(GROUND + 2), patch(INK.leaf + 4), grate, pebbles],
  road: carpet(PATH),
  paving: chequer(PAVING, 16),
  pool: ripples,
  liquid: 'water',
  afloat: [lilyPad, wave],
  walls: {
    form: 'built',
    top: flags(TOP, 16, 8),
    face: courses(16, 5),
    small: [],
    large: [built.turret],
    crowding: 0.07,
    fittings: [torch, banner, torch, arrowSlit],
  },
  lone: { small: [built.pillar(INK.stone + 4), built.brazier], large: [built.turret, built.fountain] },
};

/** Flat roofs, with a parapet between one house and the next. */
const roofs: Pattern = (x, y) => {
  const edge = Math.min((x + (y >> 5) * 32) & 63, y & 31);
  return TOP + (edge < 3 ? choose([2, 5, 3], edge) : hash(x, y) < 0.06 ? 5 : 4);
};

const BRICKS = courses(4, 2);

const facade: Pattern = (x, row) => {
  const [across, down] = [x & 15, row % 9];
  if (row > 16) return INK.stone + (row === 17 ? 4 : 2);
  if (across < 4 || across > 11 || down < 2 || down > 7) return x & 32 ? BRICKS(x, row) : INK.cream + (row < 2 ? 2 : 3);
  return down === 7
    ? INK.cream + 5
    : across === 8 || down === 2
      ? FACE + 1
      : INK.pane + (hash(x >> 4, row > 8 ? 1 : 0) < 0.5 ? 4 : 2);
};

const bulkhead: Pattern = (x, row) => {
  if (row > 14) return (x + row) & 4 ? INK.gold + 2 : FACE + 1;
  if (row === 3 && (x & 15) > 3 && (x & 15) < 13) return INK.crystal + 3;
  return FACE + ((x & 15) === 0 || row === 0 || row === 6 ? 2 : row === 14 || row === 7 ? 5 : 4);
};

const wallpaper: Pattern = (x, row) => {
  if (row > 12) return INK.wood + (row === 13 ? 5 : row === 14 || (x & 7) === 0 ? 2 : 3);
  return FACE + (row === 0 ? 2 : (x & 7) < 4 ? 4 : (x & 7) === 6 && row % 4 === 2 ? 3 : 5);
};

const sponge: Pattern = (x, row) => {
  if (row < drips(x) * 0.8 - 2) return TOP + (row < 2 ? 5 : 4);
  if (row > 10 && row < 14) return row === 13 ? INK.red + 4 : INK.cream + 17 - row;
  return FACE + (row > 15 || hash(x, row) < 0.08 ? 3 : 4);
};

export const CITY: Land = {
  colours: {
    ground: '#484868 #9090a8 #d0ccd8',
    path: '#686478 #bcb4b0 #f0e8d8',
    paving: '#78484c #c49484 #f4d8b8',
    water: HOMESTEADS.city.water,
    top: '#1c1c38 #505478 #c8c4cc',
    face: '#201020 #98504c #e0a078',
  },
  seasonColours: {
    spring: { top: '#14282c #446c68 #c8dcc8' },
    autumn: { top: '#2c1420 #7c4c50 #e4c4b0' },
  },
  grassy: 0.07,
  snowy: 0.7,
  floor: (x, y, shade) => GROUND + (hash(x, y) < 0.04 ? shade + 1 : shade === 5 ? 4 : shade),
  markings: [crossing, laneLine, manhole, crack(GROUND + 2), laneLine, puddle],
  road: flags(PATH, 8, 8, 3),
  paving: flags(PAVING, 8, 4, 3),
  pool: ripples,
  liquid: 'water',
  afloat: [wave],
  walls: {
    form: 'built',
    top: roofs,
    face: facade,
    small: [built.airVent, built.chimney],
    large: [built.gable, built.waterTank, built.gable, built.roofGarden, built.panels(INK.blue)],
    crowding: 0.3,
    fittings: [shopFront],
  },
  lone: { small: [built.dustbin, pottedPlant], large: [built.car, built.kiosk, broadleaf(INK.leaf)] },
};

export const HOUSE: Land = {
  colours: {
    ground: '#704030 #c89860 #f0d094',
    path: '#28545c #64a49c #d0ecd0',
    paving: '#607890 #b8ccd4 #fcfcf4',
    water: '#2858a0 #58a8dc #f0fcff',
    top: '#28142c #743c44 #e0b890',
    face: '#403048 #d4bc98 #fff4d8',
  },
  seasonColours: {
    spring: { path: '#784068 #d494ac #fce4e4', face: '#304048 #acd0a4 #f8fce0' },
    autumn: { path: '#682c2c #c4704c #fcd090', face: '#402438 #e0a878 #ffe8bc' },
    winter: { path: '#5c2038 #b85860 #fce0d0', face: '#303858 #b0c4dc #f8fcff', top: '#283460 #6880b0 #ffffff' },
  },
  grassy: 0.06,
  snowy: 0.15,
  floor: laid(64, 8),
  markings: [rug(INK.accent), knots, knots, knots, knots, rug(INK.blue), knots, knots, knots, knots, knots],
  road: carpet(PATH),
  paving: chequer(PAVING, 8),
  pool: ripples,
  liquid: 'water',
  afloat: [bubble],
  walls: {
    form: 'built',
    top: shingles(TOP),
    face: wallpaper,
    small: [built.chimney],
    large: [],
    crowding: 0.03,
    fittings: [picture, curtainedWindow],
  },
  lone: { small: [pottedPlant, built.drawers], large: [built.table, built.sofa, built.bed, built.bookcase] },
};

export const SPACE: Land = {
  colours: {
    ground: '#241c48 #686090 #aca4cc',
    path: '#242c50 #60708c #a8c0d0',
    paving: '#1c2c48 #547490 #a0d0dc',
    water: '#040210 #100c30 #6858b8',
    top: '#080c20 #28304c #98b0c8',
    face: '#080c20 #4c5c7c #a0b4cc',
  },
  seasonColours: {
    spring: { ground: '#0c2438 #446c80 #90c0c0' },
    autumn: { ground: '#301030 #885060 #d09888' },
    winter: { ground: '#101c48 #385ca0 #88a8dc' },
  },
  grassy: 0.1,
  snowy: 0.3,
  litter: 'craters',
  markings: [crater, footprints, crater, crater, pebbles],
  road: (x, y) => PATH + (x & 3 && y & 3 ? 4 : 3),
  paving: plates(PAVING, 16),
  pool: (x, y) => (hash(x, y) < 0.004 ? INK.orb + Math.floor(hash(y, x) * 6) : swirls(x, y)),
  deck: INK.metal,
  liquid: 'void',
  afloat: [],
  walls: {
    form: 'built',
    top: plates(TOP, 32),
    face: bulkhead,
    small: [built.airVent],
    large: [built.dome, built.panels(INK.blue), built.dish],
    crowding: 0.12,
    fittings: [porthole],
  },
  lone: { small: [built.terminal, boulder()], large: [built.dish, built.dome, outcrop(), alienTree] },
};

export const SWEETS: Land = {
  colours: {
    ground: HOMESTEADS.sweets.ground,
    path: HOMESTEADS.sweets.path,
    paving: '#58988c #b4e4cc #ffffff',
    water: '#280c10 #70402c #d8a078',
    top: '#48184c #9c4888 #fcc0dc',
    face: '#502828 #dca45c #fce4a0',
  },
  seasonColours: {
    spring: { ground: '#388878 #a4e0bc #f8fff0', paving: '#b06890 #f8c8d8 #ffffff' },
    autumn: { ground: '#a05838 #f0b878 #fff0c8' },
  },
  grassy: 0.05,
  snowy: 0.75,
  ramps: { bloom: '#404090 #7c98e0 #b8dcfc #ffffff' },
  litter: 'sprinkles',
  markings: [billows, patch(INK.cream + 6)],
  road: (x, y) => PATH + ((x + y) % 8 === 0 || (x - y + 64) % 8 === 0 ? 3 : 5),
  paving: chequer(PAVING, 8),
  pool: syrup,
  liquid: 'thick',
  afloat: [bubble],
  walls: {
    form: 'cliff',
    top: (x, y) =>
      hash(x >> 1, y) < 0.008
        ? choose([INK.pink + 5, INK.teal + 5, INK.gold + 6], hash(y, x >> 1) * 3)
        : TOP + (swirls(x, y) & 7),
    face: sponge,
    small: [whip, candle],
    large: [lollipop, cane],
    crowding: 0.12,
  },
  lone: { small: [allsort], large: [cake, lollipop, cane] },
};

const RAINBOW = [INK.pink + 6, INK.orange + 7, PATH + 5, INK.teal + 7, INK.blue + 7, INK.purple + 7] as const;
const [CLOUD, THUNDERHEAD] = [billow(8.5, INK.cloud + 5), billow(17, INK.cloud + 5)];

export const SKY: Land = {
  colours: {
    ground: '#7888d0 #c8d8f4 #ffffff',
    path: '#b08868 #f0dca8 #fffce8',
    paving: '#9080b0 #e4d8e4 #ffffff',
    water: '#2858c8 #4890ec #e0f4ff',
    top: '#383078 #6460ac #a8a0dc',
    face: '#6060b0 #a8b0e4 #f0f4ff',
  },
  seasonColours: { spring: { ground: '#a080c0 #ecd4ec #ffffff' }, autumn: { ground: '#b07890 #f4d0bc #fffce8' } },
  grassy: 0,
  snowy: 0.5,
  ramps: { cloud: '#383078 #6c64b8 #aca4e4 #f8f0ff' },
  markings: [billows],
  road: (x, y) => choose(RAINBOW, Math.floor((((x + y) & 31) * RAINBOW.length) / 32)),
  paving: chequer(PAVING, 16),
  deck: INK.gold,
  pool: (x, y) => WATER + (blotch(x, y, 1, 4) > 0.55 ? 5 : 4),
  liquid: 'void',
  afloat: [wisp],
  walls: { form: 'thicket', top: mottled(TOP), small: [CLOUD], large: [THUNDERHEAD] },
  lone: { small: [built.pillar(INK.cream + 5), CLOUD], large: [THUNDERHEAD, built.fountain] },
};
