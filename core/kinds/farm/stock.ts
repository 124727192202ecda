import { createRandom } from '../../../assets-gen/random.ts';
import { placedActors } from '../../assemble/cast.ts';
import type { Actor, CastMember, Level } from '../../schema/game.ts';
import { type Cell, cellAt, cellsOf, LAND, standing, stepsFromHero } from './grid.ts';
import type { FarmRole } from './theme.ts';

/** How many sorts the hotbar and the shop hold. */
export const MOST_SORTS = 4;
const MOST_PESTS = 24;
/** Far enough for a raid to be seen coming, and near enough to come within the day. */
const DEN_STEPS = { least: 18, most: 28 };

export function usualCount({ role, components }: CastMember): number {
  if (role === 'enemy') return 3;
  return components.livestock?.poultry ? 2 : 1;
}

/** Places as many of a crop, animal or pest as there is room for, in place of those there were, and says how many. */
export function stock(level: Level, cast: readonly CastMember[], member: CastMember, wanted: number): number {
  const present = level.actors.filter((actor) => actor.cast === member.id);
  const leaving = new Set(present.slice(wanted));
  level.actors = level.actors.filter((actor) => !leaving.has(actor));
  const taken = new Set(level.actors.map(({ x, y }) => `${x},${y}`));
  // One that was singled out or moved keeps its id.
  const serials = level.actors.map(({ id }) => Number(id.match(`^${member.id}-(\\d+)$`)?.[1] ?? 0));
  const last = Math.max(0, ...serials);
  const coming = spotsFor(member.role as FarmRole, level, cast)
    .filter(({ x, y }) => !taken.has(`${x},${y}`))
    .slice(0, Math.max(0, wanted - present.length))
    .map((spot, index): Actor => ({ id: `${member.id}-${last + index + 1}`, cast: member.id, ...spot }));
  level.actors.push(...coming);
  return present.length - leaving.size + coming.length;
}

function spotsFor(role: FarmRole, { tiles, actors }: Level, cast: readonly CastMember[]): Cell[] {
  const random = createRandom(tiles.length, `${role}/${tiles.join()}`);
  if (role === 'animal') return spreadOut(random.shuffle(cellsOf(tiles, '"'))).map(standing);
  const placed = placedActors(cast, { actors });
  if (role === 'crop') {
    const { x = 0, y = 0 } = placed.find(({ components }) => components.station?.offers === 'shop') ?? {};
    return [-6, 6, -18, 18].map((across) => ({ x: x + across, y: y - 1 }));
  }
  const steps = stepsFromHero(tiles, placed);
  const trees = placed.filter(({ components }) => components.source).map(cellAt);
  const dens = cellsOf(tiles.slice(0, LAND.rows), '.').filter((cell) => {
    const away = steps(cell) ?? 0;
    return away >= DEN_STEPS.least && away <= DEN_STEPS.most;
  });
  const isHidden = (cell: Cell): number => Number(trees.some(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 2));
  return random
    .shuffle(dens)
    .sort((a, b) => isHidden(b) - isHidden(a))
    .slice(0, MOST_PESTS)
    .map(standing);
}

/** Each next is the furthest from those before it, so that a few animals have room. */
function spreadOut(cells: readonly Cell[]): Cell[] {
  const chosen = cells.slice(0, 1);
  const room = (cell: Cell): number => Math.min(...chosen.map(({ x, y }) => Math.hypot(x - cell.x, y - cell.y)));
  while (chosen.length < cells.length)
    chosen.push(cells.reduce((best, cell) => (room(cell) > room(best) ? cell : best)));
  return chosen;
}
