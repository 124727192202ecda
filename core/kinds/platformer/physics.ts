import { TILE } from '../../../assets-gen/look.ts';
import type { Box } from '../../../assets-gen/sprites/types.ts';
import { type Components, TICKS_PER_SECOND } from '../../schema/components.ts';

// These mirror the runtime's run, jump and body components, and a test compares their paths tick by tick.
// The help that the runtime gives (grace after a ledge, nudges round corners) is left out, to err on the safe side.
const CUT_GRAVITY = 2.6;
const APEX_GRAVITY = 0.55;
const FALL_GRAVITY = 1.35;
const APEX_SPEED = 0.8;
const FALL_SPEED = 6;
const AIR_JUMP_SHARE = 0.75;
const SKIN = 0.01;

export interface Mover {
  box: Box;
  /** Pixels a tick. */
  speed: number;
  acceleration: number;
  jumpPixels: number;
  gravity: number;
  airJumps: number;
}

/** A point at the hero's feet, with speeds in pixels a tick. */
export interface Flight {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Thrown by a spring, so letting go of the button does not cut the rise. */
  thrown: boolean;
  grounded: boolean;
}

export interface Ground {
  isSolid(column: number, row: number): boolean;
  isFloor(column: number, row: number): boolean;
}

/** `share` weakens the hero to that part of the real height and distance. */
export function moverOf(box: Box, { run, jump }: Components, share = 1): Mover | undefined {
  if (!run || !jump) return undefined;
  const speed = (run.speed / TICKS_PER_SECOND) * share;
  const jumpPixels = jump.heightTiles * TILE * share;
  const gravity = (2 * jumpPixels) / jump.riseTicks ** 2;
  return { box, speed, acceleration: speed / run.startTicks, jumpPixels, gravity, airJumps: jump.airJumps };
}

/** Half a tick of gravity makes up for what whole steps lose. */
export function launch(flight: Flight, { gravity }: Mover, pixels: number, thrown: boolean): void {
  flight.vy = -Math.sqrt(2 * gravity * pixels) - gravity / 2;
  flight.thrown = thrown;
}

export function jump(flight: Flight, mover: Mover): void {
  launch(flight, mover, mover.jumpPixels * (flight.grounded ? 1 : AIR_JUMP_SHARE), false);
}

export function step(flight: Flight, mover: Mover, ground: Ground, steer: number, held: boolean): void {
  const lacking = steer * mover.speed - flight.vx;
  flight.vx += Math.sign(lacking) * Math.min(Math.abs(lacking), mover.acceleration);
  flight.vy = Math.min(flight.vy + mover.gravity * gravityShare(flight, held), FALL_SPEED);
  moveAcross(flight, mover.box, ground);
  moveDown(flight, mover.box, ground);
}

function gravityShare({ vy, thrown }: Flight, held: boolean): number {
  if (held && Math.abs(vy) < APEX_SPEED) return APEX_GRAVITY;
  if (vy >= 0) return FALL_GRAVITY;
  return held || thrown ? 1 : CUT_GRAVITY;
}

export function cellOf(pixels: number): number {
  return Math.floor(pixels / TILE);
}

function moveAcross(flight: Flight, box: Box, ground: Ground): void {
  const side = Math.sign(flight.vx);
  if (side === 0) return;
  flight.x += flight.vx;
  const column = cellOf(flight.x + side * (box.width / 2 - SKIN));
  for (let row = cellOf(flight.y - box.height + SKIN); row <= cellOf(flight.y - SKIN); row++) {
    if (!ground.isSolid(column, row)) continue;
    flight.x = (side > 0 ? column : column + 1) * TILE - (side * box.width) / 2;
    flight.vx = 0;
    return;
  }
}

function moveDown(flight: Flight, box: Box, ground: Ground): void {
  const falling = flight.vy > 0;
  const before = flight.y;
  flight.y += flight.vy;
  flight.grounded = false;
  const row = cellOf(falling ? flight.y : flight.y - box.height);
  if (falling && before > row * TILE + SKIN) return;
  const last = cellOf(flight.x + box.width / 2 - SKIN);
  for (let column = cellOf(flight.x - box.width / 2 + SKIN); column <= last; column++) {
    if (!(falling ? ground.isFloor(column, row) : ground.isSolid(column, row))) continue;
    flight.y = falling ? row * TILE : (row + 1) * TILE + box.height;
    flight.vy = 0;
    flight.grounded = falling;
    return;
  }
}
