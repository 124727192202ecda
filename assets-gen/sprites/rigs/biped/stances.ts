import type { Action, View } from '../../types.ts';
import type { Gaze } from './parts/eyes.ts';

export type Cell = readonly [x: number, y: number];

/** One frame, in cells. Pairs are left then right on the screen; the right hand holds the tool. */
export interface Stance {
  /** The top left of each hand, before the body's own shift. */
  hands: readonly [Cell, Cell];
  /** The top left of each shoe. */
  feet: readonly [Cell, Cell];
  body: Cell;
  /** On top of the body's shift. */
  head: Cell;
  gaze: Gaze;
  /** How far a swung tool is turned, in degrees. */
  swing: number;
  /** Draws the streak of a blow. */
  strikes: boolean;
  /** Lifts capes, wings and tails by a cell. */
  flutters: boolean;
}

type Stances = { idle: Stance[] } & Partial<Record<Action, Stance[]>>;

function pair(leftX: number, leftY: number, rightX: number, rightY: number): readonly [Cell, Cell] {
  return [
    [leftX, leftY],
    [rightX, rightY],
  ];
}

const REST: Stance = {
  hands: pair(6, 17, 16, 17),
  feet: pair(8, 22, 13, 22),
  body: [0, 0],
  head: [0, 0],
  gaze: 'open',
  swing: 0,
  strikes: false,
  flutters: false,
};

function from(...changes: Partial<Stance>[]): Stance[] {
  return changes.map((change) => ({ ...REST, ...change }));
}

const EXHALED: Partial<Stance> = { body: [0, 1], flutters: true };
const IDLE = from({}, {}, EXHALED, EXHALED, {}, {}, EXHALED, { ...EXHALED, gaze: 'shut' });

const SIDE: Stances = {
  idle: IDLE,
  run: from(
    { feet: pair(13, 22, 6, 20), hands: pair(5, 16, 17, 15), head: [1, 0] },
    { feet: pair(10, 22, 9, 20), hands: pair(7, 17, 16, 16), head: [1, 0], body: [0, 1], flutters: true },
    { feet: pair(6, 21, 14, 20), hands: pair(10, 16, 15, 17), head: [1, 0], body: [0, -1] },
    { feet: pair(6, 20, 13, 22), hands: pair(11, 15, 15, 17), head: [1, 0] },
    { feet: pair(9, 20, 11, 22), hands: pair(8, 17, 16, 16), head: [1, 0], body: [0, 1], flutters: true },
    { feet: pair(14, 20, 6, 21), hands: pair(4, 15, 17, 15), head: [1, 0], body: [0, -1] },
  ),
  jump: from({ feet: pair(7, 22, 14, 19), hands: pair(4, 16, 18, 12), body: [0, -1] }),
  fall: from(
    { feet: pair(7, 20, 14, 22), hands: pair(3, 12, 19, 12), body: [0, -1], flutters: true },
    { feet: pair(7, 21, 14, 21), hands: pair(3, 13, 19, 13), body: [0, -1] },
  ),
  attack: from(
    { hands: pair(7, 16, 19, 11), body: [-1, 0] },
    { hands: pair(4, 15, 19, 14), feet: pair(7, 22, 15, 22), body: [1, 0], swing: 45 },
    { hands: pair(4, 15, 19, 15), feet: pair(7, 22, 15, 22), body: [1, 1], head: [1, 0], swing: 90, strikes: true },
    { hands: pair(5, 16, 18, 16), feet: pair(8, 22, 14, 22), swing: 45 },
  ),
  hurt: from(
    { hands: pair(3, 13, 18, 13), feet: pair(9, 22, 15, 20), body: [-1, -1], head: [-1, 0], gaze: 'wince' },
    { hands: pair(4, 15, 17, 15), feet: pair(8, 22, 14, 21), body: [-1, 0], gaze: 'wince' },
  ),
  defeat: from(
    { hands: pair(3, 12, 19, 12), feet: pair(9, 21, 15, 19), body: [-1, -2], head: [-1, 0], gaze: 'wince' },
    { hands: pair(4, 15, 18, 15), feet: pair(11, 22, 16, 21), body: [-1, 1], gaze: 'wince', swing: 45 },
    { hands: pair(5, 19, 17, 19), feet: pair(12, 22, 16, 22), body: [-1, 2], head: [0, 1], gaze: 'out' },
    { hands: pair(5, 19, 17, 19), feet: pair(12, 22, 16, 22), body: [-1, 2], head: [1, 2], gaze: 'out' },
  ),
};

const FACING_RUN = from(
  { feet: pair(8, 22, 13, 20), hands: pair(6, 15, 16, 17) },
  { feet: pair(8, 22, 13, 21), hands: pair(6, 16, 16, 17), body: [0, 1], flutters: true },
  { feet: pair(8, 21, 13, 21), hands: pair(6, 17, 16, 16), body: [0, -1] },
  { feet: pair(8, 20, 13, 22), hands: pair(6, 17, 16, 15) },
  { feet: pair(8, 21, 13, 22), hands: pair(6, 17, 16, 16), body: [0, 1], flutters: true },
  { feet: pair(8, 21, 13, 21), hands: pair(6, 16, 16, 17), body: [0, -1] },
);

export const STANCES: Record<View, Stances> = {
  side: SIDE,
  front: {
    idle: IDLE,
    run: FACING_RUN,
    attack: from(
      { hands: pair(6, 16, 18, 12), body: [0, -1] },
      { hands: pair(5, 15, 17, 16), swing: 135 },
      { hands: pair(5, 15, 14, 15), feet: pair(7, 21, 13, 22), body: [0, 1], swing: 180, strikes: true },
      { hands: pair(6, 16, 17, 16), swing: 90 },
    ),
  },
  back: {
    idle: IDLE,
    run: FACING_RUN,
    attack: from(
      { hands: pair(6, 16, 18, 16), body: [0, 1], swing: 90 },
      { hands: pair(5, 16, 19, 12), swing: 45 },
      { hands: pair(5, 17, 18, 9), feet: pair(8, 22, 13, 20), body: [0, -1], strikes: true },
      { hands: pair(6, 17, 18, 13) },
    ),
  },
};
