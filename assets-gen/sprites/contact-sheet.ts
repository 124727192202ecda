import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';
import { buildFont } from '../font/build-font.ts';
import type { PixelFont } from '../font/types.ts';
import { blit, createImage, enlarged, hex, type Image } from '../image.ts';
import { encodePng } from '../png.ts';
import { THINGS } from './catalogue.ts';
import { drawSprite } from './draw.ts';
import type { Action, Sprite, Thing, Use } from './types.ts';

/** A part of the catalogue. Each field that is given narrows it. */
export interface Selection {
  category?: string;
  ids?: readonly string[];
  /** Whole words of an English or Vietnamese name. */
  search?: string;
}

export interface SheetOptions {
  use?: Use;
  /** Screen pixels to a picture's pixel. */
  zoom?: number;
}

const BACKGROUND = hex('#5f8fb8');
const GAP = 6;
const PARADE_FPS = 10;
/** What a parade shows, and for how many of its frames. */
const ROUTINE: readonly (readonly [Action, number])[] = [
  ['run', 14],
  ['jump', 2],
  ['fall', 2],
  ['idle', 3],
  ['attack', 3],
];

function spacedWords(text: string): string {
  return ` ${text
    .normalize('NFC')
    .toLowerCase()
    .split(/[\s-]+/)
    .filter(Boolean)
    .join(' ')} `;
}

export function selectThings({ category, ids, search }: Selection): Thing[] {
  const words = spacedWords(search ?? '');
  return THINGS.filter(
    (thing) =>
      (category === undefined || thing.category === category) &&
      (ids === undefined || ids.includes(thing.id)) &&
      (search === undefined ||
        [...thing.names.en, ...thing.names.vi].some((name) => spacedWords(name).includes(words))),
  );
}

function labelWidth(font: PixelFont, text: string): number {
  return [...text].reduce((width, letter) => width + (font.glyphs[letter]?.advance ?? 0), 0);
}

function writeLabel(page: Image, font: PixelFont, text: string, middle: number, top: number): void {
  let x = middle - (labelWidth(font, text) >> 1);
  for (const letter of text) {
    const glyph = font.glyphs[letter];
    if (!glyph) continue;
    blit(page, font.atlas, x, top + glyph.top, glyph);
    x += glyph.advance;
  }
}

/** Lays things out in a labelled grid, and returns a way to paint it with any frame of each. */
function layOut(
  things: readonly Thing[],
  { use = 'actor', zoom = 3 }: SheetOptions,
): (frameOf: (sprite: Sprite) => number) => Image {
  if (things.length === 0) throw new RangeError('A sheet needs at least one picture.');
  const font = buildFont([]);
  const entries = things.map(({ id }) => {
    const sprite = drawSprite({ id }, use);
    return { id, sprite, sheet: enlarged(sprite.sheet, zoom) };
  });
  const cellWidth =
    GAP + Math.max(...entries.map(({ id, sprite }) => Math.max(sprite.frameWidth * zoom, labelWidth(font, id))));
  const ground = GAP + zoom * Math.max(...entries.map(({ sprite }) => sprite.anchor.y));
  const cellHeight = ground + font.lineHeight + GAP;
  const columns = Math.min(things.length, Math.ceil(Math.sqrt((things.length * 1.6 * cellHeight) / cellWidth)));
  return (frameOf) => {
    const page = createImage(columns * cellWidth, Math.ceil(things.length / columns) * cellHeight);
    page.pixels.fill(BACKGROUND);
    entries.forEach(({ id, sprite, sheet }, index) => {
      const middle = (index % columns) * cellWidth + (cellWidth >> 1);
      const feet = Math.floor(index / columns) * cellHeight + ground;
      const width = sprite.frameWidth * zoom;
      const region = { x: frameOf(sprite) * width, y: 0, width, height: sheet.height };
      blit(page, sheet, middle - sprite.anchor.x * zoom, feet - sprite.anchor.y * zoom, region);
      writeLabel(page, font, id, middle, feet + 2);
    });
    return page;
  };
}

function standingFrame({ clips }: Sprite): number {
  return clips.idle.frames[0] ?? 0;
}

/** A PNG of the things standing in a grid, each above its id. */
export function contactSheetPng(things: readonly Thing[], options: SheetOptions = {}): Uint8Array {
  return encodePng(layOut(things, options)(standingFrame));
}

/** A looping GIF of the same grid, in which everything runs, jumps and attacks. */
export function paradeGif(things: readonly Thing[], options: SheetOptions = {}): Uint8Array {
  const paint = layOut(things, { zoom: 2, ...options });
  const steps = ROUTINE.flatMap(([action, length]) => Array.from({ length }, (_, tick) => ({ action, tick })));
  const gif = GIFEncoder();
  // One palette serves every frame, or the colours would flicker.
  const palette = quantize(new Uint8Array(paint(standingFrame).pixels.buffer), 256);
  steps.forEach(({ action, tick }, step) => {
    const { width, height, pixels } = paint(({ clips }) => {
      const { frames, fps } = clips[action] ?? clips.idle;
      const elapsed = (clips[action] ? tick : step) / PARADE_FPS;
      return frames[Math.floor(elapsed * fps) % frames.length] ?? 0;
    });
    const indices = applyPalette(new Uint8Array(pixels.buffer), palette);
    gif.writeFrame(indices, width, height, { palette: step === 0 ? palette : undefined, delay: 1000 / PARADE_FPS });
  });
  gif.finish();
  return gif.bytes();
}
