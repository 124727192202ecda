import { TILE_CODES } from './course.ts';
import type { Flight, Keys, Mover } from './physics.ts';

/** One way of using the keys: hold jump for `hold` ticks, and steer from tick `from` until tick `until`. */
export interface Move {
  hold: number;
  from: number;
  until: number;
  /** The ticks of a second press of jump and of a dash, or 0. */
  again: number;
  dash: number;
  /** Jumps off any wall that it slides down. */
  kicks: boolean;
}

export const ALWAYS = 260;
/** Long enough for a whole jump. A move that holds this long keeps holding on a ladder and in water. */
const FULL = 32;

export function move(settings: Partial<Move>): Move {
  return { hold: 0, from: 0, until: ALWAYS, again: 0, dash: 0, kicks: false, ...settings };
}

const STEPS_OFF = [move({}), move({ until: 10 })];
const JUMPS = [
  move({ hold: 10 }),
  move({ hold: FULL }),
  move({ hold: FULL, until: 26 }),
  move({ hold: FULL, from: 12, until: 28 }),
  move({ hold: FULL, until: 0 }),
];
/** A spring throws so far that when to stop steering matters. */
export const SPRING_MOVES = [40, 54].map((until) => move({ until }));
const AIR_JUMPS = [move({ hold: FULL, again: 33 }), move({ hold: 21, again: 22, from: 24, until: 46 })];

export function movesOf({ airJumps, glideSpeed, dashSpeed, slideSpeed }: Mover): Move[] {
  return [
    ...STEPS_OFF,
    ...JUMPS,
    ...(airJumps ? AIR_JUMPS : []),
    ...(glideSpeed ? [move({ hold: ALWAYS })] : []),
    ...(dashSpeed ? [move({ hold: FULL, dash: 22 }), move({ hold: FULL, dash: 36 })] : []),
    ...(slideSpeed ? [move({ hold: ALWAYS, kicks: true })] : []),
  ];
}

export function keysAt(
  { hold, from, until, again, dash, kicks }: Move,
  side: number,
  tick: number,
  flight: Flight,
): Keys {
  const afloat = hold >= FULL && (flight.medium === TILE_CODES.water || flight.medium === TILE_CODES.ladder);
  const held = tick < hold || afloat || (again > 0 && tick >= again && tick < again + hold);
  return {
    steer: tick >= from && tick < until ? side : 0,
    held,
    pressed: held && (tick === 0 || tick === again || (kicks && flight.wall !== 0 && flight.vy > -1)),
    dash: dash > 0 && tick === dash,
  };
}
