import { assemble } from '../../core/assemble/assemble.ts';
import { heroOf } from '../../core/kinds/action/cast.ts';
import { fixtures, member } from '../../core/kinds/topdown/cast.ts';
import { TOPDOWN_STYLE } from '../../core/kinds/topdown/style.ts';
import { Brief } from '../../core/schema/brief.ts';
import { components } from '../../core/schema/components.ts';
import { wish } from '../runtime/wish.ts';

export const adventure = (brief = {}, seed = 1) =>
  assemble(Brief.parse({ kind: 'topdown', language: 'en', ...brief }), seed).game;

const base = adventure({ levels: 1, form: 'arena' });
const FIXTURES = { k: 'key', s: 'switch', p: 'pot', K: 'keg', X: 'exit', C: 'checkpoint', c: 'chest', h: 'heart' };
/** These fill their cell. */
const BLOCKS = { D: 'door', G: 'rune-gate', S: 'shutter', p: 'pot', K: 'keg', '^': 'spike-trap' };

/** An enemy that fights in one way, and that no test defeats by accident. */
export function foe(tactic, more = {}) {
  const { components: usual, ...rest } = member('enemy', 'enemy', wish('zombie'), 3);
  return {
    ...rest,
    components: components({ ...usual, foe: { ...usual.foe, tactic }, health: { points: 50 }, ...more }),
  };
}

export const dummy = (points = 1, more = {}) => ({
  ...foe('chase'),
  components: components({ health: { points, graceTicks: 10 }, ...more }),
});

/**
 * Rooms side by side, drawn as text from the top left of the first one's floor; all else is wall. `H` is the hero,
 * `R` and `A` mark a plain room and an ambush, and other letters are fixtures or come from `more`.
 */
export function rooms(drawn, { abilities = ['shoot', 'dash'], more = {}, own = {} } = {}) {
  const width = Math.ceil((Math.max(...drawn.map((row) => row.length)) + 2) / 30) * 30;
  const rows = Array.from({ length: 17 }, (_, y) => `#${drawn[y - 2] ?? ''}`.padEnd(width, '#'));
  const idOf = (letter) => `cast-${letter.charCodeAt(0)}`;
  const actors = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      if ('#~ '.includes(letter)) return [];
      const cast = more[letter] ? idOf(letter) : ({ H: 'hero', ...FIXTURES, ...BLOCKS }[letter] ?? 'room');
      const parts = letter === 'A' ? { chamber: { sort: 'ambush' }, ...own.A } : own[letter];
      const place = BLOCKS[letter] ? { y: y * 16 + 16, box: { width: 16, height: 16 } } : { y: y * 16 + 12 };
      return { id: `actor-${x}-${y}`, cast, x: x * 16 + 8, ...place, ...(parts && { components: components(parts) }) };
    }),
  );
  const cast = [
    heroOf(TOPDOWN_STYLE, wish('wizard'), abilities, 3),
    ...fixtures(3),
    ...Object.entries(more).map(([letter, each]) => ({ ...each, id: idOf(letter) })),
  ];
  const tiles = rows.map((row) => row.replace(/[^#~]/g, '.'));
  return { ...base, cast, levels: [{ ...base.levels[0], tiles, actors, hints: [] }] };
}

/** One open room with the hero near its middle and `e` six cells to the right. */
export function duel(enemy, options = {}) {
  const rows = Array(13).fill(' '.repeat(28));
  rows[0] = 'R'.padEnd(28);
  rows[6] = '          H     e'.padEnd(28);
  return rooms(rows, { ...options, more: { e: enemy } });
}
