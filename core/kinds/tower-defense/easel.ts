import { TILE } from '../../../assets-gen/look.ts';
import type { Placed } from '../../assemble/cast.ts';
import type { Handling } from '../../schema/easel.ts';
import { Tile } from '../../schema/game.ts';
import { type Easel, FEET, OVERHEAD_BRUSHES, stockOf } from '../easel.ts';
import { fixtures, INLET, KEEP, ROSTER } from './cast.ts';
import { remedies } from './check.ts';
import { COLUMNS, ROWS } from './plots.ts';

function handling({ cast, role }: Placed, actors: readonly Placed[]): Handling {
  const keep = (cast === ROSTER || role === 'friend') && actors.find((other) => other.cast === KEEP);
  const isOnlyInlet = cast === INLET && actors.filter((other) => other.cast === INLET).length === 1;
  return {
    stance: 'loose',
    body: FEET,
    hidden: cast === ROSTER,
    needed: role === 'hero' || role === 'friend' || cast === KEEP || isOnlyInlet,
    ...(keep && { carriedBy: keep.id }),
  };
}

/** A tower that the maker places stands there from the start, for nothing. */
export const EASEL: Easel = {
  brushes: OVERHEAD_BRUSHES,
  walls: Tile.enum.solid + Tile.enum.water,
  areas: () => [{ x: 0, y: 1, width: COLUMNS * 2, height: ROWS * 2 }],
  stock: (game) => stockOf(game, 'tower hazard', fixtures(game.difficulty), INLET),
  handling,
  seat: () => ({ x: TILE / 2, y: TILE / 2 }),
  // The hero floats over anything.
  reach: () => () => true,
  mend: remedies,
};
