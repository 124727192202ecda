import { buildFont } from '../assets-gen/font/build-font.ts';
import { blit, createImage, hex, type Image } from '../assets-gen/image.ts';
import { encodePng } from '../assets-gen/png.ts';
import { type Level, SOLID_TILES } from '../core/schema/game.ts';

const PANEL = { width: 320, height: 250 };
const MARGIN = 12;
const BAR = hex('#ffc94a');
const BACKGROUND = hex('#241d33');

type Tally = [label: string, count: number][];

/** From the lowest place to stand to the highest, in tiles. */
function heightOf({ tiles }: Level): number {
  const rows = tiles.flatMap((row, y) =>
    [...row].some((tile, x) => `${SOLID_TILES}=`.includes(tile) && tiles[y - 1]?.[x] === '.') ? y : [],
  );
  return Math.max(...rows) - Math.min(...rows);
}

function gapsOf({ tiles }: Level): number {
  return tiles.at(-1)?.match(/[.^]+/g)?.length ?? 0;
}

function tally(labels: readonly (string | number)[]): Tally {
  return [...Map.groupBy(labels, (label) => label)]
    .sort(([a], [b]) => String(a).localeCompare(String(b), 'en', { numeric: true }))
    .map(([label, same]) => [String(label), same.length]);
}

function write(image: Image, text: string, left: number, top: number): void {
  const { atlas, glyphs } = buildFont([text]);
  let x = left;
  for (const glyph of [...text].flatMap((letter) => glyphs[letter] ?? [])) {
    blit(image, atlas, x, top + glyph.top, glyph);
    x += glyph.advance;
  }
}

function drawPanel(image: Image, left: number, title: string, rows: Tally): void {
  write(image, title, left + MARGIN, 4);
  const most = Math.max(...rows.map(([, count]) => count));
  const pitch = Math.min(14, Math.floor((PANEL.height - 28) / rows.length));
  for (const [index, [label, count]] of rows.entries()) {
    const top = 22 + index * pitch;
    const bar = createImage(Math.ceil((count / most) * (PANEL.width - 130)), pitch - 4);
    bar.pixels.fill(BAR);
    write(image, label, left + MARGIN, top);
    blit(image, bar, left + 84, top + 3);
    write(image, String(count), left + 88 + bar.width, top);
  }
}

/** Three bar charts: how many of these levels have each height, number of gaps, and idea. */
export function plotVariety(levels: readonly Level[]): Uint8Array {
  const panels: [string, Tally][] = [
    [`Height in tiles, of ${levels.length} levels`, tally(levels.map(heightOf))],
    [
      'Gaps to fall into',
      tally(levels.map((level) => Math.floor(gapsOf(level) / 2) * 2).map((low) => `${low}-${low + 1}`)),
    ],
    ['Idea', tally(levels.map(({ idea }) => idea))],
  ];
  const image = createImage(PANEL.width * panels.length, PANEL.height);
  image.pixels.fill(BACKGROUND);
  for (const [index, [title, rows]] of panels.entries()) drawPanel(image, index * PANEL.width, title, rows);
  return encodePng(image);
}
