import { placedActors } from '../assemble/cast.ts';
import { paceOf } from '../schema/components.ts';
import type { Change, Edit } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import { Ability } from '../schema/vocabulary.ts';
import { countCast, heroAbilities } from '../summary.ts';

type Facts = Record<string, Change['to']>;

export function onOff(is: unknown): 'on' | 'off' {
  return is ? 'on' : 'off';
}

/** One for each thing, from its first value to its last. */
export function mergeChanges(changes: readonly Change[]): Change[] {
  const merged = new Map<string, Change>();
  for (const change of changes) merged.set(change.what, { ...change, from: (merged.get(change.what) ?? change).from });
  return [...merged.values()].filter(({ from, to }) => from !== to);
}

/** What else a maker would notice, and the last value of anything named that did not stay as it was set. */
export function consequences(before: Game, after: Game, edits: readonly Edit[], named: readonly Change[]): Change[] {
  // Other levels hold other amounts, which goes without saying.
  const amounts = !edits.some(
    (edit) =>
      ['lay-out', 'idea', 'take-out', 'quota', 'place', 'single-out'].includes(edit.op) ||
      ('field' in edit && edit.field === 'levels'),
  );
  const [was, is] = [factsOf(before, amounts), factsOf(after, amounts)];
  const isCast = (what: string): boolean => /^cast\.[^.]+$/.test(what);
  const isShown = (what: string): boolean => {
    if (edits.some((edit) => edit.op === 'single-out' && what === `cast.${edit.as}`)) return false;
    if (what === 'quota' && before.goal !== after.goal) return false;
    return isCast(what) || (what in is && (what in was || named.some((change) => change.what === what)));
  };
  return Object.keys({ ...was, ...is })
    .filter(isShown)
    .map((what) => ({ what, from: was[what] ?? null, to: is[what] ?? null }));
}

function factsOf(game: Game, amounts: boolean): Facts {
  const facts: Facts = { title: game.title, goal: game.goal };
  const abilities = heroAbilities(game);
  for (const ability of Ability.options) facts[`abilities.${ability}`] = onOff(abilities.includes(ability));
  const counts = countCast(game);
  for (const { id, role, name, components } of game.cast) {
    if (role === 'fixture' || !counts.has(id)) continue;
    const pace = paceOf(components);
    facts[`cast.${id}`] = name;
    if (components.health) facts[`cast.${id}.health.points`] = components.health.points;
    if (pace) facts[`cast.${id}.${pace.component}.speed`] = pace.speed;
    if (amounts) facts[`cast.${id}.count`] = counts.get(id) ?? 0;
  }
  if (amounts) facts.quota = totalQuota(game);
  return facts;
}

function totalQuota({ cast, levels }: Game): number {
  return levels
    .flatMap((level) => placedActors(cast, level).flatMap(({ components }) => components.exit ?? []))
    .filter(({ needs }) => needs !== 'boss-defeated' && needs !== 'survived')
    .reduce((sum, { count }) => sum + count, 0);
}
