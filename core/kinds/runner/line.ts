import { TILE } from '../../../assets-gen/look.ts';
import type { Box } from '../../../assets-gen/sprites/types.ts';
import type { RunMove } from '../../schema/catalogue/runner.ts';
import { type Components, components } from '../../schema/components.ts';
import type { Point } from '../../schema/easel.ts';
import type { Course } from '../platformer/course.ts';
import { Flight, type Mover, moverOf } from '../platformer/physics.ts';
import { JUMP, SPRING_TILES } from './cast.ts';
import type { Cue } from './track.ts';

// A runner's jump covers the same ground at any speed, so one path, traced at this speed, holds for all of them.
// The runtime's `Sprint` agrees on both numbers.
const USUAL_SPEED = 150;
const SLIDE_HEIGHT = 12;
const SPRING_REACH = 13;

/** A button that is held between two distances from a cue. */
export interface Stroke {
  button: 'jump' | 'slide';
  from: number;
  to: number;
}

/** How a move is meant to be taken: the stretch round its cue that it needs, and what to press. */
export interface Way {
  from: number;
  to: number;
  stroke?: Stroke;
}

function leap(from: number, to: number): Way {
  return { from: from - 20, to, stroke: { button: 'jump', from, to: from + 66 } };
}

export const WAYS: Record<RunMove, Way> = {
  flat: { from: -40, to: 32 },
  perch: { from: -40, to: 40 },
  hurdle: leap(-54, 76),
  gap: leap(-56, 76),
  climb: leap(-54, 72),
  dive: leap(-58, 88),
  rise: leap(-48, 64),
  drop: { from: -30, to: 60 },
  bounce: { from: -30, to: 150 },
  duck: { from: -60, to: 50, stroke: { button: 'slide', from: -52, to: 40 } },
  tunnel: { from: -70, to: 50, stroke: { button: 'slide', from: -62, to: 40 } },
};

export function runnerOf(box: Box, { jump }: Components): Mover | undefined {
  return moverOf(box, { ...components({ run: { speed: USUAL_SPEED, startTicks: 1 } }), jump });
}

export const USUAL_RUNNER = runnerOf({ width: 12, height: 22 }, components({ jump: JUMP })) as Mover;

export interface Path {
  /** The feet, tick by tick. */
  points: Point[];
  box: Box;
  /** It hit no wall, and ends on the ground. */
  isClear: boolean;
}

export function trace(terrain: Course, runner: Mover, cue: Cue<RunMove>, { from, to, stroke }: Way): Path {
  const box = stroke?.button === 'slide' ? { ...runner.box, height: SLIDE_HEIGHT } : runner.box;
  const flight = new Flight({ ...runner, box }, terrain, cue.x + from, cue.y);
  const points: Point[] = [];
  let [wasHeld, hasSprung] = [false, false];
  while (flight.x < cue.x + to && !flight.wall) {
    const held = stroke?.button === 'jump' && flight.x >= cue.x + stroke.from && flight.x < cue.x + stroke.to;
    flight.step({ steer: 1, held, pressed: held && !wasHeld, dash: false });
    wasHeld = held;
    if (cue.move === 'bounce' && !hasSprung && flight.x > cue.x - SPRING_REACH) {
      flight.throw(SPRING_TILES * TILE);
      hasSprung = true;
    }
    points.push({ x: flight.x, y: flight.y });
  }
  // A high jump may still be coming down.
  const [column, row] = [Math.floor(flight.x / TILE), Math.floor(flight.y / TILE)];
  const hasFloor = Array.from({ length: terrain.height }).some((_, at) => at >= row && terrain.isFloor(column, at));
  return { points, box, isClear: !flight.wall && hasFloor };
}
