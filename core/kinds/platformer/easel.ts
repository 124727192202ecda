import { TILE } from '../../../assets-gen/look.ts';
import type { Placed } from '../../assemble/cast.ts';
import type { Handling, Point } from '../../schema/easel.ts';
import { type Level, SOLID_TILES, Tile } from '../../schema/game.ts';
import { type Easel, ERASER, FEET, isPrincipal, presentSeat, stockOf, wholeOf } from '../easel.ts';
import { fixtures } from './cast.ts';
import { cellsVisited } from './check.ts';
import { cellOf } from './course.ts';
import { approachOf } from './guide.ts';
import { liftOf } from './populate.ts';
import { Reach } from './reach.ts';

const FURNITURE = 'spring lift crumble checkpoint power-heart power-star power-magnet';

function isAfloat(actor: Placed): boolean {
  const { collectible, powerUp, platform, opener, swim } = actor.components;
  return Boolean(collectible ?? powerUp ?? platform ?? swim) || opener?.sort === 'key' || liftOf(actor) > 0;
}

function handling(actor: Placed): Handling {
  const { role, box, components } = actor;
  const { darkness, surge, siege, gate } = components;
  if (darkness ?? surge ?? siege) return { stance: 'loose', body: FEET, fixed: true, hidden: darkness !== undefined };
  if (gate) return { stance: gate.bridge ? 'loose' : 'standing', body: box, blocks: true, spared: true };
  if (isAfloat(actor)) return { stance: 'loose', body: FEET, needed: isPrincipal(actor) };
  const body = role === 'hero' ? box : { width: 1, height: Math.min(box.height, TILE * 2) };
  return { stance: 'standing', body, needed: isPrincipal(actor) };
}

function seat(actor: Placed): Point {
  const { gate, platform } = actor.components;
  if (gate) return presentSeat(actor);
  // Its top is level with the tiles beside it.
  if (platform) return { x: actor.box.width % (TILE * 2) === 0 ? 0 : TILE / 2, y: Math.min(actor.box.height, TILE) };
  return { x: TILE / 2, y: isAfloat(actor) ? TILE - 2 : TILE };
}

function reach({ tiles }: Level, actors: readonly Placed[]): (actor: Placed) => boolean {
  const search = Reach.of(tiles, actors);
  if (!search) return () => false;
  const { course } = search;
  const visited = cellsVisited(search, actors);
  return (actor) => {
    const from = approachOf(search, actor);
    const [column, row] = [cellOf(actor.x), cellOf(actor.y - 1)];
    // A flier is got at from the floor beneath it, but not through a roof.
    const between = from % course.width === column ? Math.floor(from / course.width) - row : 0;
    const isRoofed = Array.from({ length: Math.max(0, between) }, (_, down) => course.isSolid(column, row + down));
    return visited.has(isRoofed.includes(true) ? search.approach(actor.x, actor.y, 0) : from);
  };
}

export const EASEL: Easel = {
  brushes: [
    ERASER,
    { name: 'ground', tile: Tile.enum.solid },
    { name: 'ledge', tile: Tile.enum.ledge },
    { name: 'ladder', tile: Tile.enum.ladder },
    { name: 'water', tile: Tile.enum.water },
    { name: 'ice', tile: Tile.enum.ice },
    { name: 'wind', tile: Tile.enum.updraft },
    { name: 'beltLeft', tile: Tile.enum.beltLeft },
    { name: 'beltRight', tile: Tile.enum.beltRight },
    { name: 'secret', tile: Tile.enum.secret },
  ],
  walls: SOLID_TILES,
  areas: (level) => [wholeOf(level)],
  stock: (game) => stockOf(game, 'pickup enemy hazard', fixtures(game.difficulty), FURNITURE),
  handling,
  seat,
  reach,
};
