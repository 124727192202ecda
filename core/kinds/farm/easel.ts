import { TILE } from '../../../assets-gen/look.ts';
import type { Placed } from '../../assemble/cast.ts';
import type { Handling, Point } from '../../schema/easel.ts';
import { type Level, Tile } from '../../schema/game.ts';
import { type Easel, ERASER, FEET, stockOf } from '../easel.ts';
import { fixturesOf } from './cast.ts';
import { clearWays } from './clear-ways.ts';
import { CLOSED, cellAt, coveredBy, LAND, neighbours, standing, stepsFromHero } from './grid.ts';

/** The seeds lie on the stall, the door is the house's, and the visitors take turns on one spot. */
function carrierOf({ components }: Placed, actors: readonly Placed[]): Placed | undefined {
  return actors.find(({ components: other }) => {
    if (components.crop) return other.station?.offers === 'shop';
    return components.door ? other.ledger : components.visitor && other.visitor;
  });
}

function handling(actor: Placed, actors: readonly Placed[]): Handling {
  const { footprint, ledger, station, fish, device, visitor } = actor.components;
  if (cellAt(actor).y >= LAND.rows) return { stance: 'loose', body: FEET, hidden: true, fixed: true };
  const carrier = carrierOf(actor, actors);
  if (carrier && carrier !== actor) return { stance: 'loose', body: FEET, hidden: true, carriedBy: carrier.id };
  if (!footprint) {
    const needed = actor.role === 'hero' || Boolean(fish ?? device ?? visitor);
    return { stance: fish ? 'swimming' : 'loose', body: FEET, needed, late: Boolean(device ?? visitor) };
  }
  // The farmer comes out of the house on to its doorstep.
  const below = ledger ? TILE : 0;
  const body = { width: footprint.acrossTiles * TILE, height: footprint.deepTiles * TILE + below, below };
  const isBuilding = Boolean(ledger ?? station);
  return { stance: 'loose', body, blocks: true, spared: isBuilding, needed: isBuilding };
}

function seat({ components: { footprint, device } }: Placed): Point {
  if (!(footprint ?? device)) return standing({ x: 0, y: 0 });
  return { x: (footprint?.acrossTiles ?? 1) % 2 ? TILE / 2 : 0, y: TILE };
}

function reach({ tiles }: Level, actors: readonly Placed[]): (actor: Placed) => boolean {
  const steps = stepsFromHero(tiles, actors);
  return (actor) =>
    coveredBy(actor)
      .flatMap((cell) => (actor.components.footprint ? neighbours(cell) : cell))
      .some((cell) => steps(cell) !== undefined);
}

export const EASEL: Easel = {
  brushes: [
    ERASER,
    { name: 'field', tile: Tile.enum.plot },
    { name: 'path', tile: Tile.enum.path },
    { name: 'water', tile: Tile.enum.water },
    { name: 'bridge', tile: Tile.enum.ledge },
    { name: 'fence', tile: Tile.enum.fence },
  ],
  walls: CLOSED,
  rows: LAND.rows,
  areas: () => [{ x: 0, y: 0, width: LAND.columns, height: LAND.rows }],
  stock: (game) => stockOf(game, 'animal enemy', fixturesOf(game.language), 'tree rock lamp'),
  handling,
  seat,
  reach,
  mend: clearWays,
};
