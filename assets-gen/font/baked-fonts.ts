import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fontFolder } from '../font-folder.ts';
import { createImage } from '../image.ts';
import {
  EMOJI_BYTES,
  EMOJI_FILE,
  EMOJI_INDEX_FILE,
  EMOJI_SIZE,
  LETTER_BYTES,
  LETTER_CELL,
  LETTER_COUNT,
  LETTER_HEADER_BYTES,
  LETTERS_FILE,
} from './baked-format.ts';
import { INK, type Shape } from './shape.ts';

/** Centres an emoji on the capitals. */
const EMOJI_TOP = -10;

export interface FallbackLetter extends Shape {
  /** Negative for a combining mark, which reaches back over the letter before it. */
  left: number;
}

let letters: Buffer | undefined;
let emoji: { places: Map<string, number>; pixels: Buffer } | undefined;

export function fallbackLetter(character: string): FallbackLetter | undefined {
  const codePoint = character.codePointAt(0) ?? LETTER_COUNT;
  if (codePoint >= LETTER_COUNT) return undefined;
  letters ??= readFileSync(join(fontFolder, LETTERS_FILE));
  const record = letters.subarray(codePoint * LETTER_BYTES);
  if (!record[0]) return undefined;

  const cell = Array.from({ length: LETTER_CELL }, (_, row) => record.readUInt16LE(LETTER_HEADER_BYTES + row * 2));
  const rows = cell.slice(0, Math.max(1, cell.findLastIndex(Boolean) + 1));
  const image = createImage(32 - Math.clz32(Math.max(1, ...rows)), rows.length);
  rows.forEach((bits, y) => {
    for (let x = 0; x < image.width; x++) if ((bits >> x) & 1) image.pixels[y * image.width + x] = INK;
  });
  return { image, advance: record.readInt8(1), left: record.readInt8(2), top: record.readInt8(3), coloured: false };
}

/** `sequence` has no variation selectors. */
export function emojiShape(sequence: string): Shape | undefined {
  if (!emoji) {
    const index: string[] = JSON.parse(readFileSync(join(fontFolder, EMOJI_INDEX_FILE), 'utf8'));
    const places = new Map(index.map((entry, place) => [entry, place]));
    emoji = { places, pixels: readFileSync(join(fontFolder, EMOJI_FILE)) };
  }
  const place = emoji.places.get(sequence);
  if (place === undefined) return undefined;
  const image = createImage(EMOJI_SIZE, EMOJI_SIZE);
  emoji.pixels.copy(new Uint8Array(image.pixels.buffer), 0, place * EMOJI_BYTES);
  return { image, top: EMOJI_TOP, advance: EMOJI_SIZE + 1, coloured: true };
}
