import { join } from 'node:path';
import { PlayseedError } from '../errors.ts';
import type { Usage } from '../reread/reread.ts';
import { Ledger, type ModelRun } from '../runs/ledger.ts';
import type { Verdict } from '../schema/verdict.ts';
import { Games } from './games.ts';
import { Shelf } from './shelf.ts';
import { Store } from './store.ts';

export const LIBRARY_FILE = 'library.sqlite';
export const MAX_SAVE_BYTES = 256 * 1024;

/** Everything a maker keeps: the games, and what is known about them. */
export class Library {
  readonly games: Games;
  readonly shelf: Shelf;
  readonly ledger: Ledger;
  /** For what keeps tables of its own. */
  readonly store: Store;

  constructor(home: string) {
    this.store = new Store(join(home, LIBRARY_FILE));
    this.games = new Games(this.store);
    this.shelf = new Shelf(this.store, this.games);
    this.ledger = new Ledger(this.store);
  }

  thumbnail(id: string, version: number): Uint8Array | undefined {
    const sql = 'SELECT png FROM thumbnails WHERE game_id = ? AND version = ?';
    return this.store.get<{ png: Uint8Array }>(sql, id, version)?.png;
  }

  keepThumbnail(id: string, version: number, png: Uint8Array): void {
    this.games.version(id, version);
    this.store.run('INSERT OR REPLACE INTO thumbnails (game_id, version, png) VALUES (?, ?, ?)', id, version, png);
    this.store.run('DELETE FROM posters WHERE game_id = ? AND version = ?', id, version);
  }

  /** What stands in for a thumbnail. It is painted once, and kept until there is one. */
  async poster(id: string, version: number, paint: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const sql = 'SELECT png FROM posters WHERE game_id = ? AND version = ?';
    const kept = this.store.get<{ png: Uint8Array }>(sql, id, version);
    if (kept) return kept.png;
    const png = await paint();
    // The game may have been deleted meanwhile.
    const keep =
      'INSERT OR IGNORE INTO posters SELECT game_id, number, ? FROM versions WHERE game_id = ? AND number = ?';
    this.store.run(keep, png, id, version);
    return png;
  }

  verdict(key: string): Verdict | undefined {
    const row = this.store.get<{ verdict: string }>('SELECT verdict FROM verdicts WHERE key = ?', key);
    return row && JSON.parse(row.verdict);
  }

  keepVerdict(key: string, verdict: Verdict): void {
    this.store.run('INSERT OR REPLACE INTO verdicts (key, verdict) VALUES (?, ?)', key, JSON.stringify(verdict));
  }

  /** The player's progress, as the runtime wrote it. */
  playSave(id: string): string | null {
    return this.store.get<{ save: string }>('SELECT save FROM play_saves WHERE game_id = ?', id)?.save ?? null;
  }

  keepPlaySave(id: string, save: string): void {
    if (Buffer.byteLength(save) > MAX_SAVE_BYTES) {
      throw new PlayseedError('bad-input', `Progress over ${MAX_SAVE_BYTES / 1024} KB cannot be saved.`);
    }
    this.store.transaction(() => {
      this.games.currentNumber(id);
      this.store.run('INSERT OR REPLACE INTO play_saves (game_id, save) VALUES (?, ?)', id, save);
      this.shelf.noteProgress(id, Date.now());
    });
  }

  /** The latest first. */
  modelRuns(limit: number): ModelRun[] {
    return this.ledger.readings(limit);
  }

  keepModelRun(subject: ModelRun['subject'], usage: Usage): void {
    this.ledger.noteReading(subject, usage);
  }

  setting(name: string): string | undefined {
    return this.store.get<{ value: string }>('SELECT value FROM settings WHERE name = ?', name)?.value;
  }

  keepSetting(name: string, value: string): void {
    this.store.run('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)', name, value);
  }

  close(): void {
    this.store.close();
  }
}
