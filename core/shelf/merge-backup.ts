import { setImmediate } from 'node:timers/promises';
import { Library } from '../library/library.ts';
import { Store } from '../library/store.ts';
import { mergeMemory } from '../memory/merge-memory.ts';
import { readStored } from '../read-stored.ts';
import { OwnPicture } from '../schema/own-picture.ts';
import { Verdict } from '../schema/verdict.ts';
import { checkBackup } from './check-backup.ts';
import { type GameRow, type Merged, mergeGame } from './merge-game.ts';
import { Meter } from './meter.ts';

/** How many games met each fate, and how many of the maker's pictures were new. */
export interface Restored extends Record<Merged, number> {
  pictures: number;
  /** Cancelled part of the way. Bringing the same file in again adds the rest. */
  stopped: boolean;
}

/** An example that nobody has touched is not the maker's to move: each studio makes its own. */
const GAMES = `SELECT * FROM games
  WHERE NOT example OR favourite OR id IN (SELECT game_id FROM play_saves) ORDER BY recency`;

/** Adds a backup to the library in `home`. `path` is a copy of it, which is brought to today's format. */
export async function mergeBackup(home: string, path: string, cells: Int32Array): Promise<Restored> {
  const meter = new Meter(cells);
  await checkBackup(path, meter);
  meter.advance('adding', 0);
  using opened = new DisposableStack();
  const backup = opened.adopt(new Store(path), (store) => store.close());
  const library = opened.adopt(new Library(home), (each) => each.close());

  const pictures = copyPictures(library.store, backup);
  copyVerdicts(library.store, backup);
  const restored = { added: 0, updated: 0, unchanged: 0, unreadable: 0, pictures, stopped: false };
  const games = backup.all<GameRow>(GAMES);
  for (const [index, game] of games.entries()) {
    if (meter.cancelled) return { ...restored, stopped: true };
    meter.show('adding', index / games.length);
    restored[mergeGame(library, backup, game)]++;
    // The thread's other jobs, such as the shelf's posters, take their turns in between.
    await setImmediate();
  }
  mergeMemory(library.store, backup);
  return restored;
}

export function copyPictures(store: Store, backup: Store): number {
  const known = new Set(store.column<string>('SELECT hash FROM pictures'));
  const missing = backup
    .all<{ hash: string; name: string; created_at: number; picture: string }>('SELECT * FROM pictures')
    .filter(({ hash, picture }) => !known.has(hash) && readStored(OwnPicture, () => picture));
  store.transaction(() => {
    for (const row of missing)
      store.run('INSERT OR IGNORE INTO pictures VALUES (@hash, @name, @created_at, @picture)', row);
  });
  return missing.length;
}

/** So that a bot need not beat every game again. */
function copyVerdicts(store: Store, backup: Store): void {
  const verdicts = backup
    .all<{ key: string; verdict: string }>('SELECT * FROM verdicts')
    .filter(({ verdict }) => readStored(Verdict, () => verdict));
  store.run(
    `INSERT OR IGNORE INTO verdicts SELECT value ->> 'key', value ->> 'verdict' FROM json_each(?)`,
    JSON.stringify(verdicts),
  );
}
