import { verdictKey } from '../godot/playtest.ts';
import type { Check, Events } from './events.ts';
import { describeFailure } from './failure.ts';
import type { Studio } from './studio.ts';

interface Run {
  id: string;
  key: string;
  controller: AbortController;
}

/** Has the bot play one game at a time in the background, and announces what comes of it. */
export class Checker {
  readonly #studio: Studio;
  readonly #events: Events;
  readonly #unfinished = new Set<Promise<void>>();
  #current: Run | undefined;

  constructor(studio: Studio, events: Events) {
    this.#studio = studio;
    this.#events = events;
  }

  /** Announces a stored win at once. Anything else is played again, unless the same play is being checked already. */
  start(id: string): void {
    const key = verdictKey(this.#studio.game(id));
    if (this.#studio.library.verdict(key)?.won) {
      this.#announce(id, { state: 'won' });
      return;
    }
    if (this.#current?.id !== id || this.#current.key !== key) {
      this.cancel();
      this.#current = { id, key, controller: new AbortController() };
      const work = this.#finish(this.#current).finally(() => this.#unfinished.delete(work));
      this.#unfinished.add(work);
    }
    this.#announce(id, { state: 'checking' });
  }

  /** Stops the running check; with `id`, only if it is of that game. */
  cancel(id?: string): void {
    const run = this.#current;
    if (!run || (id !== undefined && run.id !== id)) return;
    this.#current = undefined;
    run.controller.abort();
    this.#announce(run.id, { state: 'cancelled' });
  }

  /** Resolves once no engine is left running. */
  async close(): Promise<void> {
    this.cancel();
    await Promise.all(this.#unfinished);
  }

  async #finish(run: Run): Promise<void> {
    const check = await this.#play(run);
    if (this.#current !== run) return;
    this.#current = undefined;
    this.#announce(run.id, check);
  }

  async #play({ id, controller }: Run): Promise<Check> {
    try {
      const result = await this.#studio.playtest(id, { signal: controller.signal });
      if (!result.verdict) return { state: 'not-run', reason: result.reason };
      return { state: result.verdict.won ? 'won' : 'failed' };
    } catch (error) {
      return { state: 'not-run', reason: describeFailure(error).message };
    }
  }

  #announce(id: string, check: Check): void {
    this.#events.publish({ type: 'check', id, check });
  }
}
