import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { html, raw } from 'hono/html';
import { packBundle } from '../pack/bundle.ts';
import { audiblePack } from '../pack/runtime.ts';
import { ENGINE_FILES, gamePage, type Markup, readEngineFile, readPageScript, readPageStyle } from '../preview/page.ts';
import type { Game } from '../schema/game.ts';
import { licenceNotices } from './notices.ts';

const WORDS = {
  en: { waiting: 'Loading…', licences: 'Made with Playseed. Licences' },
  vi: { waiting: 'Đang tải…', licences: 'Làm bằng Playseed. Giấy phép' },
};

/** No source names a host, so the page cannot reach the network whatever it holds. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; style-src 'unsafe-inline'; img-src data: blob:";

async function embed(name: string, bytes: Uint8Array): Promise<Markup> {
  const packed = await promisify(gzip)(bytes);
  return html`<script type="application/gzip" data-file="${name}">${raw(packed.toString('base64'))}</script>`;
}

/** One file that plays from disk. The maker's words reach it only escaped, or inside the packed Bundle. */
export async function exportHtml(game: Game, saveKey: string): Promise<Uint8Array> {
  const files = await Promise.all([
    ...ENGINE_FILES.map(async (name) => embed(name, await readEngineFile(name))),
    embed('music-worker.js', await readPageScript('music-worker.js')),
    embed('runtime.pck', audiblePack()),
    embed('game.bundle', packBundle(game, saveKey)),
  ]);
  const notices = await licenceNotices();
  const { waiting, licences } = WORDS[game.language];
  const page = await gamePage({
    title: game.title,
    language: game.language,
    waiting,
    head: html`<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<style>${raw(await readPageStyle())}</style>`,
    tail: html`<details><summary>${licences}</summary>${notices.map(({ name, text }) => html`<h2>${name}</h2><pre>${text}</pre>`)}</details>
${files}
<script>${raw(await readEngineFile('godot.js'))}</script>
<script>${raw(await readPageScript('exported.js'))}</script>`,
  });
  return new TextEncoder().encode(page);
}
