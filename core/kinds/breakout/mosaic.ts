import { drawFlat } from '../../../assets-gen/sprites/draw.ts';
import { BRICK_COLOURS } from '../../../assets-gen/sprites/fixtures/breakout.ts';
import type { Art } from '../../schema/vocabulary.ts';
import { nearestOf } from '../playfield/colours.ts';

export const COLUMNS = 32;
const ROWS = 19;
const LONGEST = 3;
/** The ball needs room to get above a picture. */
const [TOP, WIDEST, TALLEST] = [2, 22, 15];
/** A picture of fewer bricks than this is laid twice, face to face, if two fit. */
const SPARSE = 52;
const BODIES = BRICK_COLOURS.map(([, body]) => body);

export interface Brick {
  row: number;
  column: number;
  length: number;
  /** As in `brickWall.rows`. */
  mark: string;
}

/** A picture as bricks. Each stretch of one colour is cut so that the joints of one row miss those of the next. */
export function mosaicOf(art: Art): Brick[] {
  const { width, height, pixels } = drawFlat(art, WIDEST, TALLEST);
  const letterOf = (pixel: number): string => (pixel ? String.fromCharCode(97 + nearestOf(BODIES, pixel, 1.8)) : '.');
  const rows = Array.from({ length: height }, (_, y) => [...pixels.slice(y * width, (y + 1) * width)].map(letterOf));
  const lay = (lines: string[][]): Brick[] =>
    lines.flatMap((cells, y) =>
      bond(cells.join(''), TOP + ((TALLEST - height) >> 1) + y, (COLUMNS - cells.length) >> 1),
    );
  const once = lay(rows);
  if (once.length >= SPARSE || width > WIDEST / 2 + 1) return once;
  return lay(rows.map((cells) => [...cells, '.', '.', ...cells.toReversed()]));
}

function bond(line: string, row: number, left: number): Brick[] {
  return [...line.matchAll(/([^.])\1*/g)].flatMap(({ 0: run, index }) => {
    const bricks: Brick[] = [];
    for (let laid = 0; laid < run.length; ) {
      const rest = run.length - laid;
      const length = rest <= LONGEST ? rest : rest === LONGEST + 1 || (laid === 0 && row % 2) ? 2 : LONGEST;
      bricks.push({ row, column: left + index + laid, length, mark: run.charAt(0) });
      laid += length;
    }
    return bricks;
  });
}

export function covers({ row, column, length }: Brick, atRow: number, from: number, to = from + 1): boolean {
  return row === atRow && column < to && column + length > from;
}

export function writeBricks(bricks: readonly Brick[]): string {
  const rows = Array.from({ length: ROWS }, () => [...'.'.repeat(COLUMNS)]);
  for (const { row, column, length, mark } of bricks) rows[row]?.splice(column, length, ...mark.padEnd(length, '-'));
  return rows.map((cells) => cells.join('').replace(/\.+$/, '')).join('/');
}

/** Of those that can be broken. */
export function countBricks(rows: string): number {
  return rows.match(/[a-nA-N*]/g)?.length ?? 0;
}
