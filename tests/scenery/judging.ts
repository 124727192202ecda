import { blit, channels, createImage } from '../../assets-gen/image.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import { edgeOf, visibility } from './contrast.ts';

function firstFrame({ sheet, frameWidth, frameHeight, anchor }) {
  const frame = createImage(frameWidth, frameHeight);
  blit(frame, sheet, 0, 0);
  return { sheet: frame, frameWidth, anchor };
}

export const CAST = [
  [{ id: 'cat' }, 'actor'],
  [{ id: 'cat', tint: 'black' }, 'actor'],
  [{ id: 'ghost' }, 'actor'],
  [{ id: 'frog' }, 'actor'],
  [{ id: 'slime', tint: 'blue' }, 'actor'],
  [{ id: 'spider' }, 'actor'],
  [{ id: 'knight' }, 'actor'],
  [{ id: 'coin' }, 'pickup'],
  [{ id: 'gem' }, 'pickup'],
  [{ id: 'apple' }, 'pickup'],
].map(([art, use]) => ({ name: `${art.tint ?? ''} ${art.id}`.trim(), sprite: firstFrame(drawSprite(art, use)) }));

/** Nine tenths of the edge shows on average, and at least half of it even at the worst spot. */
export function standsOut(sprite, sheet, frame) {
  const shares = visibility(sprite, edgeOf(sheet, sprite.frameWidth), frame);
  return shares[0] >= 0.5 && shares.reduce((sum, share) => sum + share) / shares.length >= 0.9;
}

/** The share of sampled pixels that plainly differ. */
export function difference(first, second) {
  let changed = 0;
  for (let index = 0; index < first.pixels.length; index += 31) {
    const [from, to] = [channels(first.pixels[index]), channels(second.pixels[index])];
    if (Math.hypot(from[0] - to[0], from[1] - to[1], from[2] - to[2]) > 24) changed++;
  }
  return changed / (first.pixels.length / 31);
}

export function pairs(items) {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
}
