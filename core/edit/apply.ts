import { createRandom } from '../../assets-gen/random.ts';
import { playHash } from '../hash.ts';
import { KINDS } from '../kinds/index.ts';
import type { Diagnostic, Patch } from '../kinds/kind.ts';
import type { Change, Edit } from '../schema/edit.ts';
import { type Game, readGame } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import { brokenParts, validate } from '../validate.ts';
import { isByHand } from './by-hand.ts';
import { consequences, mergeChanges } from './changes.ts';
import { makersClaim } from './claims.ts';
import { follow } from './lineage.ts';
import { refusal } from './lookup.ts';
import { reportLosses } from './losses.ts';
import { isRevision, operate } from './operations.ts';
import { copyOfSurface, keepingWords, retell, settleName } from './own-words.ts';
import { isWithin } from './set-by.ts';
import { isEmptying, isWording, reword } from './wording.ts';

export interface Edited {
  game: Game;
  changes: Change[];
  notes: Note[];
}

export type Author = Game['setBy'][string];

export interface ApplyOptions {
  /** Keeps work in progress: a level that cannot be finished yet is no reason to refuse. */
  unfinished?: boolean;
}

/**
 * Patches a copy of the Game, and puts right what follows from a maker's Edits. Edits that would still break it are
 * refused, all together, and so are a tuner's that go against the maker. A note tells of any handiwork that was lost.
 */
export function applyEdits(
  original: Game,
  edits: readonly Edit[],
  by: Author = 'maker',
  { unfinished = false }: ApplyOptions = {},
): Edited {
  if (edits.every((edit) => isOfLookAlone(edit) || isWording(edit))) return applyToSurface(original, edits, by);
  const game = structuredClone(original);
  const lineage = follow(game);
  const notes: Note[] = [];
  // The play so far is in the stream's name, so that asking again for other terrain gives other terrain again.
  const patch = (): Patch => ({ game, notes, random: createRandom(game.seed, `edit/${playHash(game)}`) });
  const named = edits.flatMap((edit) => make(patch(), edit, by));
  if (named.length === 0) return { game: original, changes: [], notes };
  const follows = by === 'maker' || edits.some(isRevision);
  const changes = follows ? followUp(patch(), original, edits, named) : mergeChanges(named);
  const problem = unfinished ? brokenParts(game)[0] : newProblem(original, game);
  if (problem) throw refusal(`That change would break the game (${problem.path}). ${problem.hint}`);
  notes.push(...reportLosses({ before: original, after: game, lineage, named }));
  return { game: readGame(game), changes, notes };
}

export function isOfLookAlone(edit: Edit): boolean {
  return edit.op === 'set' && (edit.field === 'season' || edit.field === 'palette');
}

/** Looks and texts leave the play as it is, so there is nothing to mend, check or lose. A toggle has no time for that. */
function applyToSurface(original: Game, edits: readonly Edit[], by: Author): Edited {
  const game = copyOfSurface(original);
  const patch: Patch = { game, notes: [], random: createRandom(game.seed, 'edit') };
  const named = edits.flatMap((edit) => make(patch, edit, by));
  if (named.length === 0) return { game: original, changes: [], notes: patch.notes };
  retell(game, original);
  const retitled = { what: 'title', from: original.title, to: game.title };
  return { game, changes: mergeChanges([...named, retitled]), notes: patch.notes };
}

/** Makes one Edit, and records who chose what it named. */
function make(patch: Patch, edit: Edit, by: Author): Change[] {
  const { game } = patch;
  const claim = by === 'tuner' && makersClaim(game, edit);
  if (claim) throw refusal(`The maker chose ${claim}, so the tuner leaves it alone.`);
  const settled = settleName(game, edit);
  const made = isWording(settled) ? reword(patch, settled) : keepingWords(game, () => operate(patch, settled));
  const named = made.filter(({ from, to }) => from !== to);
  for (const { what } of named) {
    if (isEmptying(edit)) delete game.setBy[what];
    else game.setBy[what] = by;
  }
  return named;
}

function followUp(patch: Patch, original: Game, edits: readonly Edit[], named: readonly Change[]): Change[] {
  const { game } = patch;
  const kind = KINDS[game.kind];
  const repairs = keepingWords(game, () => {
    kind.reconcile(patch, original);
    // A level that was shaped by hand is not mended, which would undo that.
    return edits.some(isByHand) ? 0 : kind.repair(patch, original);
  });
  retell(game, original);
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
  if (!isWithin(old.path, problem.path)) return false;
  if (!old.at) return true;
  return problem.at !== undefined && (problem.code !== old.code || problem.at.x >= old.at.x);
}
