import type { Place } from '../look.ts';
import { INK, type Ink, RAMPS, type Ramps } from '../scenery/paint/inks.ts';

/** A surface's outline, its own colour and its highlight. */
export type Surface = `#${string} #${string} #${string}`;

export type TreeKind =
  | 'oak'
  | 'orchard'
  | 'birch'
  | 'pine'
  | 'palm'
  | 'date-palm'
  | 'cactus'
  | 'dead'
  | 'toadstool'
  | 'glowcap'
  | 'crystal'
  | 'alien'
  | 'coral'
  | 'kelp'
  | 'lollipop'
  | 'floss'
  | 'cane'
  | 'potted';

export type Litter = 'meadow' | 'woodland' | 'dunes' | 'shells' | 'craters' | 'embers' | 'gems' | 'bones' | 'sprinkles';

/** What a place makes of the farm. */
export interface Homestead {
  /** Without one the ground is the season's grass. */
  ground?: Surface;
  /** From 0 to 1, how far its own ground turns towards the season's grass. */
  grassy?: number;
  /** A band of other ground along the shores, such as the green of an oasis. */
  verge?: Surface;
  path: Surface;
  cliff: Surface;
  water: Surface;
  /** Only fresh water has lily pads and reeds, and only water freezes. */
  liquid: 'fresh' | 'salt' | 'thick' | 'cloud';
  paved?: boolean;
  litter: Litter;
  trees: readonly [TreeKind, TreeKind, TreeKind];
  house: 'tiled' | 'thatched' | 'adobe' | 'iced';
  /** The ramp of the roof. */
  roof: Ink;
  /** Its own colours for props. */
  ramps?: Ramps;
}

const MEADOW: Homestead = {
  path: '#8c6044 #e0bc80 #fcecb8',
  cliff: '#3c2430 #a06c48 #dcac70',
  water: '#1c4884 #48a4d0 #e4fcf8',
  liquid: 'fresh',
  litter: 'meadow',
  trees: ['oak', 'orchard', 'birch'],
  house: 'tiled',
  roof: INK.red,
};

const FLAGSTONES: Surface = '#5c5870 #c0b8b4 #f0e8d8';
const GREY_CLIFF: Surface = '#24243c #7c7c94 #c4c4c8';

export const HOMESTEADS: Record<Place, Homestead> = {
  meadow: MEADOW,
  forest: {
    ...MEADOW,
    ground: '#14383c #489058 #a4d478',
    grassy: 0.3,
    path: '#644434 #bc9464 #e8cc94',
    water: '#143c5c #388ca4 #d0f4e8',
    litter: 'woodland',
    trees: ['pine', 'oak', 'pine'],
    roof: INK.brick,
  },
  jungle: {
    ...MEADOW,
    ground: '#0c4040 #3ca458 #b0e868',
    grassy: 0.2,
    path: '#7c4034 #d4945c #f8cc8c',
    water: '#0c4c60 #28a8a4 #dcfce4',
    litter: 'woodland',
    trees: ['palm', 'oak', 'date-palm'],
    house: 'thatched',
    roof: INK.sand,
  },
  desert: {
    ...MEADOW,
    ground: '#985438 #ecc480 #fff4c4',
    grassy: 0.05,
    path: '#84503c #c8986c #f4d4a0',
    cliff: '#4c2430 #b8643c #f0ac68',
    water: '#10587c #30b4bc #e8fff0',
    verge: '#2c5838 #7cb050 #d0e880',
    ramps: { rock: '#40202c #94503c #d8945c #fce0a8', wall: '#58303c #b0785c #ecc498 #fff4d8' },
    litter: 'dunes',
    trees: ['date-palm', 'cactus', 'palm'],
    house: 'adobe',
    roof: INK.teal,
  },
  beach: {
    ...MEADOW,
    ground: '#9c7048 #ecd498 #fffcd8',
    grassy: 0.08,
    path: '#84583c #cca46c #f0d49c',
    cliff: '#5c3c3c #c09460 #f4d898',
    water: '#1058a0 #30b8d8 #f0fffc',
    liquid: 'salt',
    litter: 'shells',
    trees: ['palm', 'date-palm', 'palm'],
    house: 'thatched',
    roof: INK.sand,
  },
  underwater: {
    ...MEADOW,
    ground: '#1c5074 #64b4b8 #c8f4e0',
    grassy: 0.08,
    path: '#48748c #b4d4c4 #ecfce4',
    cliff: '#101c44 #40689c #88b8d0',
    water: '#0c1848 #2058a0 #7cccec',
    liquid: 'salt',
    litter: 'shells',
    trees: ['coral', 'kelp', 'coral'],
    roof: INK.pink,
  },
  mountain: {
    ...MEADOW,
    ground: '#244448 #70a878 #cce4a4',
    grassy: 0.35,
    path: '#686070 #c4b8a4 #f0e8d0',
    cliff: GREY_CLIFF,
    water: '#1c3c80 #488cd0 #e8f8ff',
    trees: ['pine', 'pine', 'birch'],
    roof: INK.wood,
  },
  cave: {
    ...MEADOW,
    ground: '#1c1838 #585080 #9c90bc',
    grassy: 0.08,
    path: '#342848 #8c7898 #c4b0c0',
    cliff: '#100c24 #403464 #7c6ca4',
    water: '#0c1840 #1c6490 #78ecec',
    liquid: 'salt',
    verge: '#102c3c #387478 #80d0b0',
    litter: 'gems',
    trees: ['glowcap', 'crystal', 'toadstool'],
    roof: INK.teal,
  },
  volcano: {
    ...MEADOW,
    ground: '#201424 #64545c #a89090',
    grassy: 0.08,
    path: '#3c2430 #987868 #d0ac90',
    cliff: '#140818 #48303c #94584c',
    water: '#841820 #ec6420 #fff08c',
    liquid: 'thick',
    verge: '#300c1c #7c3c3c #e08450',
    ramps: { rock: '#140c1c #443048 #84687c #d0b0a8', pine: '#1c1420 #3c3838 #6c6850 #b4a470' },
    litter: 'embers',
    trees: ['dead', 'pine', 'dead'],
    roof: INK.brick,
  },
  castle: { ...MEADOW, path: FLAGSTONES, cliff: GREY_CLIFF, paved: true, roof: INK.blue },
  graveyard: {
    ...MEADOW,
    ground: '#141c30 #486c68 #94b898',
    grassy: 0.12,
    path: '#34304c #88849c #c0c0cc',
    cliff: '#140c20 #5c4460 #987c94',
    water: '#141438 #404888 #a8c8dc',
    paved: true,
    litter: 'bones',
    trees: ['dead', 'pine', 'dead'],
    roof: INK.purple,
  },
  city: {
    ...MEADOW,
    path: FLAGSTONES,
    cliff: '#301828 #a4584c #e0a078',
    paved: true,
    trees: ['birch', 'potted', 'orchard'],
    roof: INK.metal,
  },
  sky: {
    ...MEADOW,
    ground: '#287068 #84d094 #e4fcc0',
    grassy: 0.4,
    path: '#a08484 #f4e0b8 #fffce8',
    cliff: '#3c3070 #9884c8 #dcccf4',
    water: '#6888d8 #bcd4f8 #ffffff',
    liquid: 'cloud',
    roof: INK.blue,
  },
  space: {
    ...MEADOW,
    ground: '#241850 #7c64ac #c8b0e4',
    grassy: 0.08,
    path: '#343c64 #9ca8c4 #dcecf0',
    cliff: '#140e30 #4c3c80 #9480c0',
    water: '#0c3048 #209c8c #c0fcb4',
    liquid: 'thick',
    paved: true,
    ramps: { rock: '#120e2c #484078 #9488bc #e4dcf4' },
    litter: 'craters',
    trees: ['alien', 'crystal', 'glowcap'],
    house: 'adobe',
    roof: INK.crystal,
  },
  sweets: {
    ...MEADOW,
    ground: '#9c4078 #f0a8c4 #fff0f0',
    grassy: 0.14,
    path: '#b07858 #f8dca8 #fffce0',
    cliff: '#6c3834 #dca45c #fce4a0',
    water: '#381820 #84503c #e8bc90',
    liquid: 'thick',
    verge: '#b08090 #fce8dc #ffffff',
    ramps: { bloom: '#404090 #7c98e0 #b8dcfc #ffffff', rock: RAMPS.purple },
    litter: 'sprinkles',
    trees: ['lollipop', 'floss', 'cane'],
    house: 'iced',
    roof: INK.bark,
  },
  house: {
    ...MEADOW,
    ground: '#20484c #60a494 #b8e4c4',
    grassy: 0.2,
    path: '#704030 #d09c60 #f4d494',
    cliff: '#301a24 #945838 #d8a468',
    liquid: 'salt',
    paved: true,
    trees: ['potted', 'potted', 'potted'],
    roof: INK.orange,
  },
};
