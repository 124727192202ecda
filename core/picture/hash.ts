import { hash } from 'node:crypto';
import type { OwnPicture } from '../schema/own-picture.ts';

export function pictureHash({ motion, bare = false, colours, frames, detail = [] }: OwnPicture): string {
  const parts = [motion, bare, colours, frames.map(({ action, rows }) => [action, rows]), detail];
  return hash('sha256', JSON.stringify(parts)).slice(0, 32);
}
