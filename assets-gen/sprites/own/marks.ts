import { type Colour, createImage, hex, type Image } from '../../image.ts';

/** In a row of a maker's picture, the mark of each colour in turn, and of no colour. */
export const COLOUR_MARKS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+_';
export const CLEAR = '.';

export function fromRows(rows: readonly string[], colours: readonly string[]): Image {
  const image = createImage(rows[0]?.length ?? 0, rows.length);
  const byMark = new Map(colours.map((colour, index) => [COLOUR_MARKS[index], hex(colour)]));
  image.pixels.set([...rows.join('')].map((mark) => byMark.get(mark) ?? 0));
  return image;
}

export function coloursIn(images: readonly Image[]): Colour[] {
  return [...new Set(images.flatMap(({ pixels }) => [...new Set(pixels)]))].filter(Boolean);
}

export function toRows({ width, height, pixels }: Image, colours: readonly Colour[]): string[] {
  const marks = Array.from(pixels, (colour) => COLOUR_MARKS[colours.indexOf(colour)] ?? CLEAR).join('');
  return Array.from({ length: height }, (_, row) => marks.slice(row * width, (row + 1) * width));
}
