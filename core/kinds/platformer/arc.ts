import { TILE } from '../../../assets-gen/look.ts';
import { Course, cellOf } from './course.ts';
import { ALWAYS, keysAt, type Move } from './moves.ts';
import { Flight, type Mover } from './physics.ts';

const SIZE = 128;
const MIDDLE = SIZE / 2;
const OPEN_AIR = new Course(new Array<string>(SIZE).fill('.'.repeat(SIZE)), []);
/** Few jumps end further below their start. */
const DROP_TILES = 6;

/** A cell, counted from the one that the jump starts in, and the tick on which it is first met. */
interface Met {
  across: number;
  down: number;
  tick: number;
}

/**
 * One jump through open air, flown once. It is the same wherever it starts until it meets something, so a search
 * can skip to that tick.
 */
export class Arc {
  /** The flight before each tick. */
  private readonly flights: Flight[] = [];
  private readonly swept: Met[] = [];
  /** The cell of the head and then of the feet, each time that the feet enter another. */
  private readonly passed: Met[] = [];

  /** `inset` is how far into its cell the jump starts. */
  constructor(mover: Mover, keys: Move, side: number, inset: number) {
    const flight = new Flight(mover, OPEN_AIR, MIDDLE * TILE + inset, (MIDDLE + 1) * TILE);
    const { width, height } = mover.box;
    const seen = new Set<number>();
    let feet = -1;
    for (let tick = 0; tick < ALWAYS && flight.y < (MIDDLE + DROP_TILES) * TILE; tick++) {
      const met = (column: number, row: number): Met => ({ across: column - MIDDLE, down: row - MIDDLE, tick });
      const before = flight.y;
      this.flights.push(flight.moved(OPEN_AIR, 0, 0));
      flight.step(keysAt(keys, side, tick, flight));
      if (flight.wall) break;
      const { x, y } = flight;
      for (let row = cellOf(Math.min(y, before) - height); row <= cellOf(Math.max(y, before - 0.001)); row++) {
        for (let column = cellOf(x - width / 2); column <= cellOf(x + width / 2); column++) {
          if (!seen.has(OPEN_AIR.index(column, row))) this.swept.push(met(column, row));
          seen.add(OPEN_AIR.index(column, row));
        }
      }
      const cell = OPEN_AIR.index(cellOf(x), cellOf(y - 1));
      if (cell !== feet) this.passed.push(met(cellOf(x), cellOf(y - height)), met(cellOf(x), cellOf(y - 1)));
      feet = cell;
    }
  }

  /** For how many ticks nothing is in the way of this jump from that cell. */
  freeTicks(course: Course, column: number, row: number): number {
    for (const { across, down, tick } of this.swept) if (!course.isClear(column + across, row + down)) return tick;
    return this.flights.length - 1;
  }

  /** The flight after its free ticks. The cells passed on the way are added to `passed`. */
  skip(ticks: number, course: Course, column: number, row: number, passed: number[]): Flight | undefined {
    for (const { across, down, tick } of this.passed) {
      if (tick >= ticks) break;
      passed.push(course.index(column + across, row + down));
    }
    return this.flights[ticks]?.moved(course, (column - MIDDLE) * TILE, (row - MIDDLE) * TILE);
  }
}
