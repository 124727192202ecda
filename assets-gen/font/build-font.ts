import { blit, createImage } from '../image.ts';
import { drawGrapheme } from './draw-grapheme.ts';
import { ownShape } from './own-font.ts';
import { blank, type Shape } from './shape.ts';
import type { Glyph, PixelFont } from './types.ts';

const LINE_HEIGHT = 14;
const BASELINE = 12;
const ATLAS_WIDTH = 256;
/** Clear pixels round each glyph, so that an outline drawn from the atlas never catches a neighbour. */
const PADDING = 2;
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const UNKNOWN = ownShape('\ufffd') ?? blank(0);

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Printable ASCII and every grapheme of the texts, keyed exactly as it is written there. */
export function buildFont(texts: string[]): PixelFont {
  const graphemes = new Set(ASCII);
  for (const text of texts) for (const { segment } of segmenter.segment(text)) graphemes.add(segment);
  return pack([...graphemes].map((grapheme) => [grapheme, drawGrapheme(grapheme) ?? UNKNOWN]));
}

function pack(shapes: [string, Shape][]): PixelFont {
  const atlasWidth = shapes.reduce((width, [, { image }]) => Math.max(width, image.width + PADDING * 2), ATLAS_WIDTH);
  let x = PADDING;
  let y = PADDING;
  let bottom = 0;
  const placed = shapes.map(([grapheme, { image, top, advance, coloured }]) => {
    const { width, height } = image;
    if (x + width + PADDING > atlasWidth) [x, y] = [PADDING, bottom];
    const glyph: Glyph = { x, y, width, height, top: BASELINE + top, advance, coloured };
    x += width + PADDING;
    bottom = Math.max(bottom, y + height + PADDING);
    return { grapheme, glyph, image };
  });

  const atlas = createImage(atlasWidth, bottom);
  for (const { glyph, image } of placed) blit(atlas, image, glyph.x, glyph.y);
  const glyphs = Object.fromEntries(placed.map(({ grapheme, glyph }) => [grapheme, glyph]));
  return { atlas, lineHeight: LINE_HEIGHT, glyphs };
}
