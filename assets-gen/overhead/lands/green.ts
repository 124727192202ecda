import { HOMESTEADS } from '../../farm/homesteads.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { GROUND, type Land, PAVING, TOP } from '../land.ts';
import { cobbles, courses, crags, flags, mottled, ripples } from '../patterns.ts';
import { cross, crypt, haystack, headstone, idol } from '../props/built.ts';
import {
  bones,
  bubble,
  crack,
  fronds,
  lilyPad,
  patch,
  pebbles,
  puddle,
  toadstools,
  twigs,
  wave,
  wildFlowers,
} from '../props/flat.ts';
import { broadleaf, conifer, deadTree, leaves, mushroom, palm, shrub, stump } from '../props/growing.ts';
import { boulder, outcrop, peak } from '../props/rocks.ts';

const [OAK, ORCHARD_TREE] = [broadleaf(INK.leaf), broadleaf(INK.bloom)];
const [BUSH, FLOWERING_BUSH] = [shrub(INK.leaf), shrub(INK.bloom)];
const [PINE, YOUNG_PINE] = [conifer(40), conifer(22)];
const [BOULDER, OUTCROP] = [boulder(), outcrop()];
const [BIG_LEAVES, SMALL_LEAVES] = [leaves(32), leaves(19)];

export const MEADOW: Land = {
  colours: {
    path: HOMESTEADS.meadow.path,
    paving: '#686070 #bcb4a8 #f0e8d8',
    water: HOMESTEADS.meadow.water,
    top: '#0c242c #1c4838 #3c7848',
    face: HOMESTEADS.meadow.cliff,
  },
  seasonColours: { autumn: { path: '#946444 #ecd4a0 #fff4d4', top: '#281820 #54342c #886038' } },
  grassy: 0,
  snowy: 1,
  litter: 'meadow',
  markings: [pebbles, wildFlowers, patch(GROUND + 5), fronds, wildFlowers],
  paving: cobbles(PAVING, 8),
  pool: ripples,
  liquid: 'water',
  afloat: [lilyPad, wave],
  walls: { form: 'thicket', top: mottled(TOP), small: [BUSH, BUSH, FLOWERING_BUSH], large: [OAK, OAK, ORCHARD_TREE] },
  lone: { small: [BUSH, BOULDER, stump], large: [OAK, ORCHARD_TREE, haystack] },
};

export const FOREST: Land = {
  ...MEADOW,
  colours: {
    ...MEADOW.colours,
    ground: HOMESTEADS.forest.ground,
    path: HOMESTEADS.forest.path,
    paving: '#40504c #98a490 #dce0c0',
    water: HOMESTEADS.forest.water,
    top: '#08141c #102c30 #245040',
  },
  grassy: 0.3,
  litter: 'woodland',
  markings: [fronds, twigs, toadstools, fronds, pebbles, wildFlowers, patch(INK.leaf + 4)],
  walls: { ...MEADOW.walls, small: [YOUNG_PINE, BUSH], large: [PINE, PINE, OAK] },
  lone: { small: [stump, YOUNG_PINE, BOULDER], large: [PINE, OAK, mushroom(28, INK.red + 4)] },
};

export const JUNGLE: Land = {
  ...FOREST,
  colours: {
    ...FOREST.colours,
    ground: '#38441c #8c9c3c #dce074',
    path: '#683028 #b8744c #e8b07c',
    paving: '#445040 #a4a878 #e8e0a8',
    water: HOMESTEADS.jungle.water,
  },
  grassy: 0.2,
  markings: [fronds, patch(INK.leaf + 3), puddle, fronds, patch(INK.leaf + 4)],
  paving: flags(PAVING, 16, 8),
  walls: { ...MEADOW.walls, small: [SMALL_LEAVES], large: [palm, OAK, BIG_LEAVES, palm] },
  lone: { small: [SMALL_LEAVES, idol(17)], large: [palm, idol(32)] },
};

export const MOUNTAIN: Land = {
  ...MEADOW,
  colours: {
    ground: HOMESTEADS.mountain.ground,
    path: HOMESTEADS.mountain.path,
    paving: '#585870 #b0acb4 #ece8e0',
    water: HOMESTEADS.mountain.water,
    top: '#242444 #64688c #d0d4e4',
    face: '#18182c #686480 #c4c0c4',
  },
  seasonColours: {
    spring: { top: '#2c2448 #846898 #f0d8ec' },
    autumn: { top: '#342030 #846060 #e8d0b8' },
  },
  grassy: 0.35,
  markings: [pebbles, patch(INK.snow + 6), pebbles, patch(INK.stone + 4)],
  afloat: [wave],
  walls: {
    form: 'cliff',
    top: cobbles(TOP, 32, TOP + 3),
    face: crags,
    small: [YOUNG_PINE, BOULDER],
    large: [PINE, PINE, peak],
    crowding: 0.4,
  },
  lone: { small: [BOULDER, YOUNG_PINE], large: [OUTCROP, PINE] },
};

export const GRAVEYARD: Land = {
  colours: {
    ground: '#141c28 #486c58 #94b888',
    path: '#282038 #6c6074 #a89cac',
    paving: '#242440 #6c708c #b0b8c8',
    water: '#0c0c28 #303870 #90b4c8',
    top: '#080818 #20243c #687090',
    face: '#0c0c1c #545874 #a0a8bc',
  },
  seasonColours: {
    spring: { top: '#041418 #143c40 #609890' },
    autumn: { top: '#180814 #44202c #987078' },
  },
  grassy: 0.12,
  snowy: 0.6,
  litter: 'bones',
  markings: [bones, patch(INK.bark + 3), pebbles, twigs, crack(GROUND + 1)],
  paving: flags(PAVING, 16, 8),
  pool: ripples,
  liquid: 'thick',
  afloat: [bubble, wave],
  walls: {
    form: 'cliff',
    top: mottled(TOP),
    face: courses(8, 4),
    small: [headstone, cross, YOUNG_PINE],
    large: [deadTree, deadTree, PINE, crypt],
    crowding: 0.4,
  },
  lone: { small: [headstone, cross], large: [crypt, deadTree] },
};
