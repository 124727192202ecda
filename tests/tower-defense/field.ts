import { along, cellsOf, feetOn } from '../../core/kinds/tower-defense/plots.ts';
import { components } from '../../core/schema/components.ts';
import { made, memberOf, wish } from '../arcade/games.ts';
import { batched } from '../runtime/batched.ts';
import { drive } from '../runtime/drive.ts';

export const defence = (brief?, seed?) => made('tower-defense', brief, seed);

/**
 * One bare map with a road along these lanes, by default straight across row 3, and only these raids. The towers are
 * rapid, long, splash and slow, in that order, and the hero starts on the plot 3, 2.
 */
export function field(
  raids,
  {
    lanes = [
      [
        [0, 3],
        [13, 3],
      ],
    ],
    coins = 200,
    ...brief
  } = {},
) {
  const game = defence({ levels: 1, enemies: [wish('orc')], pickups: [], boss: wish('troll'), ...brief });
  Object.assign(memberOf(game, 'keep').components.defence, { startCoins: coins, threatPercent: 100 });
  const [level] = game.levels;
  const rows = level.tiles.map((row) => [...row].fill('.'));
  for (const [x, y] of lanes.flatMap(along).flatMap(cellsOf)) rows[y][x] = ':';
  level.tiles = rows.map((row) => row.join(''));
  const spots = { hero: [3, 2], inlet: lanes[0][0] };
  const rosters = raids.map(({ member = 'enemy-1', count = 1, ...raid }, serial) => ({
    id: `raid-${serial}`,
    cast: 'roster',
    components: components({ release: { member, count }, raid }),
  }));
  level.actors = [...level.actors.filter(({ components: parts }) => !parts?.raid), ...rosters].map((actor) => ({
    ...actor,
    ...feetOn(actor.cast === 'hazard-1' ? [5, 2] : (spots[actor.cast] ?? lanes[0].at(-1))),
  }));
  return game;
}

const BUTTONS = { jump: 1, action: 2, tap: 8, dash: 64, special: 128, click: 8 | 256 };
export const press = (button, more = {}) => ({ held: BUTTONS[button], ...more });
export const until = (event, ticks = 3000) => ({ until: event, ticks });
export const wait = (ticks) => ({ ticks });

/** Points at a plot, and presses the number of a job. */
export function build(job, ...plot) {
  return { plot, choice: ['rapid', 'long', 'splash', 'slow'].indexOf(job) };
}

/** Declares a test of these cases, each `{ game, steps, assisted? }`. A file's cases share one run of the engine. */
export const defended = batched((cases) => drive('defence', { cases }));
