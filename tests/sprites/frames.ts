import type { Action, Sprite } from '../../assets-gen/sprites/types.ts';

/** A frame's opaque pixels, placed from the feet, so that frames of different sprites can be compared. */
export function frameOf({ sheet, frameWidth, frameHeight, anchor }: Sprite, frame: number) {
  const pixels: { x: number; y: number; colour: number }[] = [];
  for (let y = 0; y < frameHeight; y++) {
    for (let x = 0; x < frameWidth; x++) {
      const colour = sheet.pixels[y * sheet.width + frame * frameWidth + x];
      if (colour) pixels.push({ x: x - anchor.x, y: y - anchor.y, colour });
    }
  }
  return pixels;
}

export function framesOf(sprite: Sprite, action: Action) {
  return (sprite.clips[action]?.frames ?? []).map((frame) => frameOf(sprite, frame));
}

export function standingOf(sprite: Sprite) {
  return frameOf(sprite, sprite.clips.idle.frames[0] ?? 0);
}

export function sizeOf(pixels: { x: number; y: number }[]) {
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  return { width: span(pixels.map(({ x }) => x)), height: span(pixels.map(({ y }) => y)) };
}

export function countDistinct(frames: unknown[]) {
  return new Set(frames.map((frame) => JSON.stringify(frame))).size;
}
