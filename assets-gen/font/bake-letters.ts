import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkitten';
import { LETTER_BYTES, LETTER_CELL, LETTER_COUNT, LETTER_HEADER_BYTES } from './baked-format.ts';

/** A pixel font stored as outlines. */
export interface OutlineFont {
  font: Font;
  pixelsPerEm: number;
}

export function openFont(path: string): Font {
  const font = create(readFileSync(path));
  if (font.isCollection) throw new Error(`${path} holds several fonts`);
  return font;
}

/** Each code point comes from the first font that has it. */
export function bakeLetters(fonts: OutlineFont[]): Buffer {
  const table = Buffer.alloc(LETTER_COUNT * LETTER_BYTES);
  for (let codePoint = 0; codePoint < LETTER_COUNT; codePoint++) {
    const source = fonts.find(({ font }) => font.hasGlyphForCodePoint(codePoint));
    if (source) writeLetter(table.subarray(codePoint * LETTER_BYTES), source, codePoint);
  }
  return table;
}

function writeLetter(record: Buffer, { font, pixelsPerEm }: OutlineFont, codePoint: number): void {
  const glyph = font.glyphForCodePoint(codePoint);
  const toPixels = (units: number): number => Math.round((units * pixelsPerEm) / font.unitsPerEm);
  const hasInk = glyph.path.commands.length > 0;
  const left = hasInk ? Math.min(0, toPixels(glyph.path.cbox.minX)) : 0;
  const top = hasInk ? -toPixels(glyph.path.cbox.maxY) : -1;
  record.set([1, toPixels(glyph.advanceWidth), left, top]);

  // The outlines follow the pixel grid, so each upright edge flips the pixels to its right.
  const rows = new Uint16Array(LETTER_CELL);
  let start = { x: 0, y: 0 };
  let pen = start;
  for (const { command, args } of glyph.path.commands) {
    const [x = 0, y = 0] = args.slice(-2);
    const next = command === 'closePath' ? start : { x: toPixels(x) - left, y: -toPixels(y) - top };
    if (command === 'moveTo') start = next;
    else {
      const end = Math.max(pen.y, next.y);
      for (let row = Math.min(pen.y, next.y); row < end; row++) rows[row] = (rows[row] ?? 0) ^ (0xffff << next.x);
    }
    pen = next;
  }
  for (const [row, bits] of rows.entries()) record.writeUInt16LE(bits, LETTER_HEADER_BYTES + row * 2);
}
