import { hash } from 'node:crypto';
import type { Game } from '../schema/game.ts';
import { licenceText } from './notices.ts';
import { exportPage } from './web-page.ts';
import { packWebParts } from './web-parts.ts';

/** Well under the 10 MB at which some hosts stall, however big the engine is and however badly it packs. */
const SLICE_BYTES = 6 * 1024 * 1024;

/** Files by their path, with `index.html` among them. */
export type Site = Record<string, Uint8Array>;

/** A game as files for any static host. */
export async function exportSite(game: Game, saveKey: string): Promise<Site> {
  // Named by content, so that a browser's cache cannot mix an old upload with a new one.
  const parts = (await packWebParts(game, saveKey, SLICE_BYTES)).map(({ part, packed }) => ({
    part: { ...part, path: `data/${part.file.replaceAll('.', '-')}-${hash('sha256', packed).slice(0, 10)}.bin` },
    packed,
  }));
  return {
    'index.html': await exportPage(
      game,
      parts.map(({ part }) => part),
    ),
    ...Object.fromEntries(parts.map(({ part, packed }) => [part.path, packed])),
    'LICENSES.txt': new TextEncoder().encode(await licenceText()),
  };
}
