import { PlayseedError } from '../errors.ts';
import type { Store } from '../library/store.ts';
import { readStored } from '../read-stored.ts';
import { type Audience, Belief, type Fact, type GameMention, type Standing } from '../schema/memory.ts';
import { nameKey, slotOf } from './slots.ts';
import { lineOf } from './wording.ts';

export interface FactRow {
  id: number;
  type: string;
  slot: string;
  since: number;
  until: number | null;
  shareable: number;
  standing: Standing | null;
  game_id: string | null;
  words: string;
  text: string;
  belief: string;
}

export interface Origin {
  words: string;
  gameId: string | null;
}

/** The table of facts as one audience sees it. Nothing that shows or uses a fact reads the table in any other way. */
export class Facts {
  readonly audience: Audience;
  readonly #store: Store;
  readonly #visible: string;
  /** Every sentence reads them all, and checking a drawing is slow. */
  readonly #beliefs = new Map<string, Belief>();

  constructor(store: Store, audience: Audience) {
    this.audience = audience;
    this.#store = store;
    this.#visible = audience === 'maker' ? 'TRUE' : 'shareable';
  }

  /** Closed ones too. Like every list here, the oldest first. */
  all(): Fact[] {
    return this.#where('TRUE');
  }

  open(): Fact[] {
    return this.#where('until IS NULL');
  }

  get(id: number): Fact {
    const [fact] = this.#where('id = ?', id);
    if (!fact) throw new PlayseedError('not-found', `Nothing is remembered under the number ${id}.`);
    return fact;
  }

  /** What was believed just before a moment. */
  heldAt(time: number): Fact[] {
    return this.#where('since <= ? AND (until IS NULL OR until > ?)', time, time);
  }

  /** What shaped a version of a game, or any that it grew from. */
  usedBy(gameId: string, version: number): Fact[] {
    const used = `WITH RECURSIVE line (version) AS (
        SELECT ? UNION SELECT parent FROM line JOIN versions ON game_id = ? AND number = version
      ) SELECT fact_id FROM fact_uses JOIN line USING (version) WHERE game_id = ?`;
    const isShaped = this.#store.get('SELECT 1 FROM fact_uses WHERE game_id = ?', gameId);
    return isShaped ? this.#where(`id IN (${used})`, version, gameId, gameId) : [];
  }

  /** Whether any of a game's versions rests on a fact that is private or forgotten, or taught a private correction. */
  isPrivatelyShaped(gameId: string): boolean {
    const sql =
      'SELECT 1 FROM fact_uses LEFT JOIN facts ON id = fact_id WHERE fact_uses.game_id = ? AND shareable IS NOT 1';
    const fixed = 'SELECT 1 FROM fact_fixes JOIN facts ON id = fact_id WHERE fact_fixes.game_id = ? AND NOT shareable';
    return this.#store.get(`${sql} UNION ALL ${fixed}`, gameId, gameId) !== undefined;
  }

  /** The games that each fact shaped, or for `fact_fixes` that confirm it, the latest first. */
  gamesOf(table: 'fact_uses' | 'fact_fixes'): Map<number, GameMention[]> {
    const rows = this.#store.all<GameMention & { fact: number }>(
      `SELECT fact_id AS fact, game_id AS id, min(version) AS version, title
       FROM ${table} JOIN games ON games.id = game_id
         JOIN (SELECT game_id AS owner, number, title FROM versions) ON owner = game_id AND number = current_version
       GROUP BY fact_id, game_id ORDER BY recency DESC`,
    );
    const byFact = Map.groupBy(rows, ({ fact }) => fact);
    return new Map([...byFact].map(([id, games]) => [id, games.map(({ fact, ...game }) => game)]));
  }

  /** Closes whatever it replaces. Undefined if that was already believed. What comes from outside is no secret from it. */
  add(belief: Belief, origin: Origin): Fact | undefined {
    return this.#store.transaction(() => {
      const rivals = this.#where('slot = ? AND until IS NULL', slotOf(belief));
      const said = JSON.stringify(Belief.parse(belief));
      if (rivals.length > 0 && rivals.every((rival) => JSON.stringify(rival.belief) === said)) return undefined;
      const now = Date.now();
      for (const { id } of rivals) this.close(id, now);
      return this.insert(belief, origin, now);
    });
  }

  insert(belief: Belief, { words, gameId }: Origin, since = Date.now()): Fact {
    this.#store.insert('facts', {
      type: belief.type,
      slot: slotOf(belief),
      since,
      shareable: Number(this.audience === 'outside'),
      standing: belief.type === 'correction' ? 'new' : null,
      game_id: gameId,
      words,
      text: searchTextOf(belief),
      belief: JSON.stringify(Belief.parse(belief)),
    });
    return this.get(Number(this.#store.column('SELECT last_insert_rowid()')[0]));
  }

  close(id: number, time = Date.now()): void {
    this.#store.run('UPDATE facts SET until = ? WHERE id = ? AND until IS NULL', time, id);
  }

  noteUses(ids: readonly number[], gameId: string, version: number): void {
    if (ids.length === 0) return;
    // One may have been forgotten while the game was being made.
    const sql = `INSERT OR IGNORE INTO fact_uses SELECT ?, ?, id FROM facts WHERE id IN (SELECT value FROM json_each(?))`;
    this.#store.run(sql, gameId, version, JSON.stringify(ids));
  }

  /** With an open fact go the older ones that it closed, and with a character the links that name it. Returns how many. */
  forget(id: number): number {
    const { belief, until } = this.get(id);
    if (until !== null) return this.#erase([id]);
    const names = (other: Belief): boolean =>
      belief.type === 'character' &&
      other.type === 'link' &&
      [other.name, other.of ?? ''].some((name) => nameKey(name) === nameKey(belief.name));
    const gone = this.all().filter((other) => slotOf(other.belief) === slotOf(belief) || names(other.belief));
    return this.#erase(gone.map((fact) => fact.id));
  }

  forgetAll(): number {
    return this.#erase(this.#store.column<number>(`SELECT id FROM facts WHERE ${this.#visible}`));
  }

  #erase(ids: number[]): number {
    this.#store.erase('DELETE FROM facts WHERE id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
    this.#beliefs.clear();
    // The log still holds the pages as they were.
    this.#store.get('PRAGMA wal_checkpoint(TRUNCATE)');
    return ids.length;
  }

  /** A damaged row is left out, and does not hide the others. */
  #where(condition: string, ...values: (string | number)[]): Fact[] {
    const sql = `SELECT * FROM facts WHERE ${this.#visible} AND ${condition} ORDER BY since, id`;
    return this.#store.all<FactRow>(sql, ...values).flatMap((row) => {
      const belief = this.#beliefs.get(row.belief) ?? readStored(Belief, () => row.belief);
      if (!belief) return [];
      this.#beliefs.set(row.belief, belief);
      return {
        id: row.id,
        belief,
        // One sentence may have told of private things too.
        words: this.audience === 'maker' ? row.words : '',
        gameId: row.game_id,
        since: new Date(row.since).toISOString(),
        until: row.until === null ? null : new Date(row.until).toISOString(),
        shareable: row.shareable === 1,
        standing: row.standing,
      };
    });
  }
}

export function searchTextOf(belief: Belief): string {
  return `${lineOf(belief, 'en')}\n${lineOf(belief, 'vi')}`;
}
