import type { Store } from '../library/store.ts';
import type { Scores } from './rank.ts';

/** Below this cosine a text has nothing to do with the search. */
const LEAST_LIKENESS = 0.3;
const MOST_NEAR = 30;

/** Each has a `vector` and the `embedder` that made it, and goes with the game's row or the fact. */
const SOURCES = {
  games: { table: 'game_vectors', texts: 'SELECT row, description AS text FROM search_texts' },
  facts: { table: 'fact_vectors', texts: 'SELECT id AS row, text FROM facts WHERE until IS NULL' },
} as const;

export interface Embeddable {
  row: number;
  text: string;
}

interface Held {
  row: number;
  vector: Int8Array;
  length: number;
}

/** The embeddings of games, or of facts. */
export class Vectors {
  readonly #store: Store;
  readonly #source: (typeof SOURCES)[keyof typeof SOURCES];
  #held: { embedder: string; byRow: Map<number, Held> } | undefined;

  constructor(store: Store, source: keyof typeof SOURCES) {
    this.#store = store;
    this.#source = SOURCES[source];
  }

  /** The newest first. */
  missing(embedder: string, limit: number): Embeddable[] {
    const { table, texts } = this.#source;
    const sql = `SELECT * FROM (${texts}) AS wanted
      WHERE NOT EXISTS (SELECT 1 FROM ${table} WHERE row = wanted.row AND embedder = ?) ORDER BY row DESC LIMIT ?`;
    return this.#store.all(sql, embedder, limit);
  }

  /** What was changed or forgotten while its vector was being made gets none. */
  keep(embedder: string, row: number, vector: Int8Array): void {
    const { table, texts } = this.#source;
    const sql = `INSERT OR REPLACE INTO ${table} SELECT row, ?, ? FROM (${texts}) WHERE row = ?`;
    this.#store.run(sql, embedder, new Uint8Array(vector.buffer), row);
  }

  /** The stored vectors. Only those that are new since the last call are read. */
  load(embedder: string): Held[] {
    const { table } = this.#source;
    const before = this.#held?.embedder === embedder ? this.#held.byRow : new Map<number, Held>();
    const rows = this.#store.column<number>(`SELECT row FROM ${table} WHERE embedder = ?`, embedder);
    const sql = `SELECT row, vector FROM ${table} WHERE row IN (SELECT value FROM json_each(?))`;
    const fresh = JSON.stringify(rows.filter((row) => !before.has(row)));
    for (const { row, vector: bytes } of this.#store.all<{ row: number; vector: Uint8Array }>(sql, fresh)) {
      const vector = new Int8Array(bytes);
      before.set(row, { row, vector, length: Math.sqrt(dot(vector, vector)) });
    }
    const held = rows.flatMap((row) => before.get(row) ?? []);
    this.#held = {
      embedder,
      byRow: held.length < before.size ? new Map(held.map((each) => [each.row, each])) : before,
    };
    return held;
  }
}

/** The few that are most like the search, by cosine. */
export function nearest(held: readonly Held[], asked: Int8Array): Scores {
  const askedLength = Math.sqrt(dot(asked, asked));
  const near: [number, number][] = [];
  for (const { row, vector, length } of held) {
    const likeness = vector.length === asked.length ? dot(vector, asked) / (length * askedLength) : 0;
    if (likeness >= LEAST_LIKENESS) near.push([row, likeness]);
  }
  return new Map(near.sort(([, one], [, other]) => other - one).slice(0, MOST_NEAR));
}

function dot(one: Int8Array, other: Int8Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] as number) * (other[at] as number);
  return sum;
}
