import { TILE } from '../../../assets-gen/look.ts';
import type { Placed } from '../../assemble/cast.ts';
import { Arc } from './arc.ts';
import { Course, cellOf, NO_GATE, TILE_CODES } from './course.ts';
import { ALWAYS, keysAt, type Move, move, movesOf, SPRING_MOVES } from './moves.ts';
import { Flight, type Mover, moverOf } from './physics.ts';

/** From one cell where the hero can stand to another. `gate` is the index of the actor that must be open for it. */
export interface Way {
  from: number;
  to: number;
  ticks: number;
  gate: number;
}

/** Every place that the hero can get to, found by flying the hero's real jump from each. */
export class Reach {
  readonly course: Course;
  readonly start: number | undefined;
  readonly waysOut = new Map<number, Way[]>();
  /** For each cell that the hero's body can pass through, a cell to set off from; otherwise -1. */
  private readonly touchedFrom: Int32Array;
  private readonly touchedAfter: Int32Array;
  private readonly mover: Mover;
  private readonly passed: number[] = [];
  private readonly arcs = new Map<Move, Map<number, Arc>>();

  /** `share` below 1 asks what a weaker hero could reach. Undefined if there is no hero who can run and jump. */
  static of(tiles: readonly string[], actors: readonly Placed[], share = 1): Reach | undefined {
    const hero = actors.find((actor) => actor.role === 'hero');
    const mover = hero && moverOf(hero.box, hero.components, share);
    return hero && mover && new Reach(new Course(tiles, actors), mover, hero);
  }

  private constructor(course: Course, mover: Mover, hero: Placed) {
    this.course = course;
    this.mover = mover;
    this.touchedFrom = new Int32Array(course.width * course.height).fill(-1);
    this.touchedAfter = new Int32Array(this.touchedFrom.length);
    const dropped = Object.assign(new Flight(mover, course, hero.x, hero.y), { grounded: false });
    this.start = this.fly(-1, dropped, move({ until: 0 }), 0)?.to;
    const moves = movesOf(mover);
    const found = new Set(this.start === undefined ? [] : [this.start]);
    for (const cell of found) {
      const ways = this.waysFrom(cell, moves);
      this.waysOut.set(cell, ways);
      for (const { to } of ways) found.add(to);
    }
  }

  /** The cell from which something at this point can be got at, or -1. `below` is how many tiles down to look for a floor. */
  approach(x: number, y: number, below = 1): number {
    const cell = this.course.index(cellOf(x), cellOf(y - TILE / 2));
    for (let down = 0; down <= below; down++) {
      if (this.waysOut.has(cell + down * this.course.width)) return cell + down * this.course.width;
    }
    return this.touchedFrom[cell] ?? -1;
  }

  private waysFrom(from: number, moves: readonly Move[]): Way[] {
    const { course, mover } = this;
    const column = from % course.width;
    const row = Math.floor(from / course.width);
    const y = (row + 1) * TILE;
    const isWalkable = (near: number): boolean =>
      course.canStand(near, row, mover.box) && !course.obstacleAt((near + 0.5) * TILE, y, mover.box);
    // A wide hero needs two cells to rise over a hazard.
    const isLevel = (side: number): boolean =>
      isWalkable(column + side) && !course.obstacleAt((column + side * 2 + 0.5) * TILE, y, mover.box);
    // Along plain floor, jumps from every third cell find all that the others would, in a third of the time.
    const plain = column % 3 !== 0 && isLevel(-1) && isLevel(1) && !this.isClimbable(column, y);
    const best = new Map<number, Way>();
    for (const side of [-1, 1]) {
      const walkable = isWalkable(column + side);
      const ticks = Math.round(TILE / mover.speed);
      if (walkable) best.set(from + side, { from, to: from + side, ticks, gate: course.gateAt(from + side) });
      const sprung = course.obstacleAt((column + side + 0.5) * TILE, y, mover.box)?.components.spring;
      for (const each of sprung ? [...moves, ...SPRING_MOVES] : plain ? [] : moves) {
        if ((walkable && each.hold === 0) || (side > 0 && each.until === 0)) continue;
        const way = this.setOff(column, row, each, side);
        if (way && way.to !== from && way.ticks < (best.get(way.to)?.ticks ?? ALWAYS + 1)) best.set(way.to, way);
      }
    }
    return [...best.values()];
  }

  /** Keeps, for each cell that the last flight passed, the start from which it is soonest reached. */
  private notePassed(from: number): void {
    const { passed, touchedFrom, touchedAfter } = this;
    for (let order = 0; order < passed.length; order++) {
      const cell = passed[order] ?? 0;
      if (touchedFrom[cell] !== -1 && (touchedAfter[cell] ?? 0) <= order) continue;
      touchedFrom[cell] = from;
      touchedAfter[cell] = order;
    }
  }

  private isClimbable(column: number, y: number): boolean {
    return this.course.tileAt(column * TILE, y - 1) === TILE_CODES.ladder;
  }

  /** The middle of the cell, clear of any wall, or its very edge before a drop. */
  private takeOff(column: number, row: number, side: number): number {
    const { course } = this;
    const half = this.mover.box.width / 2;
    const atDrop = !course.isFloor(column + side, row + 1) && !course.isSolid(column + side, row);
    const x = (column + 0.5 + (atDrop ? side / 2 : 0)) * TILE;
    if (course.isSolid(column + 1, row)) return Math.min(x, (column + 1) * TILE - half);
    if (course.isSolid(column - 1, row)) return Math.max(x, column * TILE + half);
    return x;
  }

  private setOff(column: number, row: number, keys: Move, side: number): Way | undefined {
    const { course, mover, passed } = this;
    const from = course.index(column, row);
    const x = this.takeOff(column, row, side);
    const arc = keys.hold > 0 ? this.arcOf(keys, side, x - column * TILE) : undefined;
    const skipped = arc?.freeTicks(course, column, row) ?? 0;
    passed.length = 0;
    const flight = arc?.skip(skipped, course, column, row, passed) ?? new Flight(mover, course, x, (row + 1) * TILE);
    return this.fly(from, flight, keys, side, skipped);
  }

  private arcOf(keys: Move, side: number, inset: number): Arc {
    const arcs = this.arcs.get(keys) ?? new Map<number, Arc>();
    const key = side * (inset + TILE * 100);
    const known = arcs.get(key);
    if (known) return known;
    const arc = new Arc(this.mover, keys, side, inset);
    this.arcs.set(keys, arcs.set(key, arc));
    return arc;
  }

  private fly(from: number, flight: Flight, keys: Move, side: number, firstTick = 0): Way | undefined {
    const { course, passed } = this;
    const { box } = this.mover;
    let airborne = !flight.grounded;
    let gate = NO_GATE;
    let lastCell = passed.at(-1) ?? -1;
    for (let tick = firstTick; tick < ALWAYS && flight.y < course.height * TILE; tick++) {
      flight.step(keysAt(keys, side, tick, flight));
      const obstacle = course.obstacleAt(flight.x, flight.y, box);
      if (obstacle?.role === 'hazard') return undefined;
      if (obstacle?.components.spring && flight.vy >= 0) flight.throw(obstacle.components.spring.heightTiles * TILE);
      const column = cellOf(flight.x);
      const row = cellOf(flight.y - 1);
      const cell = course.index(column, row);
      if (cell !== lastCell) {
        lastCell = cell;
        passed.push(course.index(column, cellOf(flight.y - box.height)), cell);
        gate = Math.max(gate, course.gateAt(cell));
      }
      if (flight.grounded && airborne) {
        const landing = [column, column - side, column + side].find((near) => course.canStand(near, row, box));
        if (landing === undefined) return undefined;
        this.notePassed(from);
        const to = course.index(landing, row);
        return { from, to, ticks: tick + 1, gate: Math.max(gate, course.gateAt(to)) };
      }
      if (flight.grounded && (flight.vx === 0 || tick > TILE)) return undefined;
      airborne ||= !flight.grounded;
    }
    return undefined;
  }
}
