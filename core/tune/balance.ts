import { playtest } from '../godot/playtest.ts';
import { type ComponentName, paceOf } from '../schema/components.ts';
import type { Edit } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Run, Verdict } from '../schema/verdict.ts';
import { amend, type Draft, untouched } from './draft.ts';

const NOVICE_RUNS = 3;
const ROUNDS = 2;
const SPEED_STEP = 0.8;
const HEARTS = { least: 2, most: 6 };

/** The novice's deaths a level, for difficulties 1 to 5. Three runs are a rough measure, so the bands are wide. */
const BANDS: readonly Band[] = [
  { least: 0, most: 0.4 },
  { least: 0, most: 0.6 },
  { least: 0, most: 1 },
  { least: 0, most: 1.5 },
  { least: 0.05, most: 2 },
];

export interface Band {
  least: number;
  most: number;
}

export interface Balance {
  band: Band;
  /** The novice's deaths a level. */
  before: number;
  after: number;
}

export interface Balanced extends Draft {
  /** Null where there is nothing to measure: nobody can lose, or the engine failed. */
  novice: Balance | null;
  /** The expert's win on `game`, if that was changed. */
  verdict?: Verdict;
}

/** Moves a game that the expert wins towards its difficulty. A step is kept only if it helps and can still be won. */
export async function balance(game: Game, { signal }: { signal?: AbortSignal } = {}): Promise<Balanced> {
  const band = BANDS[game.difficulty - 1];
  const canLose = !game.assist && game.cast.some(({ role, components }) => role === 'hero' && components.health);
  const before = canLose ? await measure(game, signal) : undefined;
  if (!band || before === undefined) return { ...untouched(game), novice: null };
  const miss = (deaths: number): number => Math.max(0, band.least - deaths, deaths - band.most);
  let kept: Balanced = { ...untouched(game), novice: { band, before, after: before } };
  let draft: Draft | undefined = kept;
  let best = miss(before);
  for (let round = 0; round < ROUNDS && best > 0; round++) {
    // A step that made no difference is built on, since two together may.
    draft = amend(draft, [adjustments(draft.game, game.setBy, before > band.most)]);
    const after = draft && (await measure(draft.game, signal));
    if (!draft || after === undefined) break;
    if (miss(after) >= best) continue;
    const verdict = await playtest(draft.game, { signal });
    if (!verdict.won) break;
    best = miss(after);
    kept = { ...draft, novice: { band, before, after }, verdict };
  }
  return kept;
}

/** A run that is lost ends early, so deaths are counted against the levels that the novice got to. */
async function measure(game: Game, signal?: AbortSignal): Promise<number | undefined> {
  const { runs } = await playtest(game, { bot: 'novice', runs: NOVICE_RUNS, signal });
  if (runs.some(({ ending }) => ending === 'error')) return undefined;
  const total = (of: (run: Run) => number): number => runs.reduce((sum, run) => sum + of(run), 0);
  return Number((total(({ deaths }) => deaths) / total(({ endPlace }) => (endPlace?.level ?? 0) + 1)).toFixed(2));
}

/** Leaves alone what was `set` at the outset: by the maker, or by an earlier tuning, which must not pile up. */
function adjustments({ cast }: Game, set: Game['setBy'], easier: boolean): Edit[] {
  const pace = easier ? SPEED_STEP : 1 / SPEED_STEP;
  return cast.flatMap(({ id, role, components }) => {
    const scale = (component: ComponentName, parameter: string, factor: number): Edit[] =>
      set[`cast.${id}.${component}.${parameter}`] ? [] : [{ op: 'scale', cast: id, component, parameter, factor }];
    if (role === 'hero' && components.health) {
      const { points } = components.health;
      const room = easier ? points < HEARTS.most : points > HEARTS.least;
      return room ? scale('health', 'points', (points + (easier ? 1 : -1)) / points) : [];
    }
    const mover = role === 'enemy' || role === 'boss' ? paceOf(components) : undefined;
    return mover ? scale(mover.component, 'speed', pace) : [];
  });
}
