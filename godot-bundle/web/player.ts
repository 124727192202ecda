import { Music } from './music.ts';
import type { Score } from './music-worker.ts';
import { type Failure, showFailure } from './notice.ts';

const START_TIMEOUT_MS = 90_000;

/** The sign on each button that the game needs, by its action. */
export type ThumbButtons = Record<string, string>;

type EngineMessage =
  | { type: 'buttons'; buttons: ThumbButtons }
  | { type: 'answer'; id: number; result: unknown }
  | { type: 'refusal'; id: number; message: string }
  | { type: 'news'; event: object }
  | { type: 'save'; key: string; save: string }
  | { type: 'music'; track: string; volume: number };

export interface PlayerOptions {
  pack: Promise<ArrayBuffer>;
  musicWorkerUrl: string;
  onSave(key: string, save: string): void;
  onFailure(failure: Failure): void;
  /** Only the studio listens, and only for it does the engine take the maker's calls. */
  onNews?(event: object): void;
}

export interface BundleHeader {
  saveKey: string;
  music: Record<string, Score>;
}

export function readHeader(bundle: Uint8Array): BundleHeader {
  const length = new DataView(bundle.buffer, bundle.byteOffset).getUint32(0, true);
  return JSON.parse(new TextDecoder().decode(bundle.subarray(4, 4 + length)));
}

/** One running engine in the page's canvas, which plays whatever Bundle it is handed. */
export class Player {
  readonly canvas = document.querySelector('canvas') as HTMLCanvasElement;
  /** Stays pending if the engine cannot start, which `onFailure` reports. */
  readonly ready: Promise<void>;
  hasGame = false;
  onButtons: ((buttons: ThumbButtons) => void) | undefined;
  private readonly options: PlayerOptions;
  private readonly music: Music;
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private callEngine: ((request: string, bytes?: Uint8Array) => void) | undefined;
  private lastId = 0;

  constructor(options: PlayerOptions) {
    this.options = options;
    this.music = new Music(options.musicWorkerUrl);
    this.ready = new Promise((resolve) => {
      if (Engine.isWebGLAvailable(2)) this.start(resolve).catch(() => this.fail('engine'));
      else this.fail('no-webgl2');
    });
    const keep = (): void => {
      if (this.hasGame) void this.ask({ call: 'keep' });
    };
    for (const leaving of ['pagehide', 'blur']) addEventListener(leaving, keep);
    document.addEventListener('visibilitychange', keep);
    addEventListener('blur', () => void this.ask({ call: 'attend', away: true }));
    addEventListener('focus', () => void this.ask({ call: 'attend', away: false }));
  }

  async load(bundle: Uint8Array, save: string | null, keepPlace: boolean): Promise<void> {
    await this.ready;
    this.music.setScores(readHeader(bundle).music);
    this.hasGame = true;
    await this.ask({ call: 'load', save, keepPlace }, bundle);
    document.body.dataset.state = 'playing';
  }

  ask(request: object, bytes?: Uint8Array): Promise<unknown> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.waiting.set(id, { resolve, reject });
      this.callEngine?.(JSON.stringify({ ...request, id }), bytes);
    });
  }

  private async start(onReady: () => void): Promise<void> {
    // A loader that cannot fetch or compile the engine hangs instead of rejecting.
    const timeout = setTimeout(() => this.fail('engine'), START_TIMEOUT_MS);
    addEventListener('error', ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError) this.fail('engine');
    });
    this.canvas.addEventListener('webglcontextlost', (event) => {
      // The engine's own listener would raise an alert.
      event.stopImmediatePropagation();
      this.fail('engine');
    });
    const playseedPage = {
      device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys',
      inStudio: this.options.onNews !== undefined,
      receive: (json: string): void => this.receive(JSON.parse(json)),
      attach: (callEngine: Player['callEngine']): void => {
        clearTimeout(timeout);
        this.callEngine = callEngine;
        onReady();
      },
    };
    Object.assign(globalThis, { playseedPage });
    // The engine asks for this every second and has no use for it. Firefox can deadlock answering while a sound starts.
    Object.defineProperty(AudioContext.prototype, 'outputLatency', { value: 0 });
    const { canvas } = this;
    const engine = new Engine({
      canvas,
      canvasResizePolicy: 0,
      focusCanvas: false,
      persistentPaths: [],
      onPrintError: console.error,
    });
    await Promise.all([engine.init('godot'), engine.preloadFile(await this.options.pack, 'runtime.pck')]);
    // Audio worklets exist only in secure contexts; elsewhere the game plays without its effects.
    await engine.start({
      args: ['--main-pack', 'runtime.pck', ...(isSecureContext ? [] : ['--audio-driver', 'Dummy'])],
    });
  }

  private receive(message: EngineMessage): void {
    if (message.type === 'save') this.options.onSave(message.key, message.save);
    if (message.type === 'music') this.music.play(message.track, message.volume);
    if (message.type === 'buttons') this.onButtons?.(message.buttons);
    if (message.type === 'news') this.options.onNews?.(message.event);
    if (message.type === 'answer') this.waiting.get(message.id)?.resolve(message.result);
    if (message.type === 'refusal') this.waiting.get(message.id)?.reject(new Error(message.message));
    if ('id' in message) this.waiting.delete(message.id);
  }

  private fail(failure: Failure): void {
    this.hasGame = false;
    this.music.play('', 0);
    showFailure(failure);
    this.options.onFailure(failure);
  }
}
