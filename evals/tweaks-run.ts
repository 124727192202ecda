import { readFileSync } from 'node:fs';
import { placedActors } from '../core/assemble/cast.ts';
import { type Made, makeGame } from '../core/make.ts';
import { granting } from '../core/schema/components.ts';
import type { Game } from '../core/schema/game.ts';
import { carryOut } from '../core/tweak.ts';
import { KIND_TWEAKS } from '../core/understand/tweak/knobs/lookup.ts';
import { parameterAt } from '../core/understand/tweak/knobs/table.ts';
import { type ReadTweak, readTweak } from '../core/understand/tweak/read.ts';
import { type Scene, sceneOf } from '../core/understand/tweak/scene.ts';
import { type Knobs, type TweakRow, tweakMissesOf } from './tweaks-grade.ts';
import { type Summary, summarise } from './understanding-grade.ts';
import type { Graded } from './understanding-score.ts';

/** For each set of tweaks, the least percentage of each measure that has a floor. */
export const TWEAK_FLOORS: Record<string, Record<string, number>> = JSON.parse(
  readFileSync(new URL('tweak-floors.json', import.meta.url), 'utf8'),
);

const bases = new Map<string, Made>();
const outcomes = new Map<string, Summary>();

function baseOf({ base }: TweakRow): Made {
  const made = bases.get(base) ?? makeGame(base);
  bases.set(base, made);
  return made;
}

export function sceneFor(row: TweakRow): Scene {
  return sceneOf(baseOf(row).game);
}

/** A summary leaves out a farm's day, rain and money goal, a run's length and the hero's attacks, which rows may move. */
function withSettings(made: Parameters<typeof summarise>[0]): Summary {
  const { calendar, ledger } = made.game.cast.find(({ id }) => id === 'house')?.components ?? {};
  const length = made.game.cast.find(({ components }) => components.onslaught)?.components.onslaught?.seconds;
  const hero = made.game.cast.find(({ role }) => role === 'hero')?.components ?? {};
  const fireRate = [...granting(hero, 'shoot'), ...granting(hero, 'sword')]
    .map((name) => 1 / Number(Reflect.get(hero[name] ?? {}, 'everyTicks') ?? Number.POSITIVE_INFINITY))
    .reduce((sum, rate) => sum + rate, 0);
  return Object.assign(summarise(made), calendar, {
    goalCoins: ledger?.goalCoins,
    length,
    fireRate,
    knobs: knobsOf(made.game),
  });
}

function knobsOf({ kind, cast, levels }: Game): Knobs {
  const { topics = {}, roles = {}, cues = [] } = KIND_TWEAKS[kind] ?? {};
  const levers = [...Object.values(topics), ...Object.values(roles)].flatMap((knobs) => Object.values(knobs));
  const parameters = [
    ...levers.filter((lever) => lever !== 'sorts').map(parameterAt),
    ...cues.flatMap(({ cue }) => cue.sort ?? []),
  ];
  const placed = levels.flatMap((level) =>
    placedActors(cast, level).map((actor) => ({ ...actor, id: `${actor.cast} ${level.id}/${actor.id}` })),
  );
  const holders = [...cast, ...placed];
  return Object.fromEntries(
    parameters.map(({ component, parameter }) => [
      `${component}.${parameter}`,
      Object.fromEntries(
        holders.flatMap(({ id, components }) => {
          const part = components[component];
          return part ? [[id, Reflect.get(part, parameter)]] : [];
        }),
      ),
    ]),
  );
}

/** Checking the levels after a change is the slow part, and many rows ask the same in other words. */
function outcomeOf(row: TweakRow, read: ReadTweak): Summary {
  const key = JSON.stringify([row.base, read.requests.map((request) => ({ ...request, words: '' })), read.notes]);
  const outcome = outcomes.get(key) ?? withSettings(carryOut(read, baseOf(row).game));
  outcomes.set(key, outcome);
  return outcome;
}

/** Makes the row's game, changes it as the words were read, and says what is wrong. */
export function gradeTweak(row: TweakRow, read: ReadTweak = readTweak(row.text, sceneFor(row))): Graded {
  const made = baseOf(row);
  const after = outcomeOf(row, read);
  return {
    // With its kind named, a row that is to be turned down is scored with all the others.
    row: { ...row, expect: { ...row.expect, kind: [made.game.kind] } },
    misses: tweakMissesOf(row, withSettings(made), after),
    hasNote: after.notes.length > 0,
  };
}
