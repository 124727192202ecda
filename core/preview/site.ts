import { Hono } from 'hono';
import { html } from 'hono/html';
import { getMimeType } from 'hono/utils/mime';
import { PlayseedError } from '../errors.ts';
import { audiblePack } from '../pack/runtime.ts';
import { ENGINE_FILES, type EngineFlavour, gamePage, openEngineFile, readPageScript, readPageStyle } from './page.ts';

/** The whole of the preview's origin: a fixed list of files, none of which holds anything of the maker's. */
export function previewSite(
  studioOrigin: string,
  flavour: EngineFlavour = 'release',
): (request: Request) => Promise<Response> {
  const policy = [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "connect-src 'self'",
    "style-src 'self'",
    "img-src 'self' blob: data:",
    `frame-ancestors ${studioOrigin}`,
  ].join('; ');
  const files: Record<string, () => Promise<Uint8Array<ArrayBuffer> | Blob>> = {
    ...Object.fromEntries(['godot.js', ...ENGINE_FILES].map((name) => [name, () => openEngineFile(name, flavour)])),
    'preview.js': () => readPageScript('preview.js'),
    'music-worker.js': () => readPageScript('music-worker.js'),
    'page.css': readPageStyle,
    'runtime.pck': async () => new Uint8Array(audiblePack()),
  };
  const site = new Hono();
  site.get('/', async (context) => {
    const head = html`<link rel="icon" href="data:,"><link rel="stylesheet" href="page.css">`;
    const tail = html`<script src="godot.js"></script><script src="preview.js"></script>`;
    return context.html(await gamePage({ title: 'Playseed', studioOrigin, head, tail }), 200, {
      'Content-Security-Policy': policy,
    });
  });
  for (const [name, read] of Object.entries(files)) {
    const headers = { 'Content-Type': getMimeType(name) ?? 'application/octet-stream' };
    site.get(`/${name}`, async () => new Response(await read(), { headers }));
  }
  site.onError((error, context) => context.text(error instanceof PlayseedError ? error.message : 'Not available', 503));
  return async (request) => site.fetch(request);
}
