import { blit, createImage, enlarged } from '../../../assets-gen/image.ts';
import { encodePng } from '../../../assets-gen/png.ts';
import { drawIcon } from '../../../assets-gen/sprites/draw.ts';
import type { CastMember } from '../../schema/game.ts';

const CELLS = 32;
const ZOOM = 8;
const SIZE = CELLS * ZOOM;

/** Square, and enlarged here because a desktop would blur it. */
export function iconPng({ art }: CastMember): Uint8Array {
  const picture = enlarged(drawIcon(art, CELLS), ZOOM);
  const icon = createImage(SIZE, SIZE);
  blit(icon, picture, (SIZE - picture.width) / 2, (SIZE - picture.height) / 2);
  return encodePng(icon);
}
