import { setImmediate } from 'node:timers/promises';
import { PlayseedError } from '../errors.ts';
import type { View } from '../schema/shelf.ts';
import type { Card, Games } from './games.ts';
import { type Progress, readProgress } from './progress.ts';
import { gamesMatching } from './search.ts';
import type { Store } from './store.ts';

const DELETED_AT_ONCE = 20;

const LAST_CHANGED = 'example, recency DESC';
export const VIEWS: Record<View, { holds: string; order: string }> = {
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
    const { table, values } = gamesMatching(search);
    // One statement, so that a search scans its index once for both the page and the total.
    const { ids, total } = this.#store.get(
      `WITH found AS ${values.length > 0 ? '' : 'NOT'} MATERIALIZED (
         SELECT id, example, recency, paused_at, binned_at FROM ${table} WHERE ${holds}
       )
       SELECT (SELECT count(*) FROM found) AS total,
         (SELECT json_group_array(id) FROM (SELECT id FROM found ORDER BY ${order} LIMIT ? OFFSET ?)) AS ids`,
      ...values,
      limit,
      offset,
    ) as { ids: string; total: number };
    return this.#pageShowing(JSON.parse(ids), total);
  }

  /** The games of a view that hold every word of `search`, in its order. */
  matching(view: View, search: string): string[] {
    const { holds, order } = VIEWS[view];
    const { table, values } = gamesMatching(search);
    return this.#store.column(`SELECT id FROM ${table} WHERE ${holds} ORDER BY ${order}`, ...values);
  }

  /** One page of games that were found already. */
  pageOf(ids: readonly string[], { offset, limit }: Pick<ShelfQuery, 'offset' | 'limit'>): ShelfPage {
    return this.#pageShowing(ids.slice(offset, offset + limit), ids.length);
  }

  /** For whatever has just written a game's play save. */
  noteProgress(id: string, playedAt: number): void {
    const version = this.#games.currentNumber(id);
    const progress = this.#readProgress(id, version);
    const sql = 'UPDATE games SET paused_at = ?, progress = ? WHERE id = ?';
    this.#store.run(sql, progress?.level ? playedAt : null, JSON.stringify({ version, progress }), id);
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
    const sql = 'DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))';
    const deleted = this.#store.column(`${sql} AND ${VIEWS.bin.holds} RETURNING id`, JSON.stringify(ids));
    // In a backup they may not have reached the bin.
    if (deleted.length > 0) this.#store.erase(sql, JSON.stringify(deleted));
    return deleted.length;
  }

  #pageShowing(ids: readonly string[], total: number): ShelfPage {
    return { cards: this.#games.cardsOf(ids).map((card) => this.#completed(card)), total, counts: this.#counts() };
  }

  #counts(): ShelfPage['counts'] {
    const columns = Object.entries(VIEWS).map(([view, { holds }]) => `count(*) FILTER (WHERE ${holds}) AS "${view}"`);
    return this.#store.get(`SELECT ${columns.join()} FROM games`) as ShelfPage['counts'];
  }

  #completed(card: Card): ShelfCard {
    const sql = 'SELECT favourite, example, progress FROM games WHERE id = ?';
    const row = this.#store.get<{ favourite: number; example: number; progress: string | null }>(sql, card.id);
    const noted = JSON.parse(row?.progress ?? '{}');
    const isStale = card.played && noted.version !== card.version;
    const progress = isStale ? this.#readProgress(card.id, card.version) : (noted.progress ?? null);
    return { ...card, favourite: row?.favourite === 1, example: row?.example === 1, progress };
  }

  #readProgress(id: string, version: number): ShelfCard['progress'] {
    const row = this.#store.get<{ save: string; levels: number | null }>(
      `SELECT save, iif(json_valid(game), json_array_length(game, '$.levels'), NULL) AS levels
       FROM play_saves JOIN versions USING (game_id) WHERE game_id = ? AND number = ?`,
      id,
      version,
    );
    const saved = row && readProgress(row.save);
    if (!saved) return null;
    // As the runtime does with a save from before levels were taken away.
    const levels = row.levels ?? 1;
    return {
      ...saved,
      levels,
      level: saved.level && Math.min(saved.level, levels),
      stars: saved.stars.slice(0, levels),
    };
  }
}
