import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { cellAt, cellsOf } from '../../core/kinds/farm/grid.ts';
import { wishOf } from '../../core/theme/cast.ts';
import { batched } from '../runtime/batched.ts';
import { drive } from '../runtime/drive.ts';

export const wishes = (...ids) => ids.map((id) => wishOf(id, 'en'));
export const assign = (component, parameter, value) => ({ op: 'assign', cast: 'house', component, parameter, value });

/** Carrots and pumpkins, a cow, no pests and no rain. */
export function plainFarm(brief = {}, edits = []) {
  const asked = { kind: 'farm', language: 'en', crops: wishes('carrot', 'pumpkin'), animals: wishes('cow'), ...brief };
  return applyEdits(assemble(asked, 3).game, [assign('calendar', 'rainPercent', 0), ...edits]).game;
}

export const cellOf = (game, id) => cellAt(game.levels[0].actors.find((actor) => actor.id === id));
export const key = ({ x, y }) => `${x},${y}`;

/** The step that stands the farmer just south of a cell, facing it. */
export const before = ({ x, y }) => ({ stand: { x, y: y + 1 }, face: [0, -1] });

/** A plot that starts bare, with only path to the south of it. */
export function barePlot(game) {
  const [{ tiles }, hero] = [game.levels[0], cellOf(game, 'hero')];
  const far = ({ x, y }) => Math.hypot(x - hero.x, y - hero.y);
  return cellsOf(tiles, ',')
    .filter(({ x, y }) => tiles[y + 1][x] === ':')
    .sort((a, b) => far(b) - far(a))[0];
}

/** Goes to bed, and closes the morning's card. */
export const night = (game) => ({ ...before(cellOf(game, 'bed-1')), press: 2 });

/**
 * Runs steps in the real engine, and returns how the farm stands after each. A step may, in this order: load a `game`
 * (with `carry` or from a `save`); `stand` and `face`; set `coins` or the `bag`; `press` the action key so many times; `choose`
 * a row; hold `x`, `y` and `held` for `ticks` or `until` an event; `reel` in, in time or not; `follow` an actor; and `keep` a save.
 */
export async function farmyard(...steps) {
  return (await drive('farmyard', { cases: [steps] }))[0];
}

/** Declares a test of how some lists of such steps go. All of a file's lists share one run of the engine. */
export const farmed = batched((cases) => drive('farmyard', { cases }));
