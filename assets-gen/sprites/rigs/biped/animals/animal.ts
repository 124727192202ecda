import type { Wearer } from '../body.ts';
import type { Paint } from '../paints.ts';
import { all, back, type Stamp, shape, side } from '../part.ts';
import { DOT_EYES, type Eyes } from '../parts/eyes.ts';

const SKULL = all(2, '111 11111 111111*3 1111111*4 111111 11111');

interface Design {
  /** The fur, and then the paints that maps call `2` and `3`. */
  paints: [Paint, ...Paint[]];
  skull?: Stamp;
  /** Markings, which a hat may cover. */
  coat?: Stamp[];
  /** What shows whatever the hat. */
  features: Stamp[];
  tail?: Stamp[];
  eyes?: Eyes;
  paws?: Paint;
}

export function animal({
  paints,
  skull = SKULL,
  coat = [],
  features,
  tail = [],
  eyes = DOT_EYES,
  paws,
}: Design): Wearer {
  return {
    skin: paws ?? paints[0],
    head: shape(skull, ...coat)(...paints),
    features: shape(...features)(...paints),
    tail: shape(...tail)(...paints),
    eyes,
  };
}

/** A tail whose last column touches the hip in the side view, and the middle of the back from behind. */
export function tailOf(top: number, map: string): Stamp[] {
  const width = Math.max(...map.split(' ').map((row) => row.length));
  return [side(top, map, 9 - width), back(top, map, 13 - width)];
}

export const TAILS = {
  slim: tailOf(13, '.22 22 11 11 11 .111111 ..11111'),
  bushy: tailOf(13, '.22 2222 22111 111111 1111111 .1111111 ..111111'),
  ringed: tailOf(13, '.33 3333 1111 .3333 .113113 ..13113'),
  plume: tailOf(10, '.1111 111111 11^^11 ..^^11 .^^111 .^111 .1111 .111111 ..111111 ...1111'),
  wagging: tailOf(15, '2 11 111 .11111'),
  puff: tailOf(17, '.22. 2222 2222 .22'),
  stub: tailOf(18, '1111 1111'),
  curly: tailOf(16, '.11 1..1 .11111'),
  thin: tailOf(14, '.pp p p p .pp ...pppp'),
  tufted: tailOf(14, '33 333 .1 .1 ..11111'),
  flowing: tailOf(16, '..3333 .33333 333 333 33 3'),
  thick: tailOf(16, '.....3.1 1..3.111 11111111 .1111111 ..222222'),
  feathers: tailOf(16, '1 111 11111 .1111'),
  fin: tailOf(15, '1 11 111 .111111 111.111 11'),
} satisfies Record<string, Stamp[]>;
