import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { Box } from '../../../assets-gen/sprites/types.ts';
import type { ChosenComponents } from '../../assemble/cast.ts';
import type { Hint, Tile } from '../../schema/game.ts';

export const ROWS = 26;
/** Ground heights in tiles. Above `HIGH` a level heads down again, so that the scenery stays in view. */
export const LOW = 3;
const HIGH = 8;

/** In pixels, at the feet. */
export interface Spot {
  x: number;
  y: number;
}

export interface Limits {
  difficulty: number;
  /** The widest gap and the highest step, in tiles, that the way to the exit may hold. */
  gap: number;
  rise: number;
  /** The widest gap of a level that is about leaping, which in a hard game calls for the double jump. */
  leap: number;
}

/** A level being laid out from left to right. Positions are a column, and a height in tiles above the bottom. */
export class Sketch {
  readonly random: Random;
  readonly limits: Limits;
  readonly fixtures: (Spot & { cast: string; components?: ChosenComponents; box?: Box })[] = [];
  /** Pickups that belong together, such as an arc over a gap. */
  readonly trails: Spot[][] = [];
  readonly hazards: Spot[][] = [];
  readonly hints: Hint[] = [];
  /** Stretches, in pixels, that get no enemies. */
  readonly calms: [from: number, to: number][] = [];
  /** The next free column. */
  column = 0;
  /** The height of the ground that was laid last. */
  ground: number;
  private readonly columns: Tile[][] = [];

  constructor(random: Random, limits: Limits) {
    this.random = random;
    this.limits = limits;
    this.ground = random.int(LOW, LOW + 1);
  }

  /** Lays ground `rise` tiles above the last, and returns its first column. */
  land(length: number, rise = 0): number {
    this.ground = Math.max(LOW, this.ground + rise);
    this.fill(this.column, length, 0, this.ground, '#');
    return this.gap(length);
  }

  /** Leaves a pit, and returns its first column. */
  gap(length: number): number {
    this.column += length;
    return this.column - length;
  }

  /** Leaves a pit that a hero who misses can climb out of when `safe`. */
  chasm(length: number, safe: boolean): number {
    if (safe) this.fill(this.column, length, 0, this.ground - 2, '#');
    return this.gap(length);
  }

  /** A run-up that is high enough for the floor of a safe chasm to show. */
  approach(): void {
    this.land(3, this.ground < 4 ? 1 : 0);
  }

  /** Lays ground with a top layer of another tile. */
  paved(length: number, rise: number, tile: Tile): number {
    const from = this.land(length, rise);
    this.fill(from, length, this.ground - 1, this.ground, tile);
    return from;
  }

  /** A step of at most `most` tiles that tends back to the usual heights. */
  drift(most: number): number {
    const size = this.random.int(1, Math.min(most, this.limits.rise));
    const up = this.ground - size < LOW || (this.ground + size <= HIGH && this.random.chance(0.5));
    return up ? size : -size;
  }

  /** Fills heights from `bottom` up to, but not including, `top`. */
  fill(column: number, length: number, bottom: number, top: number, tile: Tile): void {
    for (let x = column; x < column + length; x++) {
      const cells = this.columns[x] ?? new Array<Tile>(ROWS).fill('.');
      this.columns[x] = cells.fill(tile, bottom, Math.min(top, ROWS));
    }
  }

  /** A one-way ledge whose surface is at `height`. */
  ledge(column: number, length: number, height: number): void {
    this.fill(column, length, height - 1, height, '=');
  }

  /** A floating piece of ground that tapers underneath. */
  island(column: number, length: number, height: number): void {
    this.fill(column, length, height - 2, height, '#');
    if (length >= 5) this.fill(column + 1, length - 2, height - 3, height, '#');
  }

  spot(column: number, height: number): Spot {
    return { x: (column + 0.5) * TILE, y: (ROWS - height) * TILE };
  }

  put(cast: string, column: number, height: number, components?: ChosenComponents): void {
    this.fixtures.push({ cast, ...this.spot(column, height), ...(components && { components }) });
  }

  /** Something that fills whole tiles, from a column and a height. */
  block(cast: string, column: number, height: number, across: number, up: number, components?: ChosenComponents): void {
    const box = { width: across * TILE, height: up * TILE };
    this.fixtures.push({
      cast,
      ...this.spot(column + (across - 1) / 2, height),
      box,
      ...(components && { components }),
    });
  }

  count(cast: string): number {
    return this.fixtures.filter((fixture) => fixture.cast === cast).length;
  }

  calm(from: number, to: number): void {
    this.calms.push([from * TILE, to * TILE]);
  }

  /** Pickups from one point to another, arching `lift` tiles in the middle. */
  trail(column: number, height: number, toColumn: number, toHeight = height, lift = 0): void {
    const count = Math.floor(Math.hypot(toColumn - column, toHeight - height) / 1.4 + lift / 2) + 1;
    this.trails.push(
      Array.from({ length: count }, (_, index) => {
        const along = count === 1 ? 0.5 : index / (count - 1);
        const arch = 4 * lift * along * (1 - along);
        const { x, y } = this.spot(
          column + (toColumn - column) * along,
          height + (toHeight - height) * along + arch + 0.3,
        );
        return { x: Math.round(x), y: Math.round(y) };
      }),
    );
  }

  hazard(column: number, length: number): void {
    this.hazards.push(Array.from({ length }, (_, index) => this.spot(column + index, this.ground)));
  }

  hint(teach: Hint['teach'], column: number, height: number): void {
    this.hints.push({ teach, ...this.spot(column, height) });
  }

  tiles(): string[] {
    const columns = Array.from({ length: this.column }, (_, x) => this.columns[x] ?? []);
    return Array.from({ length: ROWS }, (_, row) => columns.map((cells) => cells[ROWS - 1 - row] ?? '.').join(''));
  }
}

/** A stretch of level. `stage` runs from 0, a safe introduction, through 1 and 2 to 3, the test. */
export type Beat = (sketch: Sketch, stage: number) => void;
