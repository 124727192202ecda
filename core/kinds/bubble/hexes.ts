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

function writeHexes(hexes: readonly Hex[]): string {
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

/** `hexes` is a whole board, as read. */
export function around(hexes: readonly Hex[], { row, column }: Hex): Hex[] {
  const at = (down: number, across: number): Hex | undefined => {
    const hex = hexes[(row + down) * COLUMNS - ((row + down) >> 1) + column + across];
    return hex?.row === row + down ? hex : undefined;
  };
  const shift = row % 2;
  const near = [at(-1, shift - 1), at(-1, shift), at(0, -1), at(0, 1), at(1, shift - 1), at(1, shift)];
  return near.filter((hex) => hex !== undefined);
}

/** A bubble's colour, in ice or not. */
export function colourOf({ mark }: Hex): string | undefined {
  const colour = mark.toLowerCase();
  return colour >= 'a' && colour <= 'f' ? colour : undefined;
}

/** Whatever does not hang from the ceiling. */
export function adrift(hexes: readonly Hex[]): Hex[] {
  const isFilled = ({ mark }: Hex): boolean => mark !== EMPTY;
  const held = new Set(hexes.filter((hex) => hex.row === 0 && isFilled(hex)));
  for (const hex of held) for (const next of around(hexes, hex).filter(isFilled)) held.add(next);
  return hexes.filter((hex) => isFilled(hex) && !held.has(hex));
}
