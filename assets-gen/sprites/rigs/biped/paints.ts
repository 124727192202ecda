import { hex, hexOf } from '../../../image.ts';
import { mix as mixColours } from '../../colours.ts';
import type { Inks } from '../../fixtures/pixel-map.ts';

const PAINTS = {
  ink: '#261c33',
  black: '#3f3a56',
  slate: '#5f6688',
  grey: '#9aa3bd',
  silver: '#d0d8ea',
  white: '#fbfaff',
  cream: '#fdeccb',
  red: '#ee3b4b',
  wine: '#a82446',
  orange: '#ff8a2b',
  ginger: '#d9622b',
  gold: '#ffd23e',
  amber: '#e8a02a',
  straw: '#f0cd72',
  khaki: '#d2ac6e',
  brown: '#9c6238',
  cocoa: '#63402f',
  lime: '#9be04f',
  green: '#3fc060',
  forest: '#26854f',
  olive: '#788c45',
  teal: '#23b8ae',
  ice: '#bff1ff',
  sky: '#5cc2ff',
  blue: '#3a7be8',
  navy: '#34468f',
  purple: '#8450d6',
  lilac: '#c3a0f5',
  rose: '#ee5a9e',
  pink: '#ffa3c4',
  fair: '#ffd9b8',
  peach: '#f7c08f',
  tan: '#dc9d68',
  bronze: '#b97a4c',
  umber: '#94593a',
} as const;

export type Paint = keyof typeof PAINTS | `#${string}`;

/** The letters that mean the same colour in every map. A capital is the darker of its pair. */
const FIXED_INKS: Inks = {
  k: PAINTS.ink,
  K: PAINTS.black,
  w: PAINTS.white,
  W: PAINTS.silver,
  g: PAINTS.grey,
  G: PAINTS.slate,
  r: PAINTS.red,
  R: PAINTS.wine,
  o: PAINTS.orange,
  y: PAINTS.gold,
  Y: PAINTS.amber,
  t: PAINTS.cream,
  T: PAINTS.khaki,
  n: PAINTS.brown,
  N: PAINTS.cocoa,
  e: PAINTS.green,
  E: PAINTS.forest,
  c: PAINTS.ice,
  C: PAINTS.sky,
  b: PAINTS.blue,
  B: PAINTS.navy,
  v: PAINTS.purple,
  p: PAINTS.pink,
  P: PAINTS.rose,
};

export function fillOf(paint: Paint): string {
  return paint in PAINTS ? PAINTS[paint as keyof typeof PAINTS] : paint;
}

export function mix(paint: Paint, other: Paint, share: number): Paint {
  return hexOf(mixColours(hex(fillOf(paint)), hex(fillOf(other)), share));
}

export function shade(paint: Paint): Paint {
  return mix(paint, '#3a1f5c', 0.22);
}

/** `1`, `2` and `3` are a part's own paints; `!`, `@` and `#` are their shades, and `^` is a shine on the first. */
export function inksFor([first = 'white', second = first, third = second]: readonly Paint[]): Inks {
  return {
    ...FIXED_INKS,
    1: fillOf(first),
    2: fillOf(second),
    3: fillOf(third),
    '!': shade(first),
    '@': shade(second),
    '#': shade(third),
    '^': mix(first, '#fff6e0', 0.28),
  };
}
