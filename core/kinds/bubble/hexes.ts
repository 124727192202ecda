import type { Level } from '../../schema/game.ts';
import { boardParts, setBoardParts } from '../playfield/grounds.ts';

export const COLOURS = [...'abcdef'];
export const EMPTY = '.';
export const STONE = '#';
export const FRIEND = '@';
const COLUMNS = 11;
/** A board starts no deeper than this, which is three rows short of the line. */
export const MOST_ROWS = 8;

export interface Hex {
  row: number;
  column: number;
  mark: string;
}

/** Odd rows are one shorter, and lie half a bubble to the right. */
export function readHexes(rows: string): Hex[] {
  const lines = rows.split('/');
  return Array.from({ length: MOST_ROWS }, (_, row) =>
    Array.from({ length: COLUMNS - (row % 2) }, (_, column) => ({ row, column, mark: lines[row]?.[column] ?? EMPTY })),
  ).flat();
}

export function writeHexes(hexes: readonly Hex[]): string {
  const rows = [...Map.groupBy(hexes, ({ row }) => row).values()];
  return rows
    .map((cells) => cells.map(({ mark }) => mark).join(''))
    .join('/')
    .replace(/[./]+$/, '');
}

export function hexesOf(level: Level): Hex[] {
  return readHexes(boardParts(level).bubbleBoard?.rows ?? '');
}

export function setHexes(level: Level, hexes: readonly Hex[]): void {
  setBoardParts(level, { bubbleBoard: { rows: writeHexes(hexes) } });
}

export function around(hexes: readonly Hex[], { row, column }: Hex): Hex[] {
  const x = column * 2 + (row % 2);
  return hexes.filter((other) => {
    const [across, down] = [Math.abs(other.column * 2 + (other.row % 2) - x), Math.abs(other.row - row)];
    return down <= 1 && across + down === 2;
  });
}

/** A bubble's colour, in ice or not. */
export function colourOf({ mark }: Hex): string | undefined {
  return COLOURS.find((colour) => colour === mark.toLowerCase());
}

/** Whatever does not hang from the ceiling. */
export function adrift(hexes: readonly Hex[]): Hex[] {
  const filled = hexes.filter(({ mark }) => mark !== EMPTY);
  const held = new Set(filled.filter(({ row }) => row === 0));
  for (const hex of held) for (const next of around(filled, hex)) held.add(next);
  return filled.filter((hex) => !held.has(hex));
}
