import type { Motion } from '../types.ts';

/** What the whole creature is doing in one frame. Each part takes from it what concerns it. */
export interface Beat {
  /** The frame's place in its clip, for things that turn or flicker. */
  tick: number;
  dx: number;
  dy: number;
  /** How far the body sinks onto its legs. */
  crouch: number;
  /** Above 0 is wide and low, below 0 tall and thin. */
  squash: number;
  /** The turn of the walk cycle from 0 to 1, when it is walking. */
  stride?: number;
  /** 1 flings the legs apart, -1 gathers them. */
  splay: number;
  /** From -1 to 1. */
  wag: number;
  /** 0 is wings up, 1 wings down. */
  flap: number;
  /** From -1, winding up, to 1, striking. */
  strike: number;
  /** 0 is jaws at rest, 1 wide open. */
  gape: number;
  blink: boolean;
}

type Beats = readonly Partial<Beat>[];
export type Gait = Record<'idle' | 'run' | 'jump' | 'fall' | 'attack', Beats>;

export const REST: Beat = {
  tick: 0,
  dx: 0,
  dy: 0,
  crouch: 0,
  squash: 0,
  splay: 0,
  wag: 0,
  flap: 0,
  strike: 0,
  gape: 0,
  blink: false,
};

/** One pixel of an actor, so that a bob moves a face without redrawing it. */
const PIXEL = 4 / 3;

const walking: Gait = {
  idle: [
    {},
    { wag: 0.6 },
    { crouch: PIXEL, wag: 1, flap: 0.15 },
    { crouch: PIXEL, flap: 0.15 },
    { wag: -0.6, blink: true },
    {},
  ],
  run: [0, -1, -1, 0, -1, -1].map((bob, frame) => ({
    stride: frame / 6,
    crouch: bob * PIXEL,
    wag: Math.cos((frame * Math.PI) / 3),
    flap: (frame % 3) * 0.15,
    gape: frame < 3 ? 0 : 0.4,
  })),
  jump: [{ splay: 1, wag: -1, flap: 0.9, gape: 0.5 }],
  fall: [{ stride: 0.6, wag: 1, gape: 0.5 }],
  attack: [
    { dx: -PIXEL, crouch: PIXEL, strike: -1, gape: 0.5, wag: 1 },
    { dx: PIXEL, strike: 1, gape: 1, splay: 0.5, wag: -1, flap: 0.4 },
    { dx: PIXEL, strike: 0.4 },
  ],
};

const hopping: Gait = {
  ...walking,
  run: [
    { crouch: PIXEL, squash: 0.08 },
    { dy: -2 * PIXEL, squash: -0.08, splay: 1, wag: -1, flap: 0.9 },
    { dy: -4 * PIXEL, splay: 0.7, flap: 0.5 },
    { dy: -2 * PIXEL, splay: -0.5, wag: 1 },
  ],
};

const wingbeat: Beats = [
  { wag: 1 },
  { flap: 0.35, splay: 0.3 },
  { flap: 1, dy: -PIXEL, wag: -1, splay: 0.3 },
  { flap: 0.7, dy: -PIXEL },
];
const flying: Gait = { ...walking, idle: wingbeat, run: wingbeat };

const drifting: Gait = {
  ...walking,
  idle: [{}, { wag: 0.6, flap: 0.2 }, { dy: -PIXEL, flap: 0.4 }, { dy: -PIXEL, wag: -0.6, flap: 0.2 }],
  run: wingbeat.map((beat, frame) => ({ ...beat, stride: frame / 4, gape: frame < 2 ? 0 : 0.6 })),
};

const oozing: Gait = {
  ...walking,
  idle: [
    {},
    { squash: 0.04, wag: 1 },
    { squash: 0.08, gape: 0.4 },
    { squash: 0.04, wag: -1, gape: 0.7 },
    { blink: true },
    {},
  ],
  run: [
    { squash: 0.12, stride: 0, wag: 1 },
    { stride: 0.25, gape: 0.5 },
    { squash: -0.1, stride: 0.5, wag: -1, gape: 1 },
    { stride: 0.75, gape: 0.5 },
  ],
  jump: [{ squash: -0.16, wag: -1 }],
  fall: [{ squash: -0.06, wag: 1, gape: 0.5 }],
};

/** Machines recoil where animals lunge. */
const rolling: Gait = {
  idle: [{}, { crouch: PIXEL }],
  run: [0, 0, -1, -1].map((bob, frame) => ({ stride: frame / 4, crouch: bob * PIXEL, wag: bob })),
  jump: [{ crouch: -PIXEL, wag: 1 }],
  fall: [{ wag: -1 }],
  attack: [{ strike: -1 }, { dx: -PIXEL, strike: 1, gape: 1 }, { strike: 0.4, gape: 0.4 }],
};

export const GAITS: Record<Exclude<Motion, 'still'>, Gait> = {
  walk: walking,
  trot: walking,
  scuttle: walking,
  hop: hopping,
  flap: flying,
  swim: drifting,
  float: drifting,
  slither: oozing,
  rooted: oozing,
  roll: rolling,
};
