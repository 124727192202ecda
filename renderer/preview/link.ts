import type { PreviewCalls, PreviewEvent } from '../../core/schema/preview.ts';

export type PreviewNews = Exclude<PreviewEvent, { type: 'answer' | 'refusal' }>;

/** Calls to the preview's page, as promises. It hears only that frame, on that origin. */
export class PreviewLink {
  readonly frame: HTMLIFrameElement;
  readonly #origin: string;
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #lastId = 0;

  constructor(frame: HTMLIFrameElement, origin: string, onNews: (news: PreviewNews) => void, signal?: AbortSignal) {
    this.frame = frame;
    this.#origin = origin;
    window.addEventListener(
      'message',
      ({ source, origin: from, data }: MessageEvent<PreviewEvent>) => {
        if (source !== frame.contentWindow || from !== origin) return;
        if (data.type === 'answer') this.#waiting.get(data.id)?.resolve(data.result);
        else if (data.type === 'refusal') this.#waiting.get(data.id)?.reject(new Error(data.message));
        else {
          if (data.type === 'ready' || data.type === 'failed') this.#abandonCalls();
          onNews(data);
        }
      },
      { signal },
    );
    // Only now that someone is listening for its `ready`.
    this.startEngine();
  }

  startEngine(): void {
    this.frame.src = `${this.#origin}/`;
  }

  async call<Call extends keyof PreviewCalls>(
    call: Call,
    request: PreviewCalls[Call]['request'],
  ): Promise<PreviewCalls[Call]['result']> {
    const id = ++this.#lastId;
    // A Bundle is megabytes, so it is moved and not copied.
    const handedOver = 'bundle' in request ? [request.bundle.buffer] : [];
    try {
      const result = await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.frame.contentWindow?.postMessage({ id, call, ...request }, this.#origin, handedOver);
      });
      return result as PreviewCalls[Call]['result'];
    } finally {
      this.#waiting.delete(id);
    }
  }

  /** The engine that was asked is gone, and will never answer. */
  #abandonCalls(): void {
    for (const { reject } of this.#waiting.values()) reject(new Error('The game engine stopped.'));
  }
}
