import { type Inks, inkOf, mirrored, rowsOf } from '../../fixtures/pixel-map.ts';
import type { View } from '../../types.ts';
import { bevelledSvg, type Grid } from './bevel.ts';
import { fillOf, inksFor, type Paint } from './paints.ts';

/** Bipeds are drawn on a grid of 24 cells to the 32-unit box, so that a cell is one pixel of an actor. */
export const CELL = 4 / 3;
const MIDDLE = 12;
/** The first cell each way: shapes may reach this far outside the box. */
const ORIGIN = -6;

/** The SVG of something painted, by view: empty where it cannot be seen. */
export type Part = (view: View) => string;

/** A map at a place on the grid. Without `left` it is the left half of a shape, each row ending at the middle. */
export interface Stamp {
  views: readonly View[];
  top: number;
  map: string;
  left?: number;
  turns: boolean;
}

type Stamper = (top: number, map: string, left?: number) => Stamp;

function stamper(views: readonly View[], turns = false): Stamper {
  return (top, map, left) => ({ views, top, map, left, turns });
}

export const all = stamper(['side', 'front', 'back']);
export const side = stamper(['side']);
export const front = stamper(['front']);
export const back = stamper(['back']);
export const frontAndBack = stamper(['front', 'back']);
/** On the front of the body: in the side view it slides right and narrows, and from behind it is hidden. */
export const face = stamper(['side', 'front'], true);

/** `row*3` stands for three such rows. */
function expand(map: string): string[] {
  return rowsOf(map).flatMap((entry) => {
    const [row = '', times = '1'] = entry.split('*');
    return Array<string>(Number(times)).fill(row);
  });
}

function layOut({ map, left, turns }: Stamp, view: View): { map: string; left: number } {
  const rows = expand(map);
  const turned = turns && view === 'side';
  if (left !== undefined) return { map: rows.join(' '), left: turned ? left + 1 : left };
  const half = Math.max(...rows.map((row) => row.length));
  const whole = mirrored(rows.map((row) => row.padStart(half, '.')).join(' '));
  if (!turned) return { map: whole, left: MIDDLE - half };
  const narrowed = rowsOf(whole).map((row) => row.slice(0, half) + row.slice(half + 1));
  return { map: narrowed.join(' '), left: MIDDLE - half + 2 };
}

function paintGrid(stamps: Stamp[], inks: Inks, view: View): Grid {
  const grid: Grid = [];
  for (const stamp of stamps) {
    const { map, left } = layOut(stamp, view);
    rowsOf(map).forEach((letters, y) => {
      const row = grid[stamp.top + y - ORIGIN] ?? [];
      grid[stamp.top + y - ORIGIN] = row;
      [...letters].forEach((letter, x) => {
        if (letter !== '.') row[left + x - ORIGIN] = inkOf(inks, letter);
      });
    });
  }
  return grid;
}

function inUnits(svg: string): string {
  return `<g transform="scale(${CELL})">${svg}</g>`;
}

export type Shape = (...paints: Paint[]) => Part;

/** Stamps, back to front, waiting for their paints. */
export function shape(...stamps: Stamp[]): Shape {
  return (...paints) =>
    (view) => {
      const seen = stamps.filter((stamp) => stamp.views.includes(view));
      return seen.length ? inUnits(bevelledSvg(paintGrid(seen, inksFor(paints), view), ORIGIN)) : '';
    };
}

/** A square with sharp corners at the origin, which joins others without a seam. */
export function block(size: number, paint: Paint): string {
  return inUnits(`<rect width="${size}" height="${size}" fill="${fillOf(paint)}"/>`);
}

export function together(...parts: (Part | undefined)[]): Part {
  return (view) => parts.map((part) => part?.(view) ?? '').join('');
}
