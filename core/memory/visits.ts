import type { Store } from '../library/store.ts';
import type { Recalled } from '../schema/memory.ts';
import type { Language } from '../schema/vocabulary.ts';
import { type Memory, recalled } from './memory.ts';

const MOST_KEPT = 500;
const LONGEST_NAME = 60;

/** One call by another program. Only the facts' numbers are kept, so the log holds nothing of a forgotten one. */
export interface Visit<Told = number> {
  /** What the program calls itself. */
  program: string;
  tool: string;
  read: Told[];
  /** Added or closed. */
  written: Told[];
}

/** A fact is null once it is forgotten. `at` is the last of `times` calls that were just alike. */
export type LoggedVisit = Visit<Recalled | null> & { id: number; at: string; times: number };

/** Calls that are alike share a row, so that a program that polls does not push the rest out. */
export function logVisit(store: Store, { program, tool, read, written }: Visit): void {
  const listed = (ids: number[]): string => JSON.stringify([...new Set(ids)].sort((one, other) => one - other));
  const name = program.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ').trim();
  store.transaction(() => {
    store.run(
      `INSERT INTO memory_visits (created_at, program, tool, read, written) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET created_at = excluded.created_at, times = times + 1`,
      Date.now(),
      [...name].slice(0, LONGEST_NAME).join(''),
      tool,
      listed(read),
      listed(written),
    );
    const latest = 'SELECT id FROM memory_visits ORDER BY created_at DESC, id DESC LIMIT ?';
    store.run(`DELETE FROM memory_visits WHERE id NOT IN (${latest})`, MOST_KEPT);
  });
}

/** The latest first. */
export function listVisits(store: Store, memory: Memory, language: Language = 'en'): LoggedVisit[] {
  type Row = Record<keyof Visit, string> & { id: number; created_at: number; times: number };
  const facts = new Map(memory.facts.all().map((fact) => [fact.id, recalled(fact, language)]));
  const told = (ids: string): (Recalled | null)[] => JSON.parse(ids).map((id: number) => facts.get(id) ?? null);
  return store
    .all<Row>('SELECT * FROM memory_visits ORDER BY created_at DESC, id DESC')
    .map(({ created_at, read, written, ...visit }) => ({
      ...visit,
      at: new Date(created_at).toISOString(),
      read: told(read),
      written: told(written),
    }));
}
