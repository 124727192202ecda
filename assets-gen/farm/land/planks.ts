import { TILE } from '../../look.ts';
import { stamp } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK, shift } from '../../scenery/paint/inks.ts';
import { hash } from '../../scenery/paint/noise.ts';
import { cellAt } from './fields.ts';
import { surfaceOf, WATER } from './surfaces.ts';

const POST = '.000. 06650 05540 03320 04320 04320 03210 .000.';
/** Planks reach this far onto the bank. */
const LANDING = 5;

/** Planks run the way that their run of cells leads ashore, or failing that the way it is longer. */
export function runsEastWest(rows: readonly string[], column: number, row: number): boolean {
  const score = (across: number, down: number): number => {
    let total = 0;
    for (const way of [-1, 1]) {
      let steps = 1;
      const cell = (): string => rows[row + down * way * steps]?.[column + across * way * steps] ?? '~';
      while (cell() === '=') steps++;
      total += steps + (cell() === '~' ? 0 : cell() === ':' ? 200 : 100);
    }
    return total;
  };
  return score(1, 0) > score(0, 1);
}

function inkDeck(canvas: Canvas, rows: readonly string[], column: number, row: number): void {
  const eastWest = runsEastWest(rows, column, row);
  const beside = (across: number, down: number): string => cellAt(rows, column + across, row + down);
  const reach = (across: number, down: number): number => {
    const cell = beside(across, down);
    return cell === '=' ? 0 : cell !== '~' && eastWest === (across !== 0) ? LANDING : 1;
  };
  const [west, east, north, south] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
  const [left, right] = [Math.max(0, column * TILE - west), Math.min(canvas.width, (column + 1) * TILE + east)];
  const [top, foot] = [row * TILE - north, (row + 1) * TILE + south];
  if (south) {
    canvas.rect(left, foot, right - left, 6, (_x, _y, under) => (surfaceOf(under) === WATER ? WATER + 2 : under));
    canvas.rect(left, foot, right - left, south === LANDING ? 1 : 3, (_x, y) => INK.wood + (y === foot + 2 ? 0 : 2));
  }
  canvas.rect(left, top, right - left, foot - top, (x, y) => {
    if ((west && x === left) || (east && x === right - 1) || (north && y === top)) return INK.wood + 1;
    const [along, across] = eastWest ? [x, y] : [y, x];
    if ((along & 3) === 3) return INK.wood + 3;
    if ((along & 3) === 1 && ((across & 15) === 2 || (across & 15) === 13)) return INK.wood + 3;
    const board = INK.wood + (hash(along >> 2, 7) < 0.3 ? 4 : 5);
    return shift(board, (along & 3) === 0 && hash(along, across >> 2) < 0.7 ? 1 : 0);
  });
  if (eastWest) {
    if (north) stamp(canvas, column * TILE + 8, top + 2, INK.wood, POST);
    if (south) stamp(canvas, column * TILE + 8, foot + 5, INK.wood, POST);
  } else {
    if (west && left > 2) stamp(canvas, left, row * TILE + 16, INK.wood, POST);
    if (east && right < canvas.width - 2) stamp(canvas, right - 1, row * TILE + 16, INK.wood, POST);
  }
}

export function inkPlanks(canvas: Canvas, rows: readonly string[]): void {
  rows.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) if (line[column] === '=') inkDeck(canvas, rows, column, row);
  });
}
