import { actorAt } from '../../core/kinds/grid/seats.ts';
import { MAZE_STYLE } from '../../core/kinds/maze/style.ts';
import { SNAKE_STYLE } from '../../core/kinds/snake/style.ts';
import { components } from '../../core/schema/components.ts';
import { made, wish } from '../arcade/games.ts';

const STYLES = { maze: MAZE_STYLE, snake: SNAKE_STYLE };
const REFEREES = { maze: 'labyrinth', snake: 'feast' };
const NAMED = { e: 'enemy', B: 'boss', o: 'pickup', '!': 'hazard' };
const FIXTURES = {
  H: 'hero',
  E: 'energizer',
  k: 'key',
  X: 'exit',
  s: 'switch',
  G: 'maze-gate',
  O: 'wormhole',
  T: 'treat',
};

/**
 * A one-level game drawn as text, at difficulty 3 with one heart. A named actor's cast id is its letter's role, and `parts`
 * changes parameters by cast id and component.
 */
export function board(kind, rows, parts = {}) {
  const style = STYLES[kind];
  const game = made(kind, { levels: 1, difficulty: 3, place: 'meadow', hero: wish('snake') });
  game.cast[0].components.health.points = 1;
  const named = Object.values(NAMED).map((role) =>
    style.member(role, role, wish(role === 'pickup' ? 'apple' : 'cat'), 3),
  );
  const cast = [game.cast[0], ...named, ...style.fixtures(3)].map((member) => {
    const own = Object.entries(parts[member.id] ?? {}).map(([name, set]) => [
      name,
      { ...member.components[name], ...set },
    ]);
    return { ...member, components: components({ ...member.components, ...Object.fromEntries(own) }) };
  });
  const legend = { ...NAMED, ...FIXTURES };
  const actors = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (legend[letter] ? actorAt(legend[letter], { x, y }, `at-${x}-${y}`) : [])),
  );
  const tiles = rows.map((row) => row.replaceAll(/[^+_]/g, '.'));
  const level = { ...game.levels[0], tiles, actors: [actorAt(REFEREES[kind], { x: 0, y: 0 }), ...actors] };
  return { ...game, cast, levels: [level] };
}

/** Where someone is, in cells. */
export const cellOf = ({ x, y }) => [(x - 8) / 16, (y - 12) / 16];

const WAYS = { right: { x: 1 }, left: { x: -1 }, up: { y: -1 }, down: { y: 1 } };
/** One tick of a key, and then so many of none. */
export const tap = (way, ticks, until = '') => [
  { ticks: 1, ...WAYS[way] },
  { ticks, until },
];
