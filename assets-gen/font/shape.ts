import { blit, createImage, type Image, rgba } from '../image.ts';

export const INK = rgba(255, 255, 255);

/** The picture of one character, before it has a place in an atlas. */
export interface Shape {
  image: Image;
  /** From the baseline down to the top of the picture, so mostly negative. */
  top: number;
  advance: number;
  coloured: boolean;
}

export function blank(advance: number): Shape {
  return { image: createImage(1, 1), top: -1, advance, coloured: false };
}

export function bottomOf(shape: Shape): number {
  return shape.top + shape.image.height;
}

/** Draws `mark` over `base`, growing the picture and the advance when it sticks out. */
export function overlay(base: Shape, mark: Shape, left: number, markTop = mark.top): Shape {
  const shift = Math.max(0, -left);
  const top = Math.min(base.top, markTop);
  const bottom = Math.max(bottomOf(base), markTop + mark.image.height);
  const image = createImage(shift + Math.max(base.image.width, left + mark.image.width), bottom - top);
  blit(image, base.image, shift, base.top - top);
  blit(image, mark.image, shift + left, markTop - top);
  return { image, top, advance: shift + Math.max(base.advance, left + mark.advance), coloured: base.coloured };
}

export function sideBySide(first: Shape, second: Shape): Shape {
  return overlay(first, second, first.advance);
}
