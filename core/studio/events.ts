import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { ModelStatus } from '../model/models.ts';
import type { Proposal } from './tuner.ts';

/** How far a bot has got with proving that a game can be won. */
export type Check =
  { state: 'checking' | 'repairing' | 'won' | 'failed' | 'cancelled' } | { state: 'not-run'; reason: string };

/** What the tuner would change. Nothing is changed until it is accepted. */
export type Offer = Pick<Proposal, 'aim' | 'changes'>;

export type StudioEvent =
  /** The first event of every stream. Whatever happened before it was missed. */
  | { type: 'connected' }
  | { type: 'check'; id: string; check: Check }
  | { type: 'offer'; id: string; offer: Offer }
  | { type: 'model'; status: ModelStatus }
  | { type: 'export'; id: string; stage: 'packing' | 'writing' };

/** The one stream of news from the studio to its windows. */
export class Events {
  readonly #listeners = new Set<{ send(event: StudioEvent): void; end(): void }>();
  readonly #onDeserted: () => void;

  /** `onDeserted` is called whenever the last stream ends. */
  constructor(onDeserted: () => void = () => {}) {
    this.#onDeserted = onDeserted;
  }

  publish(event: StudioEvent): void {
    for (const listener of this.#listeners) listener.send(event);
  }

  stream(context: Context): Response {
    return streamSSE(context, async (stream) => {
      const { promise: ended, resolve: end } = Promise.withResolvers<void>();
      const listener = { send: (event: StudioEvent) => void stream.writeSSE({ data: JSON.stringify(event) }), end };
      // Fires when the response's body is cancelled. Under Electron the request's signal never does.
      stream.onAbort(end);
      this.#listeners.add(listener);
      listener.send({ type: 'connected' });
      await ended;
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#onDeserted();
    });
  }

  close(): void {
    for (const listener of this.#listeners) listener.end();
  }
}
