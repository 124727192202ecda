import { setTimeout as sleep } from 'node:timers/promises';
import type { Library } from '../library/library.ts';
import { localOllama } from '../model/choice.ts';
import type { Models } from '../model/models.ts';
import { readStored } from '../read-stored.ts';
import { Embedder, embed, findEmbedder } from './embedder.ts';
import { Vectors } from './vectors.ts';

const EMBEDDED_AT_ONCE = 16;
const LOOK_AGAIN_MS = 5 * 60_000;

/** The optional third way to search. Without a local Ollama that has a model for it, nothing here does anything. */
export class Embeddings {
  readonly games: Vectors;
  readonly facts: Vectors;
  readonly #library: Library;
  readonly #models: Models;
  readonly #closing = new AbortController();
  #looked: { address: string; at: number } | undefined;
  #last: { what: string; vector: Int8Array } | undefined;
  #isAsking = false;

  constructor(library: Library, models: Models) {
    this.#library = library;
    this.#models = models;
    this.games = new Vectors(library.store, 'games');
    this.facts = new Vectors(library.store, 'facts');
  }

  /** The one that was last found, so that a search never waits to look for it. */
  embedder(): Embedder | undefined {
    const kept = readStored(Embedder, () => this.#library.setting('embedder'));
    return kept && kept.address === localOllama(this.#models.choice()) ? kept : undefined;
  }

  /** Embeds a few of the games, and with `withFacts` of the facts, that have no vector. Returns how many. */
  async step(withFacts: boolean): Promise<number> {
    await this.#look();
    const embedder = this.embedder();
    if (!embedder) return 0;
    for (const vectors of withFacts ? [this.facts, this.games] : [this.games]) {
      const missing = vectors.missing(embedder.key, EMBEDDED_AT_ONCE);
      if (missing.length === 0) continue;
      const made = await embed(
        embedder,
        missing.map(({ text }) => text),
        this.#closing.signal,
      );
      this.#library.store.transaction(() => {
        for (const [at, { row }] of missing.entries()) vectors.keep(embedder.key, row, made[at] as Int8Array);
      });
      return missing.length;
    }
    // So that the first search need not read them.
    this.games.load(embedder.key);
    return 0;
  }

  /** Undefined if it fails or is late. A late call carries on, which loads the model, and no search queues behind it. */
  async vectorOf(embedder: Embedder, search: string, waitMs: number): Promise<Int8Array | undefined> {
    const what = `${embedder.key} ${search}`;
    if (this.#last?.what === what) return this.#last.vector;
    if (this.#isAsking) return undefined;
    this.#isAsking = true;
    const asking = embed(embedder, [search], this.#closing.signal)
      .catch(() => [])
      .then(([vector]) => {
        this.#isAsking = false;
        this.#last = vector && { what, vector };
        return vector;
      });
    return Promise.race([asking, sleep(Math.max(waitMs, 0), undefined, { ref: false })]);
  }

  close(): void {
    this.#closing.abort();
  }

  async #look(): Promise<void> {
    const address = localOllama(this.#models.choice());
    if (!address || (this.#looked?.address === address && Date.now() - this.#looked.at < LOOK_AGAIN_MS)) return;
    this.#looked = { address, at: Date.now() };
    const found = await findEmbedder(address, this.#closing.signal);
    this.#library.keepSetting('embedder', JSON.stringify(found ?? null));
  }
}
