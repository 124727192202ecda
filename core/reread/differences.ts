import { isDeepStrictEqual } from 'node:util';
import { onOff } from '../edit/changes.ts';
import { playHash } from '../hash.ts';
import type { Change } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import { Ability } from '../schema/vocabulary.ts';
import { countCast, countLevels, heroAbilities } from '../summary.ts';

/** What a maker would notice between the games of two readings. Empty only if they look and play alike. */
export function differences(before: Game, after: Game): Change[] {
  const [was, is] = [factsOf(before), factsOf(after)];
  const changes: Change[] = Object.keys({ ...was, ...is })
    .map((what) => ({ what, from: was[what] ?? null, to: is[what] ?? null }))
    .filter(({ from, to }) => from !== to);
  const redrawn = after.cast
    .filter(({ id, name, art }) =>
      before.cast.some((old) => old.id === id && old.name === name && !isDeepStrictEqual(old.art, art)),
    )
    .filter(({ id }) => `cast.${id}` in is)
    .map(({ id }) => ({ what: `cast.${id}.art`, from: 'old', to: 'new' }));
  const all = [...changes, ...redrawn];
  return all.length === 0 && playHash(before) !== playHash(after) ? [{ what: 'layout', from: 'old', to: 'new' }] : all;
}

function factsOf(game: Game): Record<string, Change['to']> {
  const { title, goal, difficulty, lives, look } = game;
  const [met, abilities] = [countCast(game), heroAbilities(game)];
  const cast = game.cast.filter(({ id, role }) => role !== 'fixture' && met.has(id));
  const names = (members: Game['cast']): Record<string, string> =>
    Object.fromEntries(members.map(({ id, name }) => [`cast.${id}`, name]));
  return {
    // The most telling first, since an offer has room for few.
    ...names(cast.filter(({ role }) => role === 'hero')),
    ...look,
    ...names(cast),
    ...Object.fromEntries(Ability.options.map((each) => [`abilities.${each}`, onOff(abilities.includes(each))])),
    goal,
    difficulty,
    levels: countLevels(game),
    lives,
    assist: onOff(game.assist),
    title,
  };
}
