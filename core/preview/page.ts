import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { html } from 'hono/html';
import { webEngineFolder } from '../godot/install-paths.ts';
import { distFolder, runtimeFolder } from '../paths.ts';

export type EngineFlavour = 'release' | 'debug';
export type Markup = ReturnType<typeof html>;

/** What the engine's loader asks for, beside `godot.js` itself. */
export const ENGINE_FILES = ['godot.wasm', 'godot.audio.worklet.js', 'godot.audio.position.worklet.js'] as const;

export function readEngineFile(name: string, flavour: EngineFlavour = 'release'): Promise<Buffer<ArrayBuffer>> {
  return readFile(join(webEngineFolder(flavour), name));
}

/** Read as it is sent. A buffer of the engine's size leaves the allocator holding twice that for good. */
export function openEngineFile(name: string, flavour: EngineFlavour): Promise<Blob> {
  return openAsBlob(join(webEngineFolder(flavour), name));
}

export function readPageScript(name: string): Promise<Buffer<ArrayBuffer>> {
  return readFile(join(distFolder, 'web', name));
}

export function readPageStyle(): Promise<Buffer<ArrayBuffer>> {
  return readFile(join(runtimeFolder, 'web', 'page.css'));
}

interface PageParts {
  title: string;
  language?: string;
  studioOrigin?: string;
  /** Shown until the first frame. */
  waiting?: Markup;
  head: Markup;
  tail: Markup;
}

/** The page around the engine, for the preview and exports alike. Every text is escaped on its way in. */
export async function gamePage({ title, language, studioOrigin, waiting, head, tail }: PageParts): Promise<string> {
  const page = await html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${title}</title>
${head}
</head>
<body data-studio-origin="${studioOrigin}">
<main><canvas id="canvas" width="480" height="270" tabindex="0" aria-label="${title}"></canvas><div id="notice" role="status">${waiting ?? html`<div id="message"></div>`}</div></main>
${tail}
</body>
</html>`;
  return page.toString();
}
