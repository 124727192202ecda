import type { Placed } from '../../assemble/cast.ts';
import type { Brush, Handling } from '../../schema/easel.ts';
import { type CastMember, type Game, Tile } from '../../schema/game.ts';
import { type Easel, ERASER, FEET, isPrincipal, stockOf, wholeOf } from '../easel.ts';
import { cellOf, feetIn, keyOf } from '../topdown/grid.ts';
import { BOARD, LOW_WALL, reachOf, WALLS } from './board.ts';

const BRUSHES: readonly Brush[] = [
  ERASER,
  { name: 'wall', tile: LOW_WALL },
  { name: 'water', tile: Tile.enum.water },
  { name: 'path', tile: Tile.enum.path },
  { name: 'paving', tile: Tile.enum.floor },
];

function handling(actor: Placed): Handling {
  const { labyrinth, feast, darkness, treat, wormhole, mazeGate } = actor.components;
  if (labyrinth ?? feast ?? darkness) return { stance: 'loose', body: FEET, hidden: true, fixed: true };
  return {
    stance: 'loose',
    body: FEET,
    needed: isPrincipal(actor),
    late: Boolean(treat),
    blocks: Boolean(wormhole ?? mazeGate) || actor.role === 'hazard',
  };
}

/** `furniture` names the fixtures that a maker can add to this game. */
export function gridEasel(fixtures: (difficulty: number) => CastMember[], furniture: (game: Game) => string): Easel {
  return {
    brushes: BRUSHES,
    walls: WALLS,
    areas: (level) => [{ ...wholeOf(level), y: BOARD.top, height: level.tiles.length - BOARD.top }],
    stock: (game) => stockOf(game, 'pickup enemy hazard', fixtures(game.difficulty), furniture(game)),
    handling,
    seat: () => feetIn({ x: 0, y: 0 }),
    reach(level, actors) {
      const reach = reachOf(level, actors);
      return (actor) => reach.has(keyOf(cellOf(actor)));
    },
  };
}
