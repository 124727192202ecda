import { createRandom } from '../../assets-gen/random.ts';
import { playHash } from '../hash.ts';
import { KINDS } from '../kinds/index.ts';
import type { Diagnostic, Patch } from '../kinds/kind.ts';
import type { Change, Edit } from '../schema/edit.ts';
import { type Game, readGame } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import { validate } from '../validate.ts';
import { isByHand } from './by-hand.ts';
import { consequences, mergeChanges } from './changes.ts';
import { makersClaim } from './claims.ts';
import { refusal } from './lookup.ts';
import { isRevision, operate } from './operations.ts';

export interface Edited {
  game: Game;
  changes: Change[];
  notes: Note[];
}

export type Author = Game['setBy'][string];

/**
 * Patches a copy of the Game, and puts right what follows from a maker's Edits. Edits that would still break it are
 * refused, all together, and so are a tuner's that go against the maker.
 */
export function applyEdits(original: Game, edits: readonly Edit[], by: Author = 'maker'): Edited {
  const isToggle = edits.every(isOfLookAlone);
  // A toggle has no time to spare, and touches only the look and the texts.
  const game = isToggle
    ? { ...original, look: { ...original.look }, setBy: { ...original.setBy } }
    : structuredClone(original);
  const notes: Note[] = [];
  // The play so far is in the stream's name, so that asking again for other terrain gives other terrain again.
  const patch = (): Patch => ({ game, notes, random: createRandom(game.seed, `edit/${isToggle || playHash(game)}`) });
  const named: Change[] = [];
  for (const edit of edits) {
    const claim = by === 'tuner' && makersClaim(game, edit);
    if (claim) throw refusal(`The maker chose ${claim}, so the tuner leaves it alone.`);
    for (const change of operate(patch(), edit).filter(({ from, to }) => from !== to)) {
      named.push(change);
      game.setBy[change.what] = by;
    }
  }
  if (named.length === 0) return { game: original, changes: [], notes };
  if (isToggle) {
    KINDS[game.kind].retell(game, original);
    return { game, changes: mergeChanges([...named, { what: 'title', from: original.title, to: game.title }]), notes };
  }
  const follows = by === 'maker' || edits.some(isRevision);
  const changes = follows ? followUp(patch(), original, edits, named) : mergeChanges(named);
  const problem = newProblem(original, game);
  if (problem) throw refusal(`That change would break the game (${problem.path}). ${problem.hint}`);
  return { game: readGame(game), changes, notes };
}

function isOfLookAlone(edit: Edit): boolean {
  return edit.op === 'set' && (edit.field === 'season' || edit.field === 'palette');
}

function followUp(patch: Patch, original: Game, edits: readonly Edit[], named: readonly Change[]): Change[] {
  const { game } = patch;
  const kind = KINDS[game.kind];
  kind.reconcile(patch, original);
  // A level that was shaped by hand is not mended, which would undo that.
  const repairs = edits.some(isByHand) ? 0 : kind.repair(patch, original);
  kind.retell(game, original);
  return mergeChanges([
    ...named,
    ...consequences(original, game, edits, named),
    { what: 'repairs', from: 0, to: repairs },
  ]);
}

/** Only levels that play differently are searched. */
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
