import { TILE } from '../../../assets-gen/look.ts';
import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { Edit } from '../../schema/edit.ts';
import { type Game, type Level, Tile } from '../../schema/game.ts';
import { checkRoute } from './check.ts';
import { cellOf } from './course.ts';
import { Reach } from './reach.ts';
import type { Spot } from './sketch.ts';

/** What each alteration costs, in steps walked. The cheapest path alters the level least. */
const COSTS = { hazard: 20, ledge: 30, digging: 150 };
/** How far back the hero would go for a key or switch. */
const BACKTRACK = 12 * TILE;
/** Where the search finds nothing wrong, jumps this near to the bot's failure are not trusted. */
const DOUBT = 10 * TILE;

type Cell = [column: number, row: number];

interface Work {
  ledges: Cell[];
  digging: Cell[];
  hazards: Placed[];
}

interface Step extends Work {
  cell: number;
  before?: Step;
}

interface Site {
  level: Level;
  reach: Reach;
  hero: Placed;
  doubted: Spot | undefined;
  keepsHazards: boolean;
}

const NO_WORK: Work = { ledges: [], digging: [], hazards: [] };

/** Clears the first obstacle on from `at`: a bridge, steps, a tunnel or fewer hazards. The second way spares hazards. */
export function mend(game: Game, level: Level, at: Spot): Edit[][] {
  const actors = placedActors(game.cast, level);
  const reach = Reach.of(level.tiles, actors);
  const hero = actors.find(({ role }) => role === 'hero');
  if (!reach || !hero) return [];
  const doubted = checkRoute(reach, actors) ? undefined : at;
  const start = footingNear(reach, at);
  const isGoal = (actor: Placed): boolean =>
    actor.components.opener
      ? actor.x > at.x - (doubted ? 0 : BACKTRACK) || reach.approach(actor.x, actor.y) < 0
      : actor.components.exit !== undefined;
  const goals = actors.filter(isGoal).sort((a, b) => a.x - b.x);
  return [false, true].flatMap((keepsHazards) => {
    for (const goal of goals) {
      const stretch = firstStretch(cheapestPath({ level, reach, hero, doubted, keepsHazards }, start, goal));
      if (stretch.length > 0) return [editsFor(level, stretch)];
    }
    return [];
  });
}

/** A hero who fell is below the level, and came from the left. */
function footingNear({ course, waysOut }: Reach, { x, y }: Spot): number {
  const fell = y > course.height * TILE;
  const distance = (cell: number): number => {
    const across = (cell % course.width) - cellOf(x);
    return Math.hypot(fell && across > 0 ? across * 100 : across, Math.floor(cell / course.width) - cellOf(y - 1));
  };
  return [...waysOut.keys()].sort((a, b) => distance(a) - distance(b))[0] ?? -1;
}

function costOf({ ledges, digging, hazards }: Work): number {
  return ledges.length * COSTS.ledge + digging.length * COSTS.digging + hazards.length * COSTS.hazard;
}

/** Dijkstra's search, with a bucket for each cost. Returns the last step. */
function cheapestPath(site: Site, start: number, goal: Placed): Step | undefined {
  const known = site.reach.approach(goal.x, goal.y);
  const end = known >= 0 ? known : site.reach.course.index(cellOf(goal.x), cellOf(goal.y - 1));
  const buckets: Step[][] = [[{ ...NO_WORK, cell: start }]];
  const done = new Set<number>();
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const before of buckets[cost] ?? []) {
      if (before.cell === end) return before;
      if (done.has(before.cell)) continue;
      done.add(before.cell);
      for (const step of stepsFrom(site, before.cell)) {
        const total = cost + 1 + costOf(step);
        buckets[total] ??= [];
        buckets[total].push({ ...step, before });
      }
    }
  }
  return undefined;
}

/** The jumps that the hero has already, a drop, and a pace or a short hop from a floor that may have to be built. */
function stepsFrom(site: Site, cell: number): Step[] {
  const { level, reach, hero, doubted } = site;
  const { course } = reach;
  const [column, row] = [cell % course.width, Math.floor(cell / course.width)];
  const isTrusted = (to: number): boolean =>
    !doubted || [cell, to].every((end) => Math.abs((end % course.width) * TILE - doubted.x) > DOUBT);
  const jumps = (reach.waysOut.get(cell) ?? []).filter(({ to }) => isTrusted(to));
  const steps: Step[] = jumps.map(({ to }) => ({ ...NO_WORK, cell: to }));
  const hasFloor = course.isFloor(column, row + 1);
  if (!hasFloor) steps.push(...enter(site, column, row + 1, row + 1, []));
  if (!hasFloor && level.tiles[row + 1]?.[column] !== Tile.enum.empty) return steps;
  const ledges: Cell[] = hasFloor ? [] : [[column, row + 1]];
  for (const side of [1, -1]) steps.push(...enter(site, column + side, row, row, ledges));
  const highest = Math.min(3, Math.max(1, Math.floor((hero.components.jump?.heightTiles ?? 0) * 0.75)));
  for (let rise = 1; rise <= highest; rise++) steps.push(...enter(site, column, row - rise, row, ledges));
  return steps;
}

/** The step to a cell, with room made for the hero's body all the way up from `lowest`. */
function enter(
  { reach, hero, keepsHazards }: Site,
  column: number,
  row: number,
  lowest: number,
  ledges: Cell[],
): Step[] {
  const { course } = reach;
  const head = cellOf((row + 1) * TILE - hero.box.height);
  if (column < 0 || column >= course.width || head < 0 || row >= course.height - 1) return [];
  const digging: Cell[] = [];
  for (let at = head; at <= lowest; at++) {
    if (course.isSolid(column, at)) digging.push([column, at]);
  }
  const obstacle = course.obstacleAt((column + 0.5) * TILE, (row + 1) * TILE, hero.box);
  const hazards = obstacle?.role === 'hazard' ? [obstacle] : [];
  return keepsHazards && hazards.length > 0 ? [] : [{ cell: course.index(column, row), ledges, digging, hazards }];
}

/** Beyond the first obstacle the path knows no jumps, and would bridge gaps that are meant to be there. */
function firstStretch(last: Step | undefined): Step[] {
  const path: Step[] = [];
  for (let step = last; step; step = step.before) path.unshift(step);
  const from = path.findIndex((step) => costOf(step) > 0);
  const to = path.findIndex((step, index) => index > from && costOf(step) === 0);
  return from < 0 ? [] : path.slice(from, to < 0 ? undefined : to);
}

function editsFor({ id: level }: Level, stretch: readonly Step[]): Edit[] {
  const paint = (tile: Tile, cells: Cell[]): Edit[] => (cells.length > 0 ? [{ op: 'paint', level, tile, cells }] : []);
  const [digging, ledges] = [stretch.flatMap((step) => step.digging), stretch.flatMap((step) => step.ledges)];
  const hazards = new Set(stretch.flatMap((step) => step.hazards));
  return [
    ...paint(Tile.enum.empty, digging),
    ...paint(Tile.enum.ledge, ledges),
    ...[...hazards].map(({ id }): Edit => ({ op: 'take-out', level, actor: id })),
  ];
}
