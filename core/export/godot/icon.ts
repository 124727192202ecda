import { createImage } from '../../../assets-gen/image.ts';
import { encodePng } from '../../../assets-gen/png.ts';
import { drawIcon } from '../../../assets-gen/sprites/draw.ts';
import type { CastMember } from '../../schema/game.ts';

const CELLS = 32;
const ZOOM = 8;
const SIZE = CELLS * ZOOM;

/** Square, and enlarged here because a desktop would blur it. */
export function iconPng({ art }: CastMember): Uint8Array {
  const { width, height, pixels } = drawIcon(art, CELLS);
  const icon = createImage(SIZE, SIZE);
  const [left, top] = [((CELLS - width) * ZOOM) / 2, ((CELLS - height) * ZOOM) / 2];
  for (let y = 0; y < height * ZOOM; y++) {
    for (let x = 0; x < width * ZOOM; x++) {
      icon.pixels[(top + y) * SIZE + left + x] = pixels[Math.floor(y / ZOOM) * width + Math.floor(x / ZOOM)] ?? 0;
    }
  }
  return encodePng(icon);
}
