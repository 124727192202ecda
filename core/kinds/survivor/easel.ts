import type { Placed } from '../../assemble/cast.ts';
import type { Handling } from '../../schema/easel.ts';
import { type Level, Tile } from '../../schema/game.ts';
import { type Easel, FEET, isPrincipal, OVERHEAD_BRUSHES, stockOf, wholeOf } from '../easel.ts';
import { cellOf, FENCE, feetIn, reachableFrom } from './ground.ts';
import { startOf } from './stock.ts';

/** The horde, its boss and the way home all come to wherever the hero is, so they have no place to show. */
function handling(actor: Placed, actors: readonly Placed[]): Handling {
  const { role, box, components } = actor;
  const friend = components.exit && actors.find((other) => other.role === 'friend');
  return {
    stance: 'loose',
    body: role === 'hero' ? box : FEET,
    hidden: role === 'fixture' || role === 'boss',
    needed: isPrincipal(actor),
    ...(friend && friend !== actor && { carriedBy: friend.id }),
  };
}

function reach(level: Level): (actor: Placed) => boolean {
  const reached = new Set(reachableFrom(level.tiles, cellOf(startOf(level))).map(String));
  return (actor) => reached.has(String(cellOf(actor)));
}

export const EASEL: Easel = {
  brushes: OVERHEAD_BRUSHES,
  walls: Tile.enum.solid + Tile.enum.water,
  areas: (level) => [wholeOf(level, FENCE)],
  stock: (game) => stockOf(game, 'enemy hazard', [], ''),
  handling,
  seat: () => feetIn([0, 0]),
  reach,
};
