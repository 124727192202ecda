import { zipSync } from 'fflate';
import type { Game } from '../schema/game.ts';
import { paintCover } from './cover.ts';
import { exportSite } from './site.ts';

const PACKED_ALREADY = /\.(bin|png)$/;

/** The game's site and its cover, ready to upload to itch.io or to unpack on any static host. */
export async function exportZip(game: Game, saveKey: string): Promise<Uint8Array> {
  const files = { ...(await exportSite(game, saveKey)), 'cover.png': paintCover(game) };
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, bytes]) => [path, [bytes, { level: PACKED_ALREADY.test(path) ? 0 : 6 }]]),
    ),
  );
}
