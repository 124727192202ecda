import type { Image, Region } from '../../../assets-gen/image.ts';
import { type Grid, MAX_GRID } from '../../schema/picture-file.ts';

const SMALLEST_CELL = 8;

type Run = [from: number, to: number];

/** How many pixels are drawn in each column, and in each row. */
function profilesOf({ width, height, pixels }: Image): [number[], number[]] {
  const [columns, rows] = [Array<number>(width).fill(0), Array<number>(height).fill(0)];
  for (let at = 0; at < pixels.length; at++) {
    if (!pixels[at]) continue;
    columns[at % width] = (columns[at % width] ?? 0) + 1;
    rows[Math.floor(at / width)] = (rows[Math.floor(at / width)] ?? 0) + 1;
  }
  return [columns, rows];
}

function runsOf(profile: readonly number[]): Run[] {
  const starts = profile.flatMap((count, at) => (count && !profile[at - 1] ? at : []));
  return starts.map((from) => [from, [...profile, 0].indexOf(0, from)]);
}

function evenly(profile: readonly number[], count: number): Run[] {
  const cut = (index: number): number => Math.round((index * profile.length) / count);
  return Array.from({ length: count }, (_, index) => [cut(index), cut(index + 1)]);
}

function cutsCleanly(profile: readonly number[], strips: readonly Run[]): boolean {
  return strips.every(([from]) => !profile[from] || !profile[from - 1]);
}

/** Frames are much of a size. A head above a body is not two frames. */
function areAlike(profile: readonly number[], strips: readonly Run[]): boolean {
  const spans = strips.map(([from, to]) => profile.slice(from, to).filter(Boolean).length);
  return Math.min(...spans) >= Math.max(SMALLEST_CELL / 2, Math.max(...spans) * (strips.length > 2 ? 0.45 : 0.7));
}

function countAlong(profile: readonly number[]): number {
  for (let count = Math.min(MAX_GRID, Math.floor(profile.length / SMALLEST_CELL)); count > 1; count--) {
    const strips = evenly(profile, count);
    if (cutsCleanly(profile, strips) && areAlike(profile, strips)) return count;
  }
  const runs = runsOf(profile);
  return runs.length > 2 && runs.length <= MAX_GRID && areAlike(profile, runs) ? runs.length : 1;
}

export function guessGrid(image: Image): Grid {
  const [columns = 1, rows = 1] = profilesOf(image).map(countAlong);
  const squares = image.width / image.height;
  // Frames that touch leave no gutter, but a strip of squares still gives itself away.
  const isStrip = columns * rows === 1 && Number.isInteger(squares) && squares >= 3 && squares <= MAX_GRID;
  return { columns: isStrip ? squares : columns, rows };
}

/** Row by row. Unevenly spaced frames are cut where their gutters are, and then `isEven` is false. */
export function cellsOf(image: Image, { columns, rows }: Grid): { cells: Region[][]; isEven: boolean } {
  let isEven = true;
  const [across = [], down = []] = profilesOf(image).map((profile, axis) => {
    const strips = evenly(profile, axis === 0 ? columns : rows);
    const runs = runsOf(profile);
    if (cutsCleanly(profile, strips) || runs.length !== strips.length) return strips;
    isEven = false;
    return runs;
  });
  const cells = down.map(([y, bottom]) => across.map(([x, right]) => ({ x, y, width: right - x, height: bottom - y })));
  return { cells, isEven };
}
