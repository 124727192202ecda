import { playtest } from '../godot/playtest.ts';
import type { Game, Level } from '../schema/game.ts';
import type { Run, Verdict } from '../schema/verdict.ts';
import { validate } from '../validate.ts';
import { amend, type Draft, untouched } from './draft.ts';
import { forDeath, forProblem, forStandstill } from './remedies.ts';

/** How many times the expert plays a mended game. */
const ROUNDS = 6;
/** What the validator finds costs no run to check, so a round may mend several. */
const PROBLEMS_PER_ROUND = 8;
const DEATHS_PER_ROUND = 3;
const SAME_PLACE_PIXELS = 100;

type Place = NonNullable<Run['endPlace']>;

export interface Repaired extends Draft {
  /** The expert's, on `game`. */
  verdict: Verdict;
  beaten: boolean;
}

export interface RepairOptions {
  signal?: AbortSignal;
  /** The expert's verdict on this game, if it has just played. */
  verdict?: Verdict;
}

/** Mends where the expert fails until it wins. If it never does, the game comes back as it was. */
export async function repair(game: Game, { signal, verdict: known }: RepairOptions = {}): Promise<Repaired> {
  const first = known ?? (await playtest(game, { signal }));
  let [draft, verdict] = [untouched(game), first];
  const failures: Run[] = [];
  while (failures.length < ROUNDS) {
    const run = verdict.runs.find(({ won }) => !won);
    const mended = run && mendFailure(draft, run, failures);
    if (!mended) break;
    failures.push(run);
    draft = mended;
    verdict = await playtest(draft.game, { signal });
  }
  return verdict.won ? { ...draft, verdict, beaten: true } : { ...untouched(game), verdict: first, beaten: false };
}

function mendFailure(draft: Draft, run: Run, earlier: readonly Run[]): Draft | undefined {
  const at = run.endPlace;
  // A run that was cut short names no place, so only the validator can say what is wrong.
  if (!at || run.ending === 'error') {
    const mended = draft.game.levels.reduce((sofar, _, index) => mendProblems(sofar, index) ?? sofar, draft);
    return mended === draft ? undefined : mended;
  }
  const repeats = earlier.filter(({ endPlace }) => endPlace?.level === at.level).length;
  return (
    mendProblems(draft, at.level) ??
    (run.ending === 'lost' ? mendDeaths(draft, run) : mendStandstill(draft, run, at, repeats))
  );
}

function mendProblems(draft: Draft, index: number): Draft | undefined {
  let mended: Draft | undefined;
  for (let count = 0; count < PROBLEMS_PER_ROUND; count++) {
    const { game } = mended ?? draft;
    const level = levelAt(game, index);
    const [problem] = validate({ ...game, levels: [level] });
    const next = problem && amend(mended ?? draft, forProblem(game, level, problem));
    if (!next) break;
    mended = next;
  }
  return mended;
}

/** Deaths close together have one cause, which one remedy should cure. */
function mendDeaths(draft: Draft, { deathPlaces }: Run): Draft | undefined {
  const distinct = deathPlaces.filter(
    (death, index) => !deathPlaces.slice(0, index).some((old) => isClose(old, death)),
  );
  let mended: Draft | undefined;
  for (const death of distinct.slice(-DEATHS_PER_ROUND)) {
    const { game } = mended ?? draft;
    mended = amend(mended ?? draft, forDeath(game, levelAt(game, death.level), death)) ?? mended;
  }
  return mended;
}

/** Each further failure in a level starts from the next guess. */
function mendStandstill(draft: Draft, run: Run, at: Place, repeats: number): Draft | undefined {
  // With lives to spare, a bot that keeps dying in one place ends as stuck.
  const deathPlaces = run.deathPlaces.filter(({ level }) => level === at.level);
  const mended = deathPlaces.length > 1 ? mendDeaths(draft, { ...run, deathPlaces }) : undefined;
  if (mended) return mended;
  const guesses = forStandstill(draft.game, levelAt(draft.game, at.level), at);
  const first = repeats % Math.max(1, guesses.length);
  return amend(draft, [...guesses.slice(first), ...guesses.slice(0, first)]);
}

function isClose(one: Place, other: Place): boolean {
  return one.level === other.level && Math.abs(one.x - other.x) < SAME_PLACE_PIXELS;
}

function levelAt({ levels }: Game, index: number): Level {
  const level = levels[index];
  if (!level) throw new RangeError(`The bot reported level ${index} of ${levels.length}.`);
  return level;
}
