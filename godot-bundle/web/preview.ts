import { filmClip } from './clip.ts';
import { Player } from './player.ts';
import { hearPointing } from './pointing.ts';

// The messages are described in core/schema/preview.ts.
type Request = { id: number } & (
  | { call: 'load'; bundle: Uint8Array<ArrayBuffer>; save: string | null; keepPlace: boolean }
  | { call: 'spectate'; guide: Uint8Array }
  | { call: 'hold' | 'focus' | 'state' | 'capture' | 'clip' | 'pick' | 'watch' }
  | { call: 'mark' | 'jump' | 'resume' | 'pace' | 'take-back' }
);

const studioOrigin = document.body.dataset.studioOrigin ?? location.origin;
let hasPlayed = false;

function tell(event: object): void {
  parent.postMessage(event, studioOrigin);
}

const player = new Player({
  pack: fetch('runtime.pck').then((response) => response.arrayBuffer()),
  musicWorkerUrl: 'music-worker.js',
  onSave: (key, save) => tell({ type: 'save', key, save }),
  onNews: tell,
  onFailure(reason) {
    // Only an engine that has worked is restarted, so that one that cannot start does not loop.
    if (hasPlayed) location.reload();
    else tell({ type: 'failed', reason });
  },
});

async function answer(request: Request): Promise<unknown> {
  if (request.call === 'focus') {
    player.canvas.focus({ preventScroll: true });
    return null;
  }
  if (request.call === 'load') {
    await player.load(request.bundle, request.save, request.keepPlace);
    // The engine has its own copy, and a toggle's megabytes would otherwise pile up until a collection.
    request.bundle.buffer.transfer?.(0);
    hasPlayed = true;
    return null;
  }
  if (!player.hasGame) throw new Error('No game is loaded.');
  if (request.call === 'clip') return filmClip(player);
  if (request.call === 'spectate') return player.ask({ ...request, guide: undefined }, request.guide);
  const result = await player.ask(request);
  return request.call === 'capture' ? Uint8Array.from(atob(String(result)), (byte) => byte.charCodeAt(0)) : result;
}

addEventListener('message', ({ data, origin, source }: MessageEvent<Request>) => {
  if (origin !== studioOrigin || source !== parent || !data?.call) return;
  answer(data).then(
    (result) => tell({ type: 'answer', id: data.id, result }),
    (error: Error) => tell({ type: 'refusal', id: data.id, message: error.message }),
  );
});

/** The keys that are the studio's. The engine would swallow Tab, and trap a keyboard user in the game. */
function studioEventFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): object | undefined {
  if (key === 'Tab') return { type: 'leave', backwards: shiftKey };
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A layout without Latin letters has these shortcuts by position.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter !== 'z' && letter !== 'y') return undefined;
  return { type: 'history', step: letter === 'y' || shiftKey ? 'redo' : 'undo' };
}

addEventListener(
  'keydown',
  (event) => {
    const meant = studioEventFor(event);
    // The engine would play a shortcut's letter as a key, and cancel a paste.
    if (meant || event.ctrlKey || event.metaKey) event.stopPropagation();
    if (!meant) return;
    event.preventDefault();
    tell(meant);
  },
  true,
);

hearPointing(player.canvas, (point) => {
  if (player.hasGame) void player.ask({ call: 'point', ...point });
});

function passOnFiles(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
  tell(event.type === 'drop' ? { type: 'drop', files: [...event.dataTransfer.files] } : { type: 'drag' });
}

for (const type of ['dragenter', 'dragover', 'drop'] as const) addEventListener(type, passOnFiles, true);

addEventListener(
  'paste',
  ({ clipboardData }) => clipboardData?.files.length && tell({ type: 'drop', files: [...clipboardData.files] }),
  true,
);

void player.ready.then(() => tell({ type: 'ready' }));
