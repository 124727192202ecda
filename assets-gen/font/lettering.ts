import { blit, type Colour, createImage, type Image } from '../image.ts';
import { buildFont } from './build-font.ts';
import type { Glyph, PixelFont } from './types.ts';

/** Room for the rim, and for stacked tone marks above a capital. */
const MARGIN = 3;
const RIM = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

export interface Lettering {
  colour: Colour;
  rim?: Colour;
  /** Lines break at spaces to stay within it, and inside a word only if that is too wide by itself. */
  widest: number;
}

/** Centred lines of the game's own letters, on a clear ground. */
export function letter(text: string, { colour, rim, widest }: Lettering): Image {
  const font = buildFont([text]);
  const lines = wrap(text, font, widest - MARGIN * 2);
  const image = createImage(Math.max(...lines.map(widthOf)) + MARGIN * 2, lines.length * font.lineHeight + MARGIN * 2);
  const write = (atlas: (glyph: Glyph) => Image, shift: { x: number; y: number }): void => {
    for (const [row, line] of lines.entries()) {
      let x = Math.floor((image.width - widthOf(line)) / 2) + shift.x;
      for (const glyph of line) {
        blit(image, atlas(glyph), x, MARGIN + row * font.lineHeight + glyph.top + shift.y, glyph);
        x += glyph.advance;
      }
    }
  };
  if (rim !== undefined) {
    const dark = dyed(font.atlas, rim);
    for (const shift of RIM) write(() => dark, shift);
  }
  const face = dyed(font.atlas, colour);
  write((glyph) => (glyph.coloured ? font.atlas : face), { x: 0, y: 0 });
  return image;
}

function dyed(image: Image, colour: Colour): Image {
  return { ...image, pixels: image.pixels.map((pixel) => pixel && colour) };
}

function widthOf(glyphs: readonly Glyph[]): number {
  return glyphs.reduce((sum, { advance }) => sum + advance, 0);
}

function wrap(text: string, font: PixelFont, widest: number): Glyph[][] {
  const glyphsOf = (words: string): Glyph[] =>
    [...segmenter.segment(words)].flatMap(({ segment }) => font.glyphs[segment] ?? []);
  const lines: Glyph[][] = [];
  let line: Glyph[] = [];
  for (const word of text.trim().split(/\s+/).map(glyphsOf)) {
    const pieces = widthOf(word) > widest ? word.map((glyph) => [glyph]) : [word];
    for (const [index, piece] of pieces.entries()) {
      const joined = [...line, ...(index === 0 && line.length > 0 ? glyphsOf(' ') : []), ...piece];
      const fits = line.length === 0 || widthOf(joined) <= widest;
      if (!fits) lines.push(line);
      line = fits ? joined : piece;
    }
  }
  return [...lines, line];
}
