import { playHash } from '../hash.ts';
import type { Library } from '../library/library.ts';
import { isTuners, Timeline } from '../library/timeline.ts';
import type { Change } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Verdict } from '../schema/verdict.ts';
import { type Portrait, portraitsOf } from '../summary.ts';
import { type Culprit, culpritOf } from './culprits.ts';

/** One version that the tuner made, and why. */
export interface TunedVersion {
  version: number;
  aim: 'repair' | 'easier' | 'harder';
  /** For a repair, where the expert failed, if the library still knows. With no `culprit` it was stuck. */
  failure: { level: number; culprit: Culprit | null } | null;
  changes: Change[];
  portraits: Portrait[];
}

/** The tuner's versions among those that the current one grew from, the latest first. */
export function tunedVersions({ store, games }: Library, id: string): TunedVersion[] {
  const line = new Timeline(store).line(id, games.currentNumber(id));
  return store
    .all<{ number: number; parent: number; changes: string; setBy: string }>(
      `SELECT number, parent, changes, game -> 'setBy' AS setBy FROM versions
       WHERE game_id = ? AND words = '' AND parent IS NOT NULL AND instr(game, '"tuner"')
         AND number IN (SELECT value FROM json_each(?))
       ORDER BY number DESC`,
      id,
      JSON.stringify(line),
    )
    .filter(({ changes, setBy }) => isTuners('', JSON.parse(changes), JSON.parse(setBy)))
    .map(({ number, parent, changes: stored }) => {
      const changes: Change[] = JSON.parse(stored);
      const { game } = games.version(id, parent);
      // By the play alone, since the runtime may have been upgraded since.
      const sql = "SELECT verdict FROM verdicts WHERE key GLOB ? AND NOT verdict ->> 'won'";
      const [lost] = store.column<string>(sql, `${playHash(game)}-*`);
      const failure = lost ? failureIn(game, JSON.parse(lost)) : null;
      const aim = lost ? 'repair' : aimOf(game, changes);
      return { version: number, aim, failure, changes, portraits: portraitsOf(game) };
    });
}

function failureIn(game: Game, { runs }: Verdict): TunedVersion['failure'] {
  const run = runs.find(({ won }) => !won);
  if (!run?.endPlace) return null;
  const { level } = run.endPlace;
  const death = run.ending === 'lost' ? run.deathPlaces.at(-1) : undefined;
  return { level, culprit: death ? culpritOf(game, death.cause) : null };
}

/** Balancing moves only the hero's hearts and the speeds of others. */
function aimOf({ cast }: Game, changes: readonly Change[]): TunedVersion['aim'] {
  const hearts = `cast.${cast.find(({ role }) => role === 'hero')?.id}.health.points`;
  if (!changes.every(({ what }) => what === hearts || /^cast\..*\.speed$/.test(what))) return 'repair';
  const helps = ({ what, from, to }: Change): boolean => Number(to) > Number(from) === (what === hearts);
  return changes.some(helps) ? 'easier' : 'harder';
}
