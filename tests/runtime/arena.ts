import { fixture } from '../../core/assemble/cast.ts';
import { makeGame } from '../../core/make.ts';
import { components } from '../../core/schema/components.ts';

export const JUMP = 1;
export const ACTION = 2;
export const DASH = 64;
export const SPECIAL = 128;

const base = makeGame('a cat platformer', 1).game;
const foe = { harm: {}, health: { score: 100 } };

function member(role, art, chosen, box = { width: 14, height: 14 }) {
  return { role, name: art, art: { id: art }, use: 'actor', box, components: components(chosen) };
}

const LEGEND = {
  o: member('pickup', 'apple', { collectible: {} }),
  '!': member('hazard', 'spikes', { harm: {} }, { width: 10, height: 9 }),
  e: member('enemy', 'crab', foe),
  p: member('enemy', 'crab', { ...foe, patrol: { rangeTiles: 20 } }),
  C: fixture('checkpoint', 16, 32, { checkpoint: {} }),
  X: fixture('exit', 12, 36, { exit: {} }),
  S: fixture('spring', 14, 8, { spring: {} }),
  k: fixture('key', 20, 20, { opener: { sort: 'key' } }, 'gate-key'),
  D: fixture('door', 16, 48, { gate: {} }, 'gate-tile'),
  R: fixture('crate', 16, 48, { gate: { opensBy: 'breaking' }, health: {} }, 'crate-tile'),
};

/** `H` is the hero here, so a ladder is drawn as `|`. */
const TILES = { ' ': '.', '|': 'H' };

/** Someone drawn just right of water is in it. */
function tilesOf(row, legend) {
  const under = (x) => (row[x - 1] === '~' ? '~' : '.');
  return [...row].map((letter, x) => (legend[letter] ? under(x) : (TILES[letter] ?? letter))).join('');
}

/** A one-level game drawn as text. `H` is the hero; other actors come from the legend or from `more`. */
export function arena(rows, { hero = {}, heroBox = { width: 14, height: 20 }, more = {}, ...fields } = {}) {
  const heroParts = {
    run: {},
    jump: {},
    climb: {},
    paddle: {},
    body: {},
    stomp: {},
    powers: {},
    health: { points: 3, graceTicks: 90 },
    ...hero,
  };
  const extra = Object.entries(more).map(([letter, [role, chosen, box]]) => [
    letter,
    member(role, 'crab', chosen, box),
  ]);
  const legend = {
    ...LEGEND,
    ...Object.fromEntries(extra),
    H: member('hero', 'cat', heroParts, heroBox),
  };
  const idOf = (letter) => (letter === 'H' ? 'hero' : `cast-${letter.charCodeAt(0)}`);
  const actors = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (legend[letter] ? { cast: idOf(letter), x: x * 16 + 8, y: y * 16 + 16 } : [])),
  );
  const level = {
    ...base.levels[0],
    tiles: rows.map((row) => tilesOf(row, legend)),
    actors: actors.map((actor, index) => ({ ...actor, id: `actor-${index}` })),
    hints: [],
  };
  const cast = Object.entries(legend).map(([letter, entry]) => ({ ...entry, id: idOf(letter) }));
  return { ...base, cast, levels: [level], ...fields };
}

/** The id of the first actor drawn with this letter, or with this cast id. */
export function actorId(game, letter) {
  return game.levels[0].actors.find(({ cast }) => cast === letter || cast === `cast-${letter.charCodeAt(0)}`).id;
}

export function withSky(rows, height = 10) {
  return [...Array(height).fill(' '.repeat(rows[0].length)), ...rows];
}
