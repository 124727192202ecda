import { randomInt, randomUUID } from 'node:crypto';
import { PlayseedError } from '../errors.ts';
import type { Art, Note } from '../schema/vocabulary.ts';
import { describeGame } from '../summary.ts';
import { foldForSearch, gamesMatching } from './search.ts';
import type { Store } from './store.ts';
import { isTuners } from './timeline.ts';
import { fromRow, toRow, type Version, type VersionContent, type VersionRow } from './version.ts';

/** No vowels, so an id never spells a word, and nothing that is easily misread. */
const ID_LETTERS = '23456789bcdfghjkmnpqrstvwxz';
const ID_LENGTH = 6;
const ID = new RegExp(`^[${ID_LETTERS}]{${ID_LENGTH}}$`);
const NEXT_RECENCY = '(SELECT coalesce(max(recency), 0) + 1 FROM games)';

/** The games that a listing shows. */
export const LISTED = 'binned_at IS NULL AND example = 0';

/** What the save browser shows of a game, without reading the Game. */
export interface Card {
  id: string;
  version: number;
  title: string;
  sentence: string;
  /** Null in a game without a hero. */
  hero: Art | null;
  played: boolean;
  /** Whether a thumbnail was captured for this version. */
  captured: boolean;
}

type CardRow = Omit<Card, 'hero' | 'played' | 'captured'> & { hero: string; played: number; captured: number };

/** Games, each a chain of versions that are never changed once written. */
export class Games {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  create(content: VersionContent): Version {
    return this.#store.transaction(() => {
      const gameId = this.enrol(1);
      return this.#insert({ ...content, gameId, number: 1, parent: null }, content.words);
    });
  }

  /** A new game with the whole history and its pictures, and none of the progress. Returns its id. */
  duplicate(id: string): string {
    return this.#store.transaction(() => {
      const copy = this.enrol(this.currentNumber(id));
      for (const table of ['versions', 'thumbnails', 'posters', 'fact_uses']) {
        const columns = this.#store.column(`SELECT name FROM pragma_table_info(?) WHERE name <> 'game_id'`, table);
        this.#store.run(
          `INSERT INTO ${table} (game_id, ${columns}) SELECT ?, ${columns} FROM ${table} WHERE game_id = ?`,
          copy,
          id,
        );
      }
      return copy;
    });
  }

  /** Gives a game its place in the library, under `wantedId` if that is free. Its versions follow in the same transaction. */
  enrol(current: number, identity: string = randomUUID(), wantedId = randomId()): string {
    let id = wantedId;
    while (!ID.test(id) || this.#store.get('SELECT 1 FROM games WHERE id = ?', id)) id = randomId();
    const sql = `INSERT INTO games (id, identity, current_version, recency) VALUES (?, ?, ?, ${NEXT_RECENCY})`;
    this.#store.run(sql, id, identity, current);
    return id;
  }

  /** Adds a version after `parent` and makes it the current one. */
  append(parent: Version, content: VersionContent): Version {
    const { gameId } = parent;
    return this.#store.transaction(() => {
      const [number = 1] = this.#store.column<number>('SELECT max(number) + 1 FROM versions WHERE game_id = ?', gameId);
      this.moveTo(gameId, number);
      // Work on a game makes it the maker's own, and must not be emptied out with the bin.
      if (!isTuners(content.words, content.changes, content.game.setBy)) {
        this.#store.run('UPDATE games SET example = 0, binned_at = NULL WHERE id = ?', gameId);
      }
      return this.#insert({ ...content, gameId, number, parent: parent.number }, this.sentence(gameId));
    });
  }

  /** The words that the game was first made from. */
  sentence(id: string): string {
    return this.#store.column<string>('SELECT words FROM versions WHERE game_id = ? AND number = 1', id)[0] ?? '';
  }

  /** The sentence that a version grew from, with the notes of the last time that it was made anew. */
  origin(id: string, number: number): { sentence: string; notes: Note[] } {
    const row = this.#store.get<{ notes: string }>(
      `WITH RECURSIVE line (number) AS (
         SELECT ? UNION SELECT parent FROM versions JOIN line USING (number) WHERE game_id = ?
       )
       SELECT notes FROM versions JOIN line USING (number)
       WHERE game_id = ? AND edits = '[]' AND words <> '' ORDER BY number DESC LIMIT 1`,
      number,
      id,
      id,
    );
    return { sentence: this.sentence(id), notes: JSON.parse(row?.notes ?? '[]') };
  }

  /** The current version, unless `number` names another. */
  version(id: string, number?: number): Version {
    const current = this.currentNumber(id);
    const row = this.#store.get<VersionRow>(
      'SELECT * FROM versions WHERE game_id = ? AND number = ?',
      id,
      number ?? current,
    );
    if (!row) throw new PlayseedError('not-found', `The game "${id}" has no version ${number}.`);
    return fromRow(row);
  }

  currentNumber(id: string): number {
    const row = this.#store.get<{ current_version: number }>('SELECT current_version FROM games WHERE id = ?', id);
    if (!row) throw new PlayseedError('not-found', `There is no game "${id}" in the library.`);
    return row.current_version;
  }

  /** Every version, oldest first, those that were undone included. */
  history(id: string): Version[] {
    this.currentNumber(id);
    return this.#store.all<VersionRow>('SELECT * FROM versions WHERE game_id = ? ORDER BY number', id).map(fromRow);
  }

  /** Goes back one version, or on until it is at or before `to`. */
  undo(id: string, to = Number.POSITIVE_INFINITY): Version {
    return this.#store.transaction(() => {
      const { parent } = this.version(id);
      if (parent === null) {
        throw new PlayseedError('bad-input', `The game "${id}" is at its first version, so there is nothing to undo.`);
      }
      let version = this.version(id, parent);
      while (version.number > to && version.parent !== null) version = this.version(id, version.parent);
      this.moveTo(id, version.number);
      return version;
    });
  }

  /** Makes a version the current one. */
  moveTo(id: string, number: number): void {
    this.#store.run(`UPDATE games SET current_version = ?, recency = ${NEXT_RECENCY} WHERE id = ?`, number, id);
  }

  /** The maker's games that hold every word of `search`, the last changed first. Examples and the bin are left out. */
  cards(search = '', limit = -1): Card[] {
    const { table, values } = gamesMatching(search);
    const sql = `SELECT id FROM ${table} WHERE ${LISTED} ORDER BY recency DESC LIMIT ?`;
    const found = this.#store.column<string>(sql, ...values, limit);
    return this.cardsOf(found);
  }

  /** In the order of `ids`. */
  cardsOf(ids: readonly string[]): Card[] {
    const rows = this.#store.all<CardRow>(
      `SELECT games.id, current.number AS version, current.title, current.hero_art AS hero,
         (SELECT words FROM versions WHERE game_id = games.id AND number = 1) AS sentence,
         EXISTS (SELECT 1 FROM play_saves WHERE game_id = games.id) AS played,
         EXISTS (SELECT 1 FROM thumbnails WHERE game_id = games.id AND version = current.number) AS captured
       FROM json_each(?) AS wanted CROSS JOIN games ON games.id = wanted.value
         JOIN versions AS current ON current.game_id = games.id AND current.number = games.current_version
       ORDER BY wanted.key`,
      JSON.stringify(ids),
    );
    return rows.map((row) => ({
      ...row,
      hero: JSON.parse(row.hero),
      played: row.played === 1,
      captured: row.captured === 1,
    }));
  }

  #insert(version: Version, sentence: string): Version {
    const { title, cast } = describeGame(version.game);
    const searchable = [title, sentence, ...cast.map((member) => member.name)].join('\n');
    this.#store.insert('versions', {
      ...toRow(version),
      created_at: Date.now(),
      title,
      hero_art: JSON.stringify(version.game.cast.find((member) => member.role === 'hero')?.art ?? null),
      search_text: foldForSearch(searchable),
    });
    return version;
  }
}

function randomId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join('');
}
