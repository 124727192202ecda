import { setImmediate } from 'node:timers/promises';
import { PlayseedError } from '../errors.ts';
import type { View } from '../schema/shelf.ts';
import type { Card, Games } from './games.ts';
import { type Progress, readProgress } from './progress.ts';
import { MATCHES_TERMS, searchTerms } from './search.ts';
import type { Store } from './store.ts';

const DELETED_AT_ONCE = 20;

const LAST_CHANGED = 'example, recency DESC';
const VIEWS: Record<View, { holds: string; order: string }> = {
  all: { holds: 'binned_at IS NULL', order: LAST_CHANGED },
  playing: { holds: 'binned_at IS NULL AND paused_at IS NOT NULL', order: 'paused_at DESC, recency DESC' },
  favourites: { holds: 'binned_at IS NULL AND favourite', order: LAST_CHANGED },
  bin: { holds: 'binned_at IS NOT NULL', order: 'binned_at DESC, recency DESC' },
};

export interface ShelfCard extends Card {
  favourite: boolean;
  example: boolean;
  /** `levels` is how many the game has now, which may not be as many as were played. */
  progress: (Progress & { levels: number }) | null;
}

export interface ShelfQuery {
  view: View;
  search: string;
  offset: number;
  limit: number;
}

export interface ShelfPage {
  cards: ShelfCard[];
  /** How many games of the view match the search. */
  total: number;
  /** How many each view holds, whatever the search. */
  counts: Record<View, number>;
}

/** How the maker keeps their games: favourites, what is being played, and the bin. */
export class Shelf {
  readonly #store: Store;
  readonly #games: Games;

  constructor(store: Store, games: Games) {
    this.#store = store;
    this.#games = games;
  }

  page({ view, search, offset, limit }: ShelfQuery): ShelfPage {
    const { holds, order } = VIEWS[view];
    const terms = searchTerms(search);
    const [matches, values] = terms.length > 0 ? [MATCHES_TERMS, [JSON.stringify(terms)]] : ['TRUE', []];
    const sql = `SELECT id FROM games WHERE ${holds} AND ${matches} ORDER BY ${order}`;
    const found = this.#store.column<string>(sql, ...values);
    const cards = this.#games.cardsOf(found.slice(offset, offset + limit)).map((card) => this.#completed(card));
    return { cards, total: found.length, counts: this.#counts() };
  }

  setFavourite(id: string, favourite: boolean): void {
    this.#games.currentNumber(id);
    this.#store.run('UPDATE games SET favourite = ? WHERE id = ?', Number(favourite), id);
  }

  /** Nothing else changes, so a game comes out of the bin whole, and to its old place. */
  setBinned(id: string, binned: boolean): void {
    this.#games.currentNumber(id);
    this.#store.run('UPDATE games SET binned_at = ? WHERE id = ?', binned ? Date.now() : null, id);
  }

  /** For good, with all its versions, pictures and progress. */
  delete(id: string): void {
    this.#games.currentNumber(id);
    if (this.#deleteBinned([id]) === 0) {
      throw new PlayseedError('bad-input', `The game "${id}" is not in the bin, so it was not deleted.`);
    }
  }

  /** Deletes what is in the bin now, a few at a time so that the studio keeps answering. Returns how many. */
  async emptyBin(): Promise<number> {
    const binned = this.#store.column<string>(`SELECT id FROM games WHERE ${VIEWS.bin.holds}`);
    let deleted = 0;
    while (binned.length > 0) {
      deleted += this.#deleteBinned(binned.splice(0, DELETED_AT_ONCE));
      await setImmediate();
    }
    return deleted;
  }

  #deleteBinned(ids: string[]): number {
    const sql = `DELETE FROM games WHERE id IN (SELECT value FROM json_each(?)) AND ${VIEWS.bin.holds} RETURNING id`;
    return this.#store.column(sql, JSON.stringify(ids)).length;
  }

  #counts(): ShelfPage['counts'] {
    const columns = Object.entries(VIEWS).map(([view, { holds }]) => `count(*) FILTER (WHERE ${holds}) AS "${view}"`);
    return this.#store.get(`SELECT ${columns.join()} FROM games`) as ShelfPage['counts'];
  }

  #completed(card: Card): ShelfCard {
    const row = this.#store.get<{ favourite: number; example: number; save: string | null; levels: number | null }>(
      `SELECT favourite, example, save,
         iif(save IS NULL, NULL, (
           SELECT iif(json_valid(game), json_array_length(game, '$.levels'), NULL) FROM versions
           WHERE versions.game_id = id AND number = current_version
         )) AS levels
       FROM games LEFT JOIN play_saves ON game_id = id WHERE id = ?`,
      card.id,
    );
    const progress = row?.save ? readProgress(row.save) : null;
    return {
      ...card,
      favourite: row?.favourite === 1,
      example: row?.example === 1,
      progress: progress && fitted(progress, row?.levels ?? 1),
    };
  }
}

/** As the runtime does with a save from before levels were taken away. */
function fitted({ level, stars, ...rest }: Progress, levels: number): ShelfCard['progress'] {
  return { ...rest, levels, level: level && Math.min(level, levels), stars: stars.slice(0, levels) };
}
