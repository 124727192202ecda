import type { Random } from '../../../assets-gen/random.ts';
import { COLUMNS, type Plot, ROWS } from './plots.ts';

export type Shape = 'winding' | 'fork' | 'switchback' | 'spiral' | 'two-gates';

/** Each lane is a line of corners from an edge to what is defended. */
type Lanes = Plot[][];

function corners(...numbers: number[]): Plot[] {
  return numbers.flatMap((x, index): Plot[] => (index % 2 === 0 ? [[x, numbers[index + 1] ?? 0]] : []));
}

function winding(random: Random): Lanes {
  const legs = random.pick([
    [2, 5, 8, 11],
    [3, 5, 8, 11],
    [2, 5, 7, 10],
    [2, 4, 7, 10],
    [3, 6, 8, 11],
  ]);
  const rows = [random.int(1, 2), 5, 1, random.int(4, 5), 2];
  return [corners(0, rows[0] ?? 1, ...legs.flatMap((column, leg) => [column, rows[leg + 1] ?? 2]), 13, 2)];
}

function fork(random: Random): Lanes {
  const [split, join] = [random.int(3, 4), random.int(7, 8)];
  const start = random.pick([1, 5]);
  return [1, 5].map((row) => corners(0, start, 1, 3, split, row, join, 3, 10, 1, 13, 4));
}

function switchback(random: Random): Lanes {
  return [corners(0, 1, random.int(9, 10), 3, random.int(3, 5), 5, 13, random.int(3, 4))];
}

function spiral(random: Random): Lanes {
  return [corners(0, 1, random.int(11, 12), 5, random.int(3, 4), 3, 9, 3)];
}

function twoGates(random: Random): Lanes {
  const [meet, turn] = [random.int(3, 4), random.int(8, 9)];
  return [1, 5].map((row) => corners(0, row, meet, 3, 6, 1, turn, 5, 11, 3, 13, 3));
}

const SHAPES: Record<Shape, (random: Random) => Lanes> = { winding, fork, switchback, spiral, 'two-gates': twoGates };
const MIDDLE: readonly Shape[] = ['fork', 'switchback', 'spiral', 'winding', 'two-gates'];

export function shapeOf(index: number, total: number): Shape {
  if (index === 0) return total === 1 ? 'fork' : 'winding';
  return index === total - 1 && total > 2 ? 'two-gates' : (MIDDLE[(index - 1) % MIDDLE.length] ?? 'fork');
}

/** The first map always runs from left to right, as a reader expects. */
export function lanesOf(shape: Shape, isFirst: boolean, random: Random): Lanes {
  const [mirrored, upturned] = [!isFirst && random.chance(0.35), random.chance(0.5)];
  const turned = ([x, y]: Plot): Plot => [mirrored ? COLUMNS - 1 - x : x, upturned ? ROWS - 1 - y : y];
  return SHAPES[shape](random).map((lane) => lane.map(turned));
}
