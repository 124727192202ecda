import { mapSvg, mirrored, rowsOf } from '../../fixtures/pixel-map.ts';
import type { View } from '../../types.ts';
import { inksFor, type Paint } from './paints.ts';

/** Bipeds are drawn on a grid of 24 cells to the 32-unit box, so that a cell is one pixel of an actor. */
export const CELL = 4 / 3;
const MIDDLE = 12;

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

export type Shape = (...paints: Paint[]) => Part;

/** Stamps, back to front, waiting for their paints. */
export function shape(...stamps: Stamp[]): Shape {
  return (...paints) =>
    (view) => {
      const inks = inksFor(paints);
      const paths = stamps
        .filter((stamp) => stamp.views.includes(view))
        .map((stamp) => {
          const { map, left } = layOut(stamp, view);
          return mapSvg(map, inks, left, stamp.top);
        });
      return paths.length ? `<g transform="scale(${CELL})">${paths.join('')}</g>` : '';
    };
}

export function together(...parts: (Part | undefined)[]): Part {
  return (view) => parts.map((part) => part?.(view) ?? '').join('');
}
