import { fixture } from '../../core/assemble/cast.ts';
import { makeGame } from '../../core/make.ts';
import { components } from '../../core/schema/components.ts';

export const JUMP = 1;
export const ACTION = 2;

const base = makeGame('a cat platformer', 1).game;
const foe = { harm: {}, health: { score: 100 } };

function member(role, art, chosen, box = { width: 14, height: 14 }) {
  return { role, name: art, art: { id: art }, use: 'actor', box, components: components(chosen) };
}

const LEGEND = {
  o: member('pickup', 'apple', { collectible: {} }),
  '^': member('hazard', 'spikes', { harm: {} }, { width: 10, height: 9 }),
  e: member('enemy', 'crab', foe),
  p: member('enemy', 'crab', { ...foe, patrol: { rangeTiles: 20 } }),
  C: fixture('checkpoint', 16, 32, { checkpoint: {} }),
  X: fixture('exit', 12, 36, { exit: {} }),
  S: fixture('spring', 14, 8, { spring: {} }),
};

/** A one-level game drawn as text. `H` is the hero; other letters come from the legend or from `more`. */
export function arena(rows, { hero = {}, more = {}, ...fields } = {}) {
  const heroParts = { run: {}, jump: {}, body: {}, stomp: {}, health: { points: 3, graceTicks: 90 }, ...hero };
  const extra = Object.entries(more).map(([letter, [role, chosen, box]]) => [
    letter,
    member(role, 'crab', chosen, box),
  ]);
  const legend = {
    ...LEGEND,
    ...Object.fromEntries(extra),
    H: member('hero', 'cat', heroParts, { width: 14, height: 20 }),
  };
  const idOf = (letter) => (letter === 'H' ? 'hero' : `cast-${letter.charCodeAt(0)}`);
  const actors = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (legend[letter] ? { cast: idOf(letter), x: x * 16 + 8, y: y * 16 + 16 } : [])),
  );
  const level = {
    ...base.levels[0],
    tiles: rows.map((row) => [...row].map((letter) => (legend[letter] || letter === ' ' ? '.' : letter)).join('')),
    actors: actors.map((actor, index) => ({ ...actor, id: `actor-${index}` })),
    hints: [],
  };
  const cast = Object.entries(legend).map(([letter, entry]) => ({ ...entry, id: idOf(letter) }));
  return { ...base, cast, levels: [level], ...fields };
}

/** The id of the first actor drawn with this letter. */
export function actorId(game, letter) {
  return game.levels[0].actors.find(({ cast }) => cast === `cast-${letter.charCodeAt(0)}`).id;
}

export function withSky(rows, height = 10) {
  return [...Array(height).fill(' '.repeat(rows[0].length)), ...rows];
}
