import { isDeepStrictEqual } from 'node:util';
import type { Store } from '../library/store.ts';
import type { KindName } from '../schema/brief.ts';
import type { Correction, Fact } from '../schema/memory.ts';
import type { Language, Part } from '../schema/vocabulary.ts';
import { Facts } from './facts.ts';
import { isNearDuplicate } from './slots.ts';

const GAMES_TO_PROMOTE = 3;

/** One time that the maker put a reading right. */
export interface Fix {
  correction: Correction;
  sentence: string;
  lang: Language;
  /** What the word should have come to in that sentence, unless it names a kind. */
  role: Part | null;
  picture: string | null;
}

/** A row of the evals' sentence sets. */
export interface Labelled {
  text: string;
  lang: Language;
  tags: string[];
  expect: { kind?: KindName[]; cast?: Partial<Record<Part, string[][]>> };
}

/** Stored whole and at once, so that consolidation has nothing to lose. */
export function keepFix(
  store: Store,
  facts: Facts,
  fix: Fix,
  words: string,
  gameId: string | null,
  version: number,
): Fact {
  const { correction, ...label } = fix;
  return store.transaction(() => {
    const fact = facts.insert(correction, { words, gameId });
    const made = { game_id: gameId, version, created_at: Date.now() };
    store.insert('fact_fixes', { fact_id: fact.id, ...made, ...label });
    return fact;
  });
}

/** A fix that is undone confirms nothing. */
export function withdrawFixes(store: Store, { audience }: Facts, gameId: string, after: number): void {
  const visible = audience === 'maker' ? '' : 'AND fact_id IN (SELECT id FROM facts WHERE shareable)';
  const undone = `FROM fact_fixes WHERE game_id = ? AND version > ? ${visible}`;
  const ids = store.column<number>(`SELECT DISTINCT fact_id ${undone}`, gameId, after);
  if (ids.length === 0) return;
  store.transaction(() => {
    store.run(`DELETE ${undone}`, gameId, after);
    for (const id of ids) {
      if (store.get('SELECT 1 FROM fact_fixes WHERE fact_id = ?', id)) rank(store, id);
      else store.run('DELETE FROM facts WHERE id = ?', id);
    }
  });
}

/** Merges, closes and promotes. Each new correction is one transaction, so a kill leaves it either new or done. */
export function consolidate(store: Store): number {
  const waiting = store.column<number>(`SELECT id FROM facts WHERE standing = 'new' ORDER BY since, id`);
  for (const id of waiting) store.transaction(() => settle(store, id));
  return waiting.length;
}

function settle(store: Store, id: number): void {
  const facts = new Facts(store, 'maker');
  const open = facts.open();
  const fresh = open.find((fact) => fact.id === id && fact.standing === 'new');
  // Another program may have got here first.
  if (fresh?.belief.type !== 'correction') return;
  const { field, word, value } = fresh.belief;
  let kept = id;
  for (const { id: older, belief, standing, shareable } of open) {
    if (belief.type !== 'correction' || standing === 'new' || belief.field !== field) continue;
    // What came from outside neither closes nor joins what is private.
    if ((fresh.shareable && !shareable) || !isNearDuplicate(belief.word, word)) continue;
    if (kept !== id || !isDeepStrictEqual(belief.value, value)) facts.close(older, Date.parse(fresh.since));
    else {
      kept = older;
      store.run('UPDATE fact_fixes SET fact_id = ? WHERE fact_id = ?', older, id);
      store.run('UPDATE OR IGNORE fact_uses SET fact_id = ? WHERE fact_id = ?', older, id);
      store.run('DELETE FROM facts WHERE id = ?', id);
    }
  }
  store.run(`UPDATE facts SET standing = 'example' WHERE id = ? AND standing = 'new'`, kept);
  rank(store, kept, true);
}

/** Deleting a game does not take back what it confirmed, so only an undo may lower a standing. */
export function rank(store: Store, id: number, onlyUp = false): void {
  store.run(
    `UPDATE facts SET standing = iif(
       (SELECT count(DISTINCT coalesce(game_id, sentence)) FROM fact_fixes WHERE fact_id = facts.id) >= ?, 'phrasebook', 'example'
     ) WHERE id = ? AND standing IN ('example', ?)`,
    GAMES_TO_PROMOTE,
    id,
    onlyUp ? 'example' : 'phrasebook',
  );
}

/** Each misread sentence once, with all that the maker put right in it. */
export function labelledSentences(store: Store, facts: readonly Fact[]): Labelled[] {
  const sql = `SELECT fact_id AS id, sentence, lang, role, picture FROM fact_fixes ORDER BY rowid`;
  const beliefs = new Map(
    facts.filter(({ standing }) => standing !== 'rolled-back').map((fact) => [fact.id, fact.belief]),
  );
  const rows = new Map<string, Labelled>();
  for (const { id, sentence: text, lang, role, picture } of store.all<Omit<Fix, 'correction'> & { id: number }>(sql)) {
    const belief = beliefs.get(id);
    if (belief?.type !== 'correction') continue;
    const row = rows.get(text) ?? { text, lang, tags: [], expect: {} };
    rows.set(text, { ...row, tags: [...new Set([...row.tags, `corrected-${belief.field}`])] });
    if (belief.field === 'kind') row.expect.kind = [belief.value];
    if (!role || !picture) continue;
    const others = row.expect.cast?.[role]?.filter(([other]) => other !== picture) ?? [];
    row.expect.cast = { ...row.expect.cast, [role]: [...others, [picture]] };
  }
  return [...rows.values()];
}
