import { assemble } from '../../core/assemble/assemble.ts';
import { fixtures } from '../../core/kinds/racer/cast.ts';
import { START_LINE } from '../../core/kinds/racer/road.ts';
import { wishOf } from '../../core/theme/cast.ts';
import { batched } from '../runtime/batched.ts';
import { drive } from '../runtime/drive.ts';

export const MIDDLE = 256;
export const wish = (id, count) => ({ ...wishOf(id, 'en'), ...(count && { count }) });

export function racer(brief = {}, seed = 1) {
  return assemble({ kind: 'racer', language: 'en', ...brief }, seed).game;
}

/**
 * One lap of a straight road with only these things on it, each `[cast, pixels past the line, pixels south of the
 * middle, components?]`. `enemy-1` is a rival and `enemy-2` traffic. `parts` changes cast members' components, by id.
 */
export function straight(things = [], { parts = {}, surface = 'road', exit, ...brief } = {}) {
  const game = racer({ levels: 1, laps: 1, enemies: [wish('car'), wish('bus')], ...brief });
  const [level] = game.levels;
  game.cast.push(...fixtures(game.difficulty).filter(({ id }) => !game.cast.some((member) => member.id === id)));
  const race = level.actors.find(({ id }) => id === 'race');
  if (exit) race.components.exit = exit;
  level.tiles = level.tiles.map((row) => '.'.repeat(row.length));
  level.actors = [
    { id: 'hero', cast: 'hero', x: START_LINE - 20, y: MIDDLE },
    { ...race, y: MIDDLE },
    { id: 'bend', cast: 'road-bend', x: 0, y: MIDDLE, components: { bend: { roadTiles: 7, vergeTiles: 2, surface } } },
    ...things.map(([cast, along, south, components], index) => ({
      id: `thing-${index}`,
      cast,
      x: START_LINE + along,
      y: MIDDLE + south,
      ...(components && { components }),
    })),
  ];
  for (const [id, changes] of Object.entries(parts)) {
    const { components } = game.cast.find((member) => member.id === id);
    for (const [name, values] of Object.entries(changes)) components[name] = { ...components[name], ...values };
  }
  return game;
}

/** Each of a case's `keys` is `{ ticks, x?, y?, held?, bot?, until? }`, and yields one of its `moments`. */
async function driveAll(cases) {
  return (await drive('race', { cases })).map(({ moments, events }) => ({
    moments,
    last: moments.at(-1),
    all: (name) => events.filter(({ event }) => event === name),
    count: (name) => events.filter(({ event }) => event === name).length,
  }));
}

/** Declares a test of how these cases go. All of a file's cases share one run of the engine. */
export const raced = batched(driveAll);
