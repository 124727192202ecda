import { TILE } from '../../../assets-gen/look.ts';
import type { Placed } from '../../assemble/cast.ts';
import { Course } from './course.ts';
import { cellOf, type Flight, jump, launch, type Mover, moverOf, step } from './physics.ts';

/** One way of using the keys: hold jump for `hold` ticks, and steer from tick `from` until tick `until`. */
interface Move {
  hold: number;
  from: number;
  until: number;
  /** Jump again at the top. */
  again?: boolean;
}

const ALWAYS = 240;
const MOVES: readonly Move[] = [
  { hold: 0, from: 0, until: ALWAYS },
  { hold: 0, from: 0, until: 10 },
  { hold: 9, from: 0, until: ALWAYS },
  { hold: ALWAYS, from: 0, until: ALWAYS },
  { hold: ALWAYS, from: 0, until: 26 },
  { hold: ALWAYS, from: 12, until: 26 },
  { hold: ALWAYS, from: 0, until: 0 },
  { hold: ALWAYS, from: 0, until: ALWAYS, again: true },
  { hold: ALWAYS, from: 24, until: 44, again: true },
];

export interface Reach {
  width: number;
  /** For each cell, the ticks from standing there to the exit, or -1. */
  ticksToExit: number[];
  /** Cells where the hero can get to stand. */
  standing: Set<number>;
  /** For each cell, whether the hero's body can pass through it. */
  touched: Uint8Array;
  finishable: boolean;
  /** A cell that the hero can get into and not out of, except by falling. */
  deadEnd: number | undefined;
}

type Arrival = { cell: number; ticks: number };

/**
 * Searches all the places that the hero can get to, by flying the hero's real jump from each.
 * `share` below 1 asks whether a weaker hero could do it, with single jumps only.
 */
export function explore(tiles: readonly string[], actors: readonly Placed[], share = 1): Reach | undefined {
  const hero = actors.find((actor) => actor.role === 'hero');
  const mover = hero && moverOf(hero.box, hero.components, share);
  if (!hero || !mover) return undefined;
  const course = new Course(tiles, actors);
  const moves = MOVES.filter((move) => !move.again || (share === 1 && mover.airJumps > 0));
  const touched = new Uint8Array(course.width * course.height);
  const dropped = { x: hero.x, y: hero.y, vx: 0, vy: 0, thrown: false, grounded: false };
  const start = fly(course, mover, dropped, { hold: 0, from: 0, until: 0 }, 0, touched)?.cell;
  const standing = new Set(start === undefined ? [] : [start]);
  const waysIn = new Map<number, Arrival[]>();
  for (const from of standing) {
    for (const { cell, ticks } of arrivalsFrom(course, mover, moves, from, touched)) {
      standing.add(cell);
      const ways = waysIn.get(cell) ?? [];
      ways.push({ cell: from, ticks });
      waysIn.set(cell, ways);
    }
  }
  const exits = actors
    .filter((actor) => actor.components.exit)
    .map(({ x, y }) => course.index(cellOf(x), cellOf(y - 1)));
  const ticksToExit = spreadFrom(
    exits.filter((cell) => standing.has(cell)),
    waysIn,
    touched.length,
  );
  return {
    width: course.width,
    ticksToExit,
    standing,
    touched,
    finishable: start !== undefined && ticksToExit[start] !== -1,
    deadEnd: [...standing].find((cell) => ticksToExit[cell] === -1),
  };
}

function arrivalsFrom(
  course: Course,
  mover: Mover,
  moves: readonly Move[],
  cell: number,
  touched: Uint8Array,
): Arrival[] {
  const column = cell % course.width;
  const row = Math.floor(cell / course.width);
  const y = (row + 1) * TILE;
  const arrivals: Arrival[] = [];
  for (const side of [-1, 1]) {
    const next = (column + side + 0.5) * TILE;
    const walkable = course.canStand(column + side, row, mover.box) && !course.obstacleAt(next, y, mover.box);
    if (walkable) arrivals.push({ cell: cell + side, ticks: TILE / mover.speed });
    const x = takeOff(course, mover, column, row, side);
    for (const move of moves) {
      if (walkable && move.hold === 0) continue;
      const arrival = fly(course, mover, { x, y, vx: 0, vy: 0, thrown: false, grounded: true }, move, side, touched);
      if (arrival && arrival.cell !== cell) arrivals.push(arrival);
    }
  }
  return arrivals;
}

/** The middle of the cell, clear of any wall, or its very edge before a drop. */
function takeOff(course: Course, { box }: Mover, column: number, row: number, side: number): number {
  const atDrop = !course.isFloor(column + side, row + 1) && !course.isSolid(column + side, row);
  const x = (column + 0.5 + (atDrop ? side / 2 : 0)) * TILE;
  if (course.isSolid(column + 1, row)) return Math.min(x, (column + 1) * TILE - box.width / 2);
  if (course.isSolid(column - 1, row)) return Math.max(x, column * TILE + box.width / 2);
  return x;
}

function fly(
  course: Course,
  mover: Mover,
  flight: Flight,
  move: Move,
  side: number,
  touched: Uint8Array,
): Arrival | undefined {
  const { box } = mover;
  const passed: number[] = [];
  let again = move.again ?? false;
  let airborne = !flight.grounded;
  if (move.hold > 0) jump(flight, mover);
  for (let tick = 0; tick < ALWAYS && flight.y < course.height * TILE; tick++) {
    if (again && flight.vy >= 0) {
      again = false;
      jump(flight, mover);
    }
    const steering = tick >= move.from && tick < move.until;
    step(flight, mover, course, steering ? side : 0, tick < move.hold);
    const obstacle = course.obstacleAt(flight.x, flight.y, box);
    if (obstacle?.role === 'hazard') return undefined;
    if (obstacle?.components.spring && flight.vy >= 0) {
      launch(flight, mover, obstacle.components.spring.heightTiles * TILE, true);
      flight.grounded = false;
    }
    const column = cellOf(flight.x);
    passed.push(course.index(column, cellOf(flight.y - 1)), course.index(column, cellOf(flight.y - box.height)));
    if (flight.grounded && airborne) {
      const row = cellOf(flight.y - 1);
      const landing = [column, column - side, column + side].find((near) => course.canStand(near, row, box));
      if (landing === undefined) return undefined;
      for (const cell of passed) touched[cell] = 1;
      return { cell: course.index(landing, row), ticks: tick + 1 };
    }
    if (flight.grounded && (flight.vx === 0 || tick > TILE)) return undefined;
    airborne ||= !flight.grounded;
  }
  return undefined;
}

function spreadFrom(goals: readonly number[], waysIn: Map<number, Arrival[]>, size: number): number[] {
  const best = new Array<number>(size).fill(-1);
  for (const goal of goals) best[goal] = 0;
  const queue = [...goals];
  for (const to of queue) {
    for (const { cell, ticks } of waysIn.get(to) ?? []) {
      const total = (best[to] ?? 0) + Math.round(ticks);
      if (best[cell] !== -1 && (best[cell] ?? 0) <= total) continue;
      best[cell] = total;
      queue.push(cell);
    }
  }
  return best;
}
