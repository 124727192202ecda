import { HOMESTEADS } from '../../farm/homesteads.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { mottle } from '../../scenery/paint/noise.ts';
import { GROUND, type Land, PAVING, TOP } from '../land.ts';
import { chequer, cobbles, crags, flags, magma, mottled, pebbleAt, ripples, strata, swirls } from '../patterns.ts';
import { parasol, pillar, pyramid, sandcastle } from '../props/built.ts';
import {
  bones,
  bubble,
  crack,
  crater,
  footprints,
  fronds,
  patch,
  pebbles,
  puddle,
  shells,
  wave,
} from '../props/flat.ts';
import { cactus, deadTree, leaves, mushroom, palm, pricklyPear } from '../props/growing.ts';
import {
  boulder,
  brain,
  columnsOfBasalt,
  coral,
  crystal,
  outcrop,
  stalagmites,
  tubes,
  vent,
  weed,
} from '../props/rocks.ts';

const [BOULDER, OUTCROP] = [boulder(), outcrop()];
const RED_BOULDER = boulder(INK.brick + 5);

/** Long crests of blown sand, which fade out where the patches are dark. */
const dunes: Land['floor'] = (x, y, shade) => {
  const wave = (y + Math.round(Math.sin((x * Math.PI) / 32) * 3 + mottle(x >> 1, y) * 4) + 24) % 12;
  return GROUND + shade + (shade === 3 || wave > 1 || mottle(x, y) < -0.1 ? 0 : wave ? -1 : 1);
};

let cracks: Uint8Array | undefined;

/** Whether a pixel lies on a net of cracks, which is worked out once for a square that repeats. */
function isCrack(x: number, y: number): boolean {
  cracks ??= Uint8Array.from({ length: 128 * 64 }, (_, at) =>
    Number(pebbleAt(at & 127, (at >> 7) * 2, 32, 128).inset < 1.7),
  );
  return cracks[(y & 63) * 128 + (x & 127)] === 1;
}

const cracked: Land['floor'] = (x, y, shade) => GROUND + (shade === 3 && isCrack(x, y) ? 2 : shade);

export const DESERT: Land = {
  colours: {
    ground: '#985438 #e4bc7c #fff0bc',
    path: HOMESTEADS.desert.path,
    paving: '#8c604c #dcc09c #fff4d8',
    water: HOMESTEADS.desert.water,
    top: '#582830 #b8704c #f8c888',
    face: '#341828 #9c5038 #e49860',
  },
  seasonColours: {
    spring: { ground: '#985c58 #f0c0a4 #fff0dc', top: '#582848 #b06870 #f8c0a8' },
    autumn: { ground: '#884030 #e0985c #fcdc9c', top: '#481828 #984838 #e8a068' },
  },
  grassy: 0.05,
  snowy: 0.7,
  floor: dunes,
  litter: 'dunes',
  markings: [bones, crack(GROUND + 2), pebbles, footprints],
  paving: flags(PAVING, 16, 16),
  pool: ripples,
  liquid: 'water',
  afloat: [wave],
  walls: {
    form: 'cliff',
    top: cobbles(TOP, 32, TOP + 3),
    face: strata,
    small: [cactus, RED_BOULDER],
    large: [pricklyPear, outcrop(INK.brick + 5), pyramid],
    crowding: 0.14,
  },
  lone: { small: [cactus, RED_BOULDER, pillar(INK.cream + 4)], large: [pyramid, palm, pricklyPear] },
};

export const BEACH: Land = {
  ...DESERT,
  colours: {
    ground: '#9c7048 #e8d09c #fffcd8',
    path: HOMESTEADS.beach.path,
    paving: '#785440 #c8a478 #f4dcb0',
    water: HOMESTEADS.beach.water,
    top: '#1c4840 #4c9458 #c4e484',
    face: '#38283c #94786c #e0c8a4',
  },
  seasonColours: {
    spring: { ground: '#a07468 #fcd8c0 #fffcf0', top: '#286848 #74ac54 #e0f49c' },
    autumn: { top: '#483028 #94803c #ecd078' },
    winter: { top: '#38507c #88a4c4 #ffffff' },
  },
  grassy: 0.08,
  litter: 'shells',
  markings: [shells, footprints, puddle, shells, pebbles],
  paving: flags(PAVING, 32, 4),
  walls: { form: 'cliff', top: mottled(TOP), face: crags, small: [leaves(17), BOULDER], large: [palm], crowding: 0.45 },
  lone: { small: [BOULDER, sandcastle], large: [palm, parasol] },
};

const [RED_CORAL, GOLD_CORAL] = [coral(INK.accent), coral(INK.orange)];

export const UNDERWATER: Land = {
  colours: {
    ground: '#1c5074 #58a8b8 #b8ece0',
    path: '#48748c #9cc4bc #e0f8e0',
    paving: '#305880 #84b0c8 #d8f4f0',
    water: '#081040 #184088 #5ca8dc',
    top: '#101c48 #305c8c #88ccd8',
    face: '#0c1438 #385888 #80b0d0',
  },
  seasonColours: {
    spring: { top: '#0c2c3c #247c6c #a0e8c8' },
    autumn: { top: '#281c40 #6c5480 #e0b8b0' },
  },
  grassy: 0.1,
  snowy: 0.3,
  // The net of light that waves throw on a sea bed.
  floor: (x, y, shade) => GROUND + shade + (shade > 3 && isCrack(x + Math.round(mottle(x, y * 2) * 3), y) ? 1 : 0),
  litter: 'shells',
  markings: [shells, fronds, pebbles, patch(INK.teal + 4)],
  paving: chequer(PAVING, 8),
  pool: swirls,
  liquid: 'void',
  afloat: [bubble],
  walls: {
    form: 'cliff',
    top: cobbles(TOP, 16),
    face: crags,
    small: [brain, tubes],
    large: [RED_CORAL, weed, GOLD_CORAL],
    crowding: 0.42,
  },
  lone: { small: [brain, tubes, BOULDER], large: [RED_CORAL, weed, GOLD_CORAL] },
};

const [STALAGMITE, CRYSTALS, GLOWCAP] = [stalagmites(21), crystal(32, INK.crystal + 4), mushroom(27, INK.crystal + 3)];

export const CAVE: Land = {
  colours: {
    ground: HOMESTEADS.cave.ground,
    path: '#342848 #7c6888 #b4a0b4',
    paving: '#242c48 #5c6c8c #a0b4c8',
    water: HOMESTEADS.cave.water,
    top: '#08061c #241c44 #7868a8',
    face: '#080418 #483868 #9480b8',
  },
  seasonColours: {
    spring: { ground: '#102838 #40646c #88b0a8', top: '#041418 #14343c #58988c' },
    autumn: { ground: '#2c1430 #744c64 #b88c98', top: '#180414 #44182c #a86068' },
    winter: { ground: '#101c48 #385c9c #88a8dc' },
  },
  grassy: 0.08,
  snowy: 0.3,
  floor: cracked,
  litter: 'craters',
  markings: [puddle, pebbles, patch(INK.teal + 2), crack(GROUND + 1)],
  paving: cobbles(PAVING, 16),
  pool: ripples,
  liquid: 'water',
  afloat: [wave],
  walls: {
    form: 'cliff',
    top: cobbles(TOP, 16),
    face: crags,
    small: [STALAGMITE, crystal(15, INK.purple + 4)],
    large: [CRYSTALS, GLOWCAP],
    crowding: 0.12,
  },
  lone: { small: [STALAGMITE, BOULDER], large: [CRYSTALS, stalagmites(38), GLOWCAP] },
};

const [BASALT, BIG_BASALT] = [columnsOfBasalt(16), columnsOfBasalt(33)];

export const VOLCANO: Land = {
  colours: {
    ground: HOMESTEADS.volcano.ground,
    path: '#3c2430 #886858 #c09c84',
    paving: '#2c1420 #7c4848 #c08470',
    water: HOMESTEADS.volcano.water,
    top: '#0c0410 #2c1c2c #98645c',
    face: '#100410 #543038 #b8684c',
  },
  seasonColours: {
    spring: { ground: '#28143c #745080 #b490b8', top: '#140820 #442050 #b06890' },
    autumn: { ground: '#2c1810 #7c5438 #c09868', top: '#140808 #482414 #c08040' },
    winter: { ground: '#141838 #404c7c #8898c0' },
  },
  grassy: 0.08,
  snowy: 0.3,
  floor: cracked,
  litter: 'embers',
  markings: [crack(INK.lava + 3), crater, crack(INK.lava + 2), bones],
  paving: flags(PAVING, 16, 8),
  deck: INK.stone,
  pool: magma,
  liquid: 'lava',
  afloat: [bubble],
  walls: {
    form: 'cliff',
    top: (x, y) =>
      pebbleAt(x, y, 16).inset < 1.1 && mottle(x * 2, y * 2) > 0.2 ? INK.lava + 1 : cobbles(TOP, 16)(x, y),
    face: crags,
    small: [BASALT],
    large: [vent, BIG_BASALT, deadTree],
    crowding: 0.1,
  },
  lone: { small: [BASALT, BOULDER], large: [vent, BIG_BASALT, OUTCROP] },
};
