import { TILE } from '../../../assets-gen/look.ts';
import type { Box } from '../../../assets-gen/sprites/types.ts';
import { type Components, TICKS_PER_SECOND } from '../../schema/components.ts';
import { type Course, cellOf, TILE_CODES } from './course.ts';

// This mirrors the runtime's movement components, and a test compares their paths tick by tick. The help that the
// runtime gives (grace after a ledge, buffered presses, nudges round corners) is left out, to err on the safe side.
const CUT_GRAVITY = 2.6;
const APEX_GRAVITY = 0.55;
const FALL_GRAVITY = 1.35;
const APEX_SPEED = 0.8;
const FALL_SPEED = 6;
const AIR_JUMP_SHARE = 0.75;
const UPDRAFT_LIFT = 0.3;
const UPDRAFT_SPEED = 2.8;
const KICK_SPEED = 1.7;
const KICK_TICKS = 6;
const KICK_SHARE = 0.85;
const STROKE = 0.5;
const SINKING_SPEED = 1.1;
const LEAP_PIXELS = 2.75 * TILE;
const HOP_PIXELS = 2 * TILE;
const DASH_LAUNCHED = 1.5;
const SKIN = 0.01;

/** Speeds are in pixels a tick, and 0 for what the hero cannot do. */
export interface Mover {
  box: Box;
  speed: number;
  acceleration: number;
  jumpPixels: number;
  gravity: number;
  airJumps: number;
  glideSpeed: number;
  slideSpeed: number;
  climbSpeed: number;
  paddleSpeed: number;
  dashSpeed: number;
  dashTicks: number;
}

export interface Keys {
  steer: number;
  held: boolean;
  pressed: boolean;
  dash: boolean;
}

/** `share` weakens the hero to that part of the real height and distance. */
export function moverOf(box: Box, parts: Components, share = 1): Mover | undefined {
  const { run, jump, glide, wallJump, climb, paddle, dash } = parts;
  if (!run || !jump) return undefined;
  const pace = (part?: { speed: number }): number => (part?.speed ?? 0) / TICKS_PER_SECOND;
  const jumpPixels = jump.heightTiles * TILE * share;
  return {
    box,
    speed: pace(run) * share,
    acceleration: (pace(run) * share) / run.startTicks,
    jumpPixels,
    gravity: (2 * jumpPixels) / jump.riseTicks ** 2,
    airJumps: jump.airJumps,
    glideSpeed: pace(glide),
    slideSpeed: pace(wallJump),
    climbSpeed: pace(climb),
    paddleSpeed: pace(paddle),
    dashSpeed: pace(dash) * share,
    dashTicks: dash?.dashTicks ?? 0,
  };
}

/** The hero in motion, as a point at the feet. */
export class Flight {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  grounded = true;
  /** The tile round the feet, and the side on which a wall has just stopped the hero. */
  medium: number;
  wall = 0;
  private readonly mover: Mover;
  private readonly course: Course;
  private thrown = false;
  private wet: boolean;
  private climbing = false;
  private airJumpsUsed = 0;
  private dashLeft = 0;
  private unsteeredLeft = 0;

  constructor(mover: Mover, course: Course, x: number, y: number) {
    this.mover = mover;
    this.course = course;
    this.x = x;
    this.y = y;
    this.medium = course.tileAt(x, y - 1);
    this.wet = this.medium === TILE_CODES.water;
  }

  step({ steer, held, pressed, dash }: Keys): void {
    const { mover } = this;
    if (this.unsteeredLeft > 0) this.unsteeredLeft--;
    else {
      const lacking = steer * mover.speed - this.vx;
      this.vx += Math.sign(lacking) * Math.min(Math.abs(lacking), mover.acceleration);
    }
    if (this.grounded) this.airJumpsUsed = 0;
    if (pressed) this.jump();
    this.fall(held);
    if (mover.glideSpeed && held && !this.grounded) this.vy = Math.min(this.vy, mover.glideSpeed);
    if (mover.slideSpeed && this.wall) this.vy = Math.min(this.vy, mover.slideSpeed);
    if (mover.climbSpeed) this.climb(held);
    if (mover.paddleSpeed) this.paddle(held);
    if (mover.dashSpeed) this.dash(dash, steer);
    this.moveAcross();
    this.moveDown();
    this.medium = this.course.tileAt(this.x, this.y - 1);
  }

  /** A copy of a flight through open air, somewhere else in open air. */
  moved(course: Course, across: number, down: number): Flight {
    const copy = new Flight(this.mover, course, this.x + across, this.y + down);
    copy.vx = this.vx;
    copy.vy = this.vy;
    copy.grounded = this.grounded;
    copy.airJumpsUsed = this.airJumpsUsed;
    copy.dashLeft = this.dashLeft;
    copy.unsteeredLeft = this.unsteeredLeft;
    return copy;
  }

  /** Rises by this many pixels, whether or not jump stays held. */
  throw(pixels: number): void {
    this.launch(pixels);
    this.thrown = true;
    this.airJumpsUsed = 0;
  }

  /** Half a tick of gravity makes up for what whole steps lose. */
  private launch(pixels: number): void {
    this.vy = -Math.sqrt(2 * this.mover.gravity * pixels) - this.mover.gravity / 2;
    this.grounded = false;
    this.thrown = false;
  }

  private jump(): void {
    const { jumpPixels, slideSpeed, airJumps } = this.mover;
    if (this.grounded) this.launch(jumpPixels);
    else if (slideSpeed && this.wall) {
      this.vx = -this.wall * KICK_SPEED;
      this.unsteeredLeft = KICK_TICKS - 1;
      this.wall = 0;
      this.launch(jumpPixels * KICK_SHARE);
    } else if (this.airJumpsUsed < airJumps && !(this.thrown && this.vy < -APEX_SPEED * 4)) {
      this.airJumpsUsed++;
      this.launch(jumpPixels * AIR_JUMP_SHARE);
    }
  }

  private fall(held: boolean): void {
    if (this.medium === TILE_CODES.updraft) {
      this.vy = Math.max(Math.min(this.vy, 0) - UPDRAFT_LIFT, -UPDRAFT_SPEED);
      this.thrown = true;
      return;
    }
    let share = FALL_GRAVITY;
    if (held && Math.abs(this.vy) < APEX_SPEED) share = APEX_GRAVITY;
    else if (this.vy < 0) share = held || this.thrown ? 1 : CUT_GRAVITY;
    this.vy = Math.min(this.vy + this.mover.gravity * share, FALL_SPEED);
  }

  private climb(held: boolean): void {
    const letsGo = this.climbing && held && !this.grounded && this.medium !== TILE_CODES.ladder;
    if (letsGo && this.course.tileAt(this.x, this.y + TILE / 2) !== TILE_CODES.ladder) this.throw(HOP_PIXELS);
    this.climbing = this.medium === TILE_CODES.ladder && (held || (this.climbing && !this.grounded));
    if (!this.climbing) return;
    this.vy = held ? -this.mover.climbSpeed : 0;
    this.airJumpsUsed = 0;
  }

  private paddle(held: boolean): void {
    const wasWet = this.wet;
    this.wet = this.medium === TILE_CODES.water;
    if (wasWet && !this.wet && held && this.vy < 0) this.throw(LEAP_PIXELS);
    if (!this.wet) return;
    const top = this.mover.paddleSpeed;
    this.vx = Math.min(Math.max(this.vx, -top), top);
    this.vy = Math.min(this.vy, SINKING_SPEED);
    if (held) this.vy = Math.max(this.vy - STROKE, -top);
  }

  private dash(pressed: boolean, side: number): void {
    if (pressed) {
      this.dashLeft = this.mover.dashTicks;
      this.unsteeredLeft = this.dashLeft - 1;
    } else if (this.vy < -DASH_LAUNCHED) this.dashLeft = 0;
    if (this.dashLeft === 0) return;
    this.dashLeft--;
    this.vx = side * this.mover.dashSpeed * (this.dashLeft > 0 ? 1 : 0.5);
    this.vy = 0;
  }

  private moveAcross(): void {
    const { box } = this.mover;
    const side = Math.sign(this.vx);
    this.wall = 0;
    if (side === 0) return;
    this.x += this.vx;
    const column = cellOf(this.x + side * (box.width / 2 - SKIN));
    for (let row = cellOf(this.y - box.height + SKIN); row <= cellOf(this.y - SKIN); row++) {
      if (!this.course.isSolid(column, row)) continue;
      this.x = (side > 0 ? column : column + 1) * TILE - (side * box.width) / 2;
      this.vx = 0;
      this.wall = side;
      return;
    }
  }

  private moveDown(): void {
    const { course } = this;
    const { box } = this.mover;
    const falling = this.vy >= 0;
    const before = this.y;
    this.y += this.vy;
    this.grounded = false;
    const row = cellOf(falling ? this.y : this.y - box.height);
    if (falling && before > row * TILE + SKIN) return;
    const last = cellOf(this.x + box.width / 2 - SKIN);
    for (let column = cellOf(this.x - box.width / 2 + SKIN); column <= last; column++) {
      if (!(falling ? course.isFloor(column, row) : course.isSolid(column, row))) continue;
      this.y = falling ? row * TILE : (row + 1) * TILE + box.height;
      this.vy = 0;
      this.grounded = falling;
      return;
    }
  }
}
