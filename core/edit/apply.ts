import { playHash } from '../hash.ts';
import type { Diagnostic } from '../kinds/kind.ts';
import type { Change, Edit } from '../schema/edit.ts';
import { type Game, readGame } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import { validate } from '../validate.ts';
import { makersClaim } from './claims.ts';
import { operate, refusal } from './operations.ts';

export interface Edited {
  game: Game;
  changes: Change[];
  notes: Note[];
}

export type Author = Game['setBy'][string];

/**
 * Patches a copy of the Game and nothing more. Edits that would break it are refused, all together, and so are
 * a tuner's that go against the maker.
 */
export function applyEdits(original: Game, edits: readonly Edit[], by: Author = 'maker'): Edited {
  const game = structuredClone(original);
  const notes: Note[] = [];
  const changes: Change[] = [];
  for (const edit of edits) {
    const claim = by === 'tuner' && makersClaim(game, edit);
    if (claim) throw refusal(`The maker chose ${claim}, so the tuner leaves it alone.`);
    const change = operate(game, edit, notes);
    if (change.from === change.to) continue;
    changes.push(change);
    game.setBy[change.what] = by;
  }
  const problem = newProblem(original, game);
  if (problem) throw refusal(`That change would break the game (${problem.path}). ${problem.hint}`);
  return { game: readGame(game), changes, notes };
}

/** Only levels that play differently are searched: a toggle has no time to spare. */
function newProblem(original: Game, game: Game): Diagnostic | undefined {
  const playOf = (whole: Game, index: number): string =>
    playHash({ ...whole, levels: whole.levels.slice(index, index + 1) });
  const changed = game.levels.map((_, index) => playOf(game, index) !== playOf(original, index));
  if (!changed.includes(true)) return undefined;
  const problemsOf = (whole: Game): Diagnostic[] =>
    validate({ ...whole, levels: whole.levels.filter((_, index) => changed[index]) });
  const problems = problemsOf(game);
  const known = problems.length > 0 ? problemsOf(original) : [];
  return problems.find((problem) => !known.some((old) => isNoWorse(problem, old)));
}

/** A level reports its first problem only, so mending one may bring the next to light. */
function isNoWorse(problem: Diagnostic, old: Diagnostic): boolean {
  if (!`${old.path}.`.startsWith(`${problem.path}.`)) return false;
  if (!old.at) return true;
  return problem.at !== undefined && (problem.code !== old.code || problem.at.x >= old.at.x);
}
