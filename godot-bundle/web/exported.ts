import './exported.css';
import type { WebPart } from '../../core/schema/web-export.ts';
import { installEngine, scriptUrl } from './engine-from-memory.ts';
import { routeKeys } from './keyboard.ts';
import { type Failure, showFailure } from './notice.ts';
import { loadFiles } from './parts.ts';
import { Player, readHeader } from './player.ts';
import { keepSave, readSave } from './saves.ts';
import { ThumbPad } from './thumb-pad.ts';
import { holdUnderLicences, offerTools } from './tools.ts';

/** The rest of the bar is for the engine's start. */
const ARRIVAL_PERCENT = 90;

const parts: WebPart[] = JSON.parse(document.currentScript?.dataset.parts ?? '[]');
const isHosted = parts.some(({ path }) => path);

function showProgress(percent: number): void {
  const bar = document.querySelector<HTMLElement>('#progress');
  bar?.setAttribute('aria-valuenow', percent.toFixed());
  bar?.style.setProperty('--done', `${percent}%`);
}

/** Asked first, so that nobody waits for megabytes that cannot be played. */
function findObstacle(): Failure | undefined {
  if (isHosted && location.protocol === 'file:') return 'from-disk';
  if (!('DecompressionStream' in globalThis && 'WebAssembly' in globalThis)) return 'old-browser';
  return document.createElement('canvas').getContext('webgl2') ? undefined : 'no-webgl2';
}

async function play(read: (file: string) => Blob): Promise<void> {
  const { title } = document;
  await installEngine(read);
  const player = new Player({
    pack: read('runtime.pck').arrayBuffer(),
    musicWorkerUrl: await scriptUrl(read('music-worker.js')),
    onSave: keepSave,
    onFailure: () => undefined,
  });
  showProgress(100);
  const bundle = new Uint8Array(await read('game.bundle').arrayBuffer());
  await player.load(bundle, readSave(readHeader(bundle).saveKey), false);
  // The engine names the page after its project when it starts.
  document.title = title;
  new ThumbPad(player);
  holdUnderLicences(player);
}

function start(): void {
  document.body.dataset.state = 'loading';
  offerTools();
  routeKeys(document.querySelector('canvas') as HTMLCanvasElement);
  // Safari on a phone zooms on a pinch whatever the style sheet says.
  document.addEventListener('gesturestart', (event) => event.preventDefault());
  loadFiles(parts, (share) => showProgress(share * ARRIVAL_PERCENT)).then(
    (read) => play(read).catch(() => showFailure('engine')),
    () => showFailure(isHosted ? 'missing-file' : 'cut-short'),
  );
}

const obstacle = findObstacle();
if (obstacle) showFailure(obstacle);
else start();
