import { z } from 'zod';
import type { Store } from '../library/store.ts';
import { withoutTellings } from '../memory/tellings.ts';
import { readStored } from '../read-stored.ts';
import { Art } from '../schema/vocabulary.ts';
import { indexWords } from './terms.ts';
import { trait, traitsOfArt } from './traits.ts';

/** Few enough that neither the studio nor another writer is kept waiting. */
const INDEXED_AT_ONCE = 50;

const Parts = z.tuple([
  z.string(),
  z.number(),
  z.object({ place: z.string(), season: z.string(), palette: z.string() }),
  z.array(z.object({ role: z.string(), name: z.string(), art: Art })),
]);

interface Unindexed {
  id: string;
  title: string;
  sentence: string;
  isShaped: number;
  parts: string | null;
}

export interface IndexedGame {
  row: number;
  id: string;
  version: number;
  title: string;
}

/**
 * The current version of every game, as words and traits. Triggers drop a game's row when it changes or goes, whichever
 * program does that, and rows are added here, so that saving a game never waits for the index.
 */
export class GameIndex {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get size(): number {
    return Number(this.#store.column('SELECT count(*) FROM search_games')[0]);
  }

  /** Indexes a few of the games that are missing. False if none was. */
  step(): boolean {
    const sql = 'SELECT (SELECT count(*) FROM games) > (SELECT count(*) FROM search_games)';
    if (!this.#store.column(sql)[0]) return false;
    return this.#store.transaction(() => {
      const missing = this.#store.all<Unindexed>(
        `SELECT id, title, (SELECT words FROM versions WHERE game_id = id AND number = 1) AS sentence,
           EXISTS (SELECT 1 FROM fact_uses WHERE game_id = id AND version = 1) AS isShaped,
           iif(json_valid(game), json_extract(game, '$.kind', '$.difficulty', '$.look', '$.cast'), NULL) AS parts
         FROM (
           SELECT id, current_version, recency FROM games
           WHERE NOT EXISTS (SELECT 1 FROM search_games WHERE game_id = games.id) ORDER BY recency LIMIT ?
         ) LEFT JOIN versions ON game_id = id AND number = current_version ORDER BY recency`,
        INDEXED_AT_ONCE,
      );
      for (const game of missing) this.#add(game);
      return missing.length > 0;
    });
  }

  rowsTitled(search: string): number[] {
    return this.#store.column(
      `SELECT row FROM search_games WHERE title_words = ? AND title_words <> ''`,
      indexWords(search),
    );
  }

  /** Those of the rows whose games meet the condition, in the same order. */
  games(rows: readonly number[], condition: string, limit = -1): IndexedGame[] {
    return this.#store.all<IndexedGame>(
      `SELECT row, games.id, current_version AS version, title
       FROM json_each(?) AS wanted CROSS JOIN search_games ON row = wanted.value CROSS JOIN games ON games.id = game_id
       WHERE ${condition} LIMIT ?`,
      JSON.stringify(rows),
      limit,
    );
  }

  /** A game that cannot be read is still found by its title and sentence. */
  #add({ id, title: stored, sentence: said, isShaped, parts }: Unindexed): void {
    const title = stored ?? '';
    // "Miso's brother in space" gives a fact away to whoever can search for its words.
    const [sentence, secret] = isShaped ? ['', withoutTellings(said ?? '')] : [said ?? '', ''];
    const [kind = '', difficulty = 0, look, members = []] = readStored(Parts, () => parts ?? undefined) ?? [];
    const cast = members.filter(({ role }) => role !== 'fixture');
    const traits = [
      ...Object.entries({ kind, difficulty, ...look }).map(([field, value]) => trait(field, value)),
      ...cast.flatMap(({ role, art }) => traitsOfArt(art, role === 'hero')),
    ];
    const names = cast.map(({ name }) => name).join(', ');
    const setting = look ? `A ${kind} game: ${look.place}, ${look.season}, ${look.palette}.` : '';
    const description = `${title}. ${sentence}. ${setting} ${names}`;
    this.#store.insert('search_games', { game_id: id, title, title_words: indexWords(title) });
    const [row = 0] = this.#store.column<number>('SELECT last_insert_rowid()');
    this.#store.insert('search_texts', { row, description });
    this.#store.insert('search_words', {
      rowid: row,
      title: indexWords(title),
      words: indexWords(`${sentence} ${names}`),
      private: indexWords(secret),
      traits: [...new Set(traits)].join(' '),
    });
  }
}
