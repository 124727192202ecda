import { html, raw } from 'hono/html';
import type { Game } from '../schema/game.ts';
import { toBase85 } from './base85.ts';
import { exportPage } from './web-page.ts';
import { packWebParts } from './web-parts.ts';

/** The loading bar takes a step for each, and smaller ones would pack worse. */
const SLICE_BYTES = 512 * 1024;

/** One file that plays from disk. */
export async function exportHtml(game: Game, saveKey: string): Promise<Uint8Array> {
  const parts = await packWebParts(game, saveKey, SLICE_BYTES);
  return exportPage(
    game,
    parts.map(({ part }) => part),
    parts.map(({ packed }) => html`<script class="part" type="application/gzip">${raw(toBase85(packed))}</script>\n`),
  );
}
