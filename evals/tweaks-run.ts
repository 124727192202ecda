import { type Made, makeGame } from '../core/make.ts';
import { tweakGame } from '../core/tweak.ts';
import { type TweakRow, tweakMissesOf } from './tweaks-grade.ts';
import { summarise } from './understanding-grade.ts';

const bases = new Map<string, Made>();

/** Makes the row's game, changes it, and returns what is wrong. */
export function gradeTweak(row: TweakRow): { misses: string[]; hasNote: boolean } {
  const made = bases.get(row.base) ?? makeGame(row.base);
  bases.set(row.base, made);
  const after = summarise(tweakGame(made.game, row.text));
  return { misses: tweakMissesOf(row, summarise(made), after), hasNote: after.notes.length > 0 };
}
