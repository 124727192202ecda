import { Player, readHeader } from './player.ts';

/** The files of an export are gzipped, as base64, in inert script elements. */
function embedded(name: string): Response {
  const text = atob(document.querySelector(`script[data-file="${name}"]`)?.textContent ?? '');
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

async function scriptUrl(name: string): Promise<string> {
  return `data:text/javascript,${encodeURIComponent(await embedded(name).text())}`;
}

/** A page opened from disk may not fetch, so the engine's loader is answered from memory. */
function serveEngineFromPage(): void {
  globalThis.fetch = async (name) => embedded(String(name));
  if (!isSecureContext) return;
  const { addModule } = AudioWorklet.prototype;
  AudioWorklet.prototype.addModule = async function (this: AudioWorklet, name: string | URL): Promise<void> {
    return addModule.call(this, await scriptUrl(String(name)));
  };
  // The engine looks for a service worker, which throws on a page from disk.
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
}

/** Storage can be blocked or full. The game then plays on, and forgets. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

async function main(): Promise<void> {
  const { title } = document;
  serveEngineFromPage();
  const player = new Player({
    pack: embedded('runtime.pck').arrayBuffer(),
    musicWorkerUrl: await scriptUrl('music-worker.js'),
    onSave: (key, save) => withStorage((storage) => storage.setItem(`playseed:${key}`, save)),
    onFailure: () => undefined,
  });
  const bundle = new Uint8Array(await embedded('game.bundle').arrayBuffer());
  const save = withStorage((storage) => storage.getItem(`playseed:${readHeader(bundle).saveKey}`));
  await player.load(bundle, save, false);
  // The engine names the page after its project when it starts.
  document.title = title;
  const focus = (): void => player.canvas.focus({ preventScroll: true });
  document.querySelector('main')?.addEventListener('click', focus);
  focus();
}

void main();
