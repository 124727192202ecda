import { type Colour, createImage, type Image } from '../image.ts';
import { toLab } from '../palette/oklab.ts';
import type { Sprite } from '../sprites/types.ts';

/** A creature's own colours. Taken from its graded picture, they are within any palette. */
export interface Coat {
  outline: Colour;
  main: Colour;
  light: Colour;
  shade: Colour;
  /** Its commonest colour that is unlike the main one. */
  marking: Colour;
}

const UNLIKE = 0.16;

function commonestFirst(colours: readonly Colour[]): Colour[] {
  return [...Map.groupBy(colours, (colour) => colour)].sort((a, b) => b[1].length - a[1].length).map(([key]) => key);
}

function apart(one: Colour, other: Colour): number {
  const [first, second] = [toLab(one), toLab(other)];
  return Math.hypot(first.l - second.l, (first.a - second.a) * 2, (first.b - second.b) * 2);
}

export function coatOf({ sheet, frameWidth, frameHeight }: Sprite): Coat {
  const at = (x: number, y: number): Colour =>
    x >= 0 && x < frameWidth ? (sheet.pixels[y * sheet.width + x] ?? 0) : 0;
  const [edges, insides]: [Colour[], Colour[]] = [[], []];
  for (let y = 0; y < frameHeight; y++) {
    for (let x = 0; x < frameWidth; x++) {
      if (at(x, y)) (at(x - 1, y) && at(x + 1, y) && at(x, y - 1) && at(x, y + 1) ? insides : edges).push(at(x, y));
    }
  }
  const [outline = 0] = commonestFirst(edges);
  const [main = outline, ...others] = commonestFirst(insides);
  const closest = others.toSorted((a, b) => apart(main, a) - apart(main, b));
  const towards = (sign: number): Colour =>
    closest.find((colour) => (toLab(colour).l - toLab(main).l) * sign > 0.035) ?? main;
  const shade = towards(-1);
  return { outline, main, light: towards(1), shade, marking: others.find((one) => apart(main, one) > UNLIKE) ?? shade };
}

export type Painter = (x: number, y: number) => Colour;

/** Square frames in a row, anchored at their middles. Each painter is given a pixel's place from there. */
export function paintFrames(size: number, painters: readonly Painter[]): Sprite {
  const sheet: Image = createImage(size * painters.length, size);
  const middle = (size - 1) / 2;
  for (let at = 0; at < sheet.pixels.length; at++) {
    const [x, y] = [at % sheet.width, Math.floor(at / sheet.width)];
    sheet.pixels[at] = painters[Math.floor(x / size)]?.((x % size) - middle, y - middle) ?? 0;
  }
  return {
    sheet,
    frameWidth: size,
    frameHeight: size,
    anchor: { x: size / 2, y: size / 2 },
    clips: { idle: { frames: painters.map((_, index) => index), fps: 1, loop: true } },
    box: { width: size, height: size },
  };
}

export function outlined(paint: Painter, outline: Colour): Painter {
  return (x, y) =>
    paint(x, y) || (paint(x - 1, y) || paint(x + 1, y) || paint(x, y - 1) || paint(x, y + 1) ? outline : 0);
}
