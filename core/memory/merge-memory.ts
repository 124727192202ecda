import type { Store } from '../library/store.ts';
import { readStored } from '../read-stored.ts';
import { Belief } from '../schema/memory.ts';
import { type FactRow, searchTextOf } from './facts.ts';
import { slotOf } from './slots.ts';

const STANDINGS = ['new', 'example', 'phrasebook', 'rolled-back'];
const LATEST_TIME = 8.64e15;

/** Adds the facts of a backup whose games have been added. A fact is known by its slot and its time. */
export function mergeMemory(store: Store, backup: Store): void {
  const here = new Map(
    store
      .all<{ id: string; identity: string }>('SELECT id, identity FROM games')
      .map(({ id, identity }) => [identity, id]),
  );
  const games = new Map(
    backup
      .all<{ id: string; identity: string }>('SELECT id, identity FROM games')
      .map(({ id, identity }) => [id, here.get(identity)]),
  );
  const gameOf = (id: string | null): string | null => games.get(id ?? '') ?? null;
  const ids = new Map<number | null, number>();
  store.transaction(() => {
    for (const { id, ...row } of backup.all<FactRow>('SELECT * FROM facts ORDER BY since, id')) {
      const belief = readStored(Belief, () => row.belief);
      if (!belief || [row.since, row.until ?? 0].some((time) => Math.abs(time) > LATEST_TIME)) continue;
      const slot = slotOf(belief);
      const [ours] = store.column<number>('SELECT id FROM facts WHERE slot = ? AND since = ?', slot, row.since);
      const standing =
        belief.type !== 'correction' ? null : STANDINGS.includes(row.standing ?? '') ? row.standing : 'new';
      if (ours === undefined)
        store.insert('facts', {
          ...row,
          type: belief.type,
          slot,
          standing,
          text: searchTextOf(belief),
          game_id: gameOf(row.game_id),
        });
      else store.run('UPDATE facts SET until = coalesce(until, ?) WHERE id = ?', row.until, ours);
      const kept = ours ?? Number(store.column('SELECT last_insert_rowid()')[0]);
      ids.set(id, kept);
      for (const fix of backup.all<{ game_id: string | null; created_at: number }>(
        'SELECT * FROM fact_fixes WHERE fact_id = ?',
        id,
      )) {
        const isKnown = store.get(
          'SELECT 1 FROM fact_fixes WHERE fact_id = ? AND created_at = ?',
          kept,
          fix.created_at,
        );
        if (!isKnown) store.insert('fact_fixes', { ...fix, fact_id: kept, game_id: gameOf(fix.game_id) });
      }
    }
    for (const use of backup.all<{ game_id: string; version: number; fact_id: number | null }>(
      'SELECT * FROM fact_uses',
    )) {
      const [game, fact] = [gameOf(use.game_id), ids.get(use.fact_id) ?? null];
      const sql = 'SELECT 1 FROM fact_uses WHERE game_id = ? AND version = ? AND (fact_id IS ? OR ? IS NULL)';
      if (game && !store.get(sql, game, use.version, fact, fact))
        store.insert('fact_uses', { ...use, game_id: game, fact_id: fact });
    }
    // Where both libraries hold an open fact of one slot, the later closes the earlier. Corrections are consolidated instead.
    const later = 'FROM facts AS later WHERE later.slot = facts.slot AND later.since > facts.since';
    store.run(
      `UPDATE facts SET until = (SELECT min(since) ${later}) WHERE until IS NULL AND type <> 'correction' AND EXISTS (SELECT 1 ${later})`,
    );
    store.run(`UPDATE facts SET standing = 'new' WHERE until IS NULL AND standing IN ('example', 'phrasebook')
      AND EXISTS (SELECT 1 FROM facts AS earlier WHERE earlier.slot = facts.slot AND earlier.until IS NULL AND earlier.since < facts.since)`);
  });
}
