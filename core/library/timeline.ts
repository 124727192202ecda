import { mergeChanges } from '../edit/changes.ts';
import { PlayseedError } from '../errors.ts';
import type { KindName } from '../schema/brief.ts';
import type { Change } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Portrait } from '../summary.ts';
import type { Store } from './store.ts';

const ENTRIES_A_PAGE = 50;

/** What the history shows of a version. It never changes. */
export interface Entry {
  number: number;
  parent: number | null;
  /** Milliseconds since 1970. */
  at: number;
  /** `model` is its reading of the first sentence. */
  by: 'maker' | 'tuner' | 'model';
  words: string;
  title: string;
  kind: KindName;
  changes: Change[];
  /** Without the pixels of a maker's pictures, which every version would repeat. */
  portraits: Portrait[];
}

type EntryRow = Pick<Entry, 'number' | 'parent' | 'at' | 'words' | 'title'> & {
  isReading: number;
  changes: string;
  parts: string;
};

/** What a version names comes first among its changes, and the Game records who chose that. */
export function isTuners(words: string, [first]: readonly Change[], setBy: Game['setBy']): boolean {
  return words === '' && first !== undefined && setBy[first.what] === 'tuner';
}

/** A game's versions as a tree, read without checking any Game. */
export class Timeline {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The newest page of those between the two numbers, the newest first. */
  entries(id: string, after = 0, before = Number.MAX_SAFE_INTEGER): Entry[] {
    return this.#store
      .all<EntryRow>(
        `SELECT number, parent, created_at AS at, words, title, changes,
           parent IS NOT NULL AND read_by = 'model' AND edits = '[]'
             AND words = (SELECT words FROM versions AS first WHERE first.game_id = versions.game_id AND number = 1)
             AS isReading,
           json_extract(game, '$.kind', '$.cast', '$.setBy') AS parts
         FROM versions WHERE game_id = ? AND number > ? AND number < ? ORDER BY number DESC LIMIT ?`,
        id,
        after,
        before,
        ENTRIES_A_PAGE,
      )
      .map(toEntry);
  }

  /** The version and all that it grew from, the first version first. */
  line(id: string, number: number): number[] {
    const line = this.#store.all<{ number: number }>(
      `WITH RECURSIVE line (number, parent) AS (
         SELECT number, parent FROM versions WHERE game_id = ? AND number = ?
         UNION ALL SELECT versions.number, versions.parent FROM line
           JOIN versions ON versions.game_id = ? AND versions.number = line.parent
       )
       SELECT number FROM line ORDER BY number`,
      id,
      number,
      id,
    );
    if (line.length === 0) throw new PlayseedError('not-found', `The game "${id}" has no version ${number}.`);
    return line.map((row) => row.number);
  }

  /** The versions that redo would pass through from this one: the way last followed, or else the newest. */
  ahead(id: string, number: number): number[] {
    const grown = new Set([number]);
    const later = this.#store.all<{ number: number; parent: number }>(
      'SELECT number, parent FROM versions WHERE game_id = ? AND number > ? ORDER BY number',
      id,
      number,
    );
    for (const row of later) if (grown.has(row.parent)) grown.add(row.number);
    const tip =
      this.#store.get<{ version: number }>('SELECT version FROM redo_tips WHERE game_id = ?', id)?.version ?? 0;
    const end = tip > number && grown.has(tip) ? tip : Math.max(...grown);
    return end === number ? [] : this.line(id, end).filter((each) => each > number);
  }

  hasChild(id: string, number: number): boolean {
    const sql = 'SELECT 1 FROM versions WHERE game_id = ? AND number > ? AND parent = ?';
    return this.#store.get(sql, id, number, number) !== undefined;
  }

  /** Every change on the way from one version to another: taken back to where their lines meet, then made. */
  changesBetween(id: string, from: number, to: number): Change[] {
    const [left, reached] = [this.line(id, from), this.line(id, to)];
    const only = (line: number[], other: number[]): Change[] =>
      this.#store
        .all<{ changes: string }>(
          'SELECT changes FROM versions WHERE game_id = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number',
          id,
          JSON.stringify(line.filter((number) => !other.includes(number))),
        )
        .flatMap((row) => JSON.parse(row.changes));
    return mergeChanges([...mergeChanges(only(left, reached)).map(reversed), ...only(reached, left)]);
  }

  /** Remembers the line that was left, for redo to follow, unless the version reached is on another. */
  noteMove(id: string, left: number, reached: number): void {
    const end = this.ahead(id, left).at(-1) ?? left;
    const tip = this.line(id, end).includes(reached) ? end : (this.ahead(id, reached).at(-1) ?? reached);
    this.#store.run('INSERT OR REPLACE INTO redo_tips (game_id, version) VALUES (?, ?)', id, tip);
  }
}

function reversed({ what, from, to }: Change): Change {
  return { what, from: to, to: from };
}

function toEntry({ isReading, parts, ...row }: EntryRow): Entry {
  const [kind, cast, setBy]: [KindName, Game['cast'], Game['setBy']] = JSON.parse(parts);
  const changes: Change[] = JSON.parse(row.changes);
  const author = isTuners(row.words, changes, setBy) ? 'tuner' : 'maker';
  return {
    ...row,
    by: isReading ? 'model' : author,
    kind,
    changes,
    portraits: cast
      .filter(({ role }) => role !== 'fixture')
      .map(({ id, role, name, art: { own, ...art } }) => ({ id, role, name, art })),
  };
}
