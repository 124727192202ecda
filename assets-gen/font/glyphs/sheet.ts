import { createImage } from '../../image.ts';
import { INK, type Shape } from '../shape.ts';

/** Characters drawn side by side, `#` for ink, with a space between them. */
export interface Sheet {
  characters: string | string[];
  /** From the baseline down to the first row. Capitals start at -8 and small letters at -6. */
  top: number;
  art: string;
}

export function readSheets(sheets: Sheet[]): Map<string, Shape> {
  return new Map(sheets.flatMap(readSheet));
}

function readSheet({ characters, top, art }: Sheet): [string, Shape][] {
  const lines = art.trim().split('\n');
  const cells = lines.map((line) => line.trim().split(' '));
  return [...characters].map((character, column) => [
    character,
    readShape(
      cells.map((row) => row[column] ?? ''),
      top,
    ),
  ]);
}

function readShape(rows: string[], top: number): Shape {
  const hasInk = (row: string): boolean => row.includes('#');
  const first = rows.findIndex(hasInk);
  const inked = rows.slice(first, rows.findLastIndex(hasInk) + 1);
  const cells = inked.join('');
  const image = createImage(cells.length / inked.length, inked.length);
  for (let index = 0; index < cells.length; index++) if (cells[index] === '#') image.pixels[index] = INK;
  return { image, top: top + first, advance: image.width + 1, coloured: false };
}
