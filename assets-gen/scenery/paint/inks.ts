import type { Season } from '../../look.ts';
import type { Stops } from '../../palette/oklab.ts';

/** Each ramp runs from a cool shadow to a warm light. The sky runs from zenith to horizon. */
export const RAMPS = {
  sky: '#3c84dc #62b0f0 #9cd8f8 #dcf4f4',
  cloud: '#6c78b0 #98b0dc #cfe0f4 #ffffff',
  snow: '#4c5c9c #8ca4d8 #ccdff6 #ffffff',
  leaf: '#12303c #1e6844 #54a83c #c8e46c',
  bloom: '#14343c #2c7040 #7cb438 #e4ec78',
  pine: '#0e2434 #164c48 #2c8058 #8cc474',
  grass: '#143838 #28783c #68bc3c #d4f074',
  bark: '#201424 #4c2c30 #84563c #c4965c',
  wood: '#301a24 #744030 #bc7c44 #f4cc84',
  soil: '#24142a #58302f #96603c #dca868',
  rock: '#1c1a34 #484868 #8488a0 #d8d8d0',
  stone: '#28243c #605c74 #a49ca0 #f0e4cc',
  sand: '#4c2838 #a46444 #e4b068 #fff0b8',
  water: '#102458 #1860a8 #38acd8 #d0f8f4',
  metal: '#141830 #3c4c6c #7c94ac #dcecf0',
  brick: '#28142c #6c3040 #b05c4c #eca878',
  wall: '#40304c #8c7078 #d4b898 #fff4d8',
  red: '#38102c #8c2040 #dc4848 #ffa884',
  pink: '#501c54 #b0448c #f48cb4 #ffe4e8',
  purple: '#1c1440 #4c3088 #8c64c8 #dcbcf4',
  blue: '#141c4c #28489c #5088dc #b4e0fc',
  teal: '#0c2c40 #147078 #38bca4 #c0f8d4',
  gold: '#54242c #b86c24 #f4bc34 #fff8a8',
  cream: '#5c4460 #b0949c #ecd8c4 #fffcf0',
  orange: '#48182c #a83c24 #f08428 #ffd884',
  accent: '#0c2c40 #147078 #38bca4 #c0f8d4',
  pane: '#1c2850 #3c5c94 #78acd4 #d4f0fc',
  lamp: '#7c2c24 #e07c28 #ffcc54 #fffcd0',
  lava: '#4c0c1c #c42818 #ff8418 #fff08c',
  crystal: '#142c64 #1880b0 #40dcdc #e0fff8',
  orb: '#9ca8d0 #ece4bc #fffce8',
} as const satisfies Record<string, Stops>;

export type RampName = keyof typeof RAMPS;
export type Ramps = Partial<Record<RampName, Stops>>;
export const RAMP_NAMES = Object.keys(RAMPS) as RampName[];

/** One byte: a ramp in the top five bits and one of its eight shades in the rest. 0 is unpainted. */
export type Ink = number;

/** The darkest shade of each ramp, so `INK.leaf + 5` is a lit leaf. */
export const INK = Object.fromEntries(RAMP_NAMES.map((name, index) => [name, (index + 1) * 8])) as Record<
  RampName,
  Ink
>;

/** These shine by themselves, so neither darkness nor distance dims them much. */
export const GLOWING: readonly RampName[] = ['lamp', 'lava', 'crystal', 'orb'];

/** `bloom` is a second foliage colour; `accent` is for flags, crystals, coral and cloth. */
export const SEASON_RAMPS: Record<Season, Ramps> = {
  spring: {
    leaf: '#184040 #34844c #84cc50 #e8f894',
    bloom: '#64285c #c45c94 #f8a4c4 #fff0f0',
    grass: '#184840 #389048 #88d450 #ecfc9c',
    accent: RAMPS.pink,
    crystal: '#48186c #b040b0 #fc8cdc #fff0fc',
  },
  summer: {},
  autumn: {
    leaf: '#441c2c #a04824 #e8942c #ffe478',
    bloom: '#34122c #84202c #d44c2c #ffac58',
    grass: '#3c2428 #8c5828 #d09c38 #f8e080',
    pine: '#18242c #384830 #6c7c38 #c4bc60',
    accent: RAMPS.orange,
    crystal: '#581c2c #c05820 #ffac34 #fff8c0',
  },
  winter: {
    leaf: '#2c3c68 #6484ac #b4d0e8 #ffffff',
    bloom: '#3c406c #8088bc #c8d0f0 #ffffff',
    grass: RAMPS.snow,
    pine: '#101e38 #1c4054 #38707c #94bcc0',
    water: '#1c2c60 #4070ac #88bce0 #ecfcff',
    accent: '#283470 #5480c4 #a4d0f4 #ffffff',
    crystal: '#283888 #5c8ce4 #b8dcff #ffffff',
  },
};

/** A lighter or darker shade of the same ramp. */
export function shift(ink: Ink, steps: number): Ink {
  if (ink === 0) return 0;
  const shade = (ink & 7) + Math.round(steps);
  return (ink & ~7) | Math.max(0, Math.min(7, shade));
}
