import { assemble } from '../../core/assemble/assemble.ts';
import { fixtures } from '../../core/kinds/shooter/cast.ts';
import { addWave } from '../../core/kinds/shooter/timeline.ts';
import { wishOf } from '../../core/theme/cast.ts';
import { batched } from '../runtime/batched.ts';
import { drive } from '../runtime/drive.ts';

export const wish = (id, count) => ({ ...wishOf(id, 'en'), ...(count && { count }) });

export function shooter(brief = {}, seed = 1) {
  return assemble({ kind: 'shooter', language: 'en', ...brief }, seed).game;
}

/** One stage with only these waves. `parts` changes cast members' components, by id; `null` takes one away. */
export function stage(waves, { parts = {}, exit, ...brief } = {}) {
  const game = shooter({ levels: 1, boss: false, goal: 'exit', enemies: [wish('cupcake')], ...brief });
  const [level] = game.levels;
  game.cast.push(...fixtures().filter(({ id }) => !game.cast.some((member) => member.id === id)));
  level.actors = level.actors.filter(({ cast }) => cast !== 'wave');
  for (const wave of waves) addWave(level, { gunners: 0, ...wave });
  if (exit) level.actors.find(({ id }) => id === 'exit').components = { exit };
  for (const [id, changes] of Object.entries(parts)) {
    const { components } = game.cast.find((member) => member.id === id);
    for (const [name, values] of Object.entries(changes)) {
      if (values) components[name] = { ...components[name], ...values };
      else delete components[name];
    }
  }
  return game;
}

/**
 * Declares a test of how these cases go. All of a file's cases share one run of the engine.
 *
 * A case is `{ game, keys, level?, every?, assisted?, restoreEvery? }`, and each of `keys` is
 * `{ ticks, x?, y?, held?, bot?, until? }`: the event `until` cuts it short.
 */
export const flown = batched(async (cases) => {
  return (await drive('flight', { cases })).map((found) => {
    const all = (name) => found.events.filter(({ event }) => event === name);
    return { ...found, all, count: (name) => all(name).length, tickOf: (name) => all(name)[0]?.tick };
  });
});
