import type { Random } from '../../../assets-gen/random.ts';
import { isHandPicked } from '../../edit/by-hand.ts';
import { isSingledOut } from '../../edit/singled.ts';
import type { RoomSort } from '../../schema/catalogue/topdown.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { BOSS_WAVE } from './furnish.ts';
import { around, type Cell, cellOf, cellsIn, distance, isFloor, keyOf, plus } from './grid.ts';
import { bossFor, roomsOf, type StandingRoom, tileAt } from './rooms.ts';
import { Space, type Spot } from './space.ts';

/** Each sort of room's share of a level's enemies, pickups and hazards. */
const SHARES: Record<RoomSort, { enemy: number; pickup: number; hazard: number }> = {
  start: { enemy: 0, pickup: 2, hazard: 0 },
  fight: { enemy: 1, pickup: 1, hazard: 1 },
  ambush: { enemy: 1.6, pickup: 0.6, hazard: 0.5 },
  trap: { enemy: 0.5, pickup: 1.5, hazard: 1.5 },
  treasure: { enemy: 0, pickup: 2, hazard: 0 },
  rest: { enemy: 0, pickup: 0.6, hazard: 0 },
  lair: { enemy: 1.8, pickup: 0, hazard: 0 },
  arena: { enemy: 1, pickup: 1, hazard: 1 },
};
/** In cells, from any way in. */
const ENEMY_SPACE = 6;
const HAZARD_SPACE = 3.5;
const PICKUP_SHAPES: readonly Cell[][] = [
  cellsIn(-1, 0, 2, 0),
  cellsIn(0, -1, 0, 1),
  around({ x: 0, y: 0 }).filter(({ x, y }) => Math.abs(x + y) === 1),
  [-1, 0, 1].map((step) => ({ x: step, y: step })),
];

function wavesIn({ levels }: Plan): number {
  return levels.length === 1 ? 8 : 4;
}

function shareOf(plan: Plan, index: number, room: StandingRoom, role: CastMember['role']): number {
  if (role !== 'enemy') return SHARES[room.sort][role === 'hazard' ? 'hazard' : 'pickup'];
  if (room.sort === 'lair' && bossFor(plan, index) && plan.goal !== 'survive') return 0;
  return SHARES[room.sort].enemy * (room.sort === 'arena' ? 1 : 0.65 + Math.min(room.depth, 4) * 0.14);
}

export function usualCount(plan: Plan, index: number, { role }: CastMember): number {
  const level = plan.levels[index];
  const rooms = level ? roomsOf(plan.cast, level) : [];
  const shares = rooms.reduce((sum, room) => sum + shareOf(plan, index, room, role), 0);
  const waves = rooms[0]?.sort === 'arena' ? wavesIn(plan) : 0;
  const crowding = 3.5 + plan.difficulty * 0.6 + Math.min(index, 3) * 0.45;
  const foes = crowding * (waves ? waves * 1.75 : 1);
  const each = role === 'enemy' ? foes : role === 'hazard' ? 1 + plan.difficulty * 0.4 + waves / 4 : 4 * (waves || 1);
  const sorts = plan.cast.filter((other) => other.role === role && !isSingledOut(plan, other.id));
  return Math.max(1, Math.round((shares * each) / Math.max(1, sorts.length)));
}

function placeEnemy(plan: Plan, index: number, member: CastMember, space: Space, random: Random): Spot[] {
  const { sort, depth, marker } = space.room;
  const far = space.beyondWays(ENEMY_SPACE);
  // Those of different waves can arrive on one cell.
  const isOpen = (cell: Cell): boolean => !space.obstacles.has(keyOf(cell));
  const cell =
    far.find((each) => around(each).every((near) => space.isFree(near))) ??
    far.find((each) => space.isFree(each)) ??
    random.shuffle(far).find(isOpen);
  if (!cell) return [];
  const enemies = plan.cast.filter(({ role }) => role === 'enemy');
  const together = Math.min(marker.components.chamber?.atOnce ?? 5, sort === 'ambush' ? 4 : 6);
  const debut = index === 0 ? Math.min(enemies.findIndex(({ id }) => id === member.id) + 1, wavesIn(plan)) : 1;
  const wave =
    sort === 'arena'
      ? space.thinnestWave(Math.max(1, debut), wavesIn(plan))
      : Math.min(BOSS_WAVE - 1, Math.floor(space.waves.length / together) + Number(sort === 'ambush'));
  // Each is met as itself first, and the fewer sorts there are, the sooner they vary.
  const progress = index * 2 + (sort === 'arena' ? wave - 1 : depth - 1);
  const twists = Math.min(2, Math.floor(progress / enemies.length));
  return [space.take(cell, wave, random.chance(0.4) ? 0 : random.int(Math.min(1, twists), Math.max(0, twists)))];
}

/** With floor all round it, so that it never blocks a way. */
function placeHazard(level: Level, space: Space): Spot[] {
  const choices = space
    .beyondWays(HAZARD_SPACE)
    .filter(
      (each) =>
        tileAt(level, each) !== ':' &&
        space.isFree(each) &&
        around(each).every((near) => isFloor(tileAt(level, near)) && !space.obstacles.has(keyOf(near))),
    );
  const cell = choices.find((each) => around(each).every((near) => space.isFree(near))) ?? choices[0];
  if (!cell) return [];
  space.obstacles.add(keyOf(cell));
  return [space.take(cell)];
}

function placePickups(plan: Plan, level: Level, space: Space, most: number, random: Random): Spot[] {
  const onFloor = new Set(space.floor.map(keyOf));
  const fits = (cell: Cell): boolean => onFloor.has(keyOf(cell)) && space.isFree(cell);
  const shape = random.pick(PICKUP_SHAPES);
  const hero = space.waves.length === 0 && space.room.actors.find(({ role }) => role === 'hero');
  // The first are a few steps from the start, on the way out.
  const lure = (cell: Cell): number =>
    hero ? Math.abs(distance(cell, cellOf(hero)) - 5) + (tileAt(level, cell) === ':' ? 0 : 2) : 0;
  const choices = hero ? space.floor.toSorted((one, other) => lure(one) - lure(other)) : space.floor;
  const middle = choices.find((cell) => shape.every((offset) => fits(plus(cell, offset))));
  const cells = middle ? shape.map((offset) => plus(middle, offset)) : space.floor.filter(fits).slice(0, 4);
  const wave = space.room.sort === 'arena' ? space.thinnestWave(0, wavesIn(plan)) : 0;
  return cells.slice(0, most).map((cell) => space.take(cell, wave));
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  const own = random.shuffle(level.actors.filter(({ cast }) => cast === member.id));
  const spare = own.filter((actor) => count === 0 || !isHandPicked(plan, level, actor));
  const surplus = new Set(spare.slice(Math.max(0, count - (own.length - spare.length))));
  level.actors = level.actors.filter((actor) => !surplus.has(actor));
  let missing = count - level.actors.filter(({ cast }) => cast === member.id).length;
  if (missing <= 0) return;

  const { role } = member;
  const ids = new Set(level.actors.map(({ id }) => id));
  let number = 1;
  const spaces = roomsOf(plan.cast, level)
    .filter((room) => shareOf(plan, index, room, role) > 0)
    .map((room) => new Space(level, room, shareOf(plan, index, room, role), role, random));
  while (missing > 0 && spaces.length > 0) {
    const space = spaces.reduce((best, next) =>
      next.waves.length / next.share < best.waves.length / best.share ? next : best,
    );
    const spots =
      role === 'enemy'
        ? placeEnemy(plan, index, member, space, random)
        : role === 'hazard'
          ? placeHazard(level, space)
          : placePickups(plan, level, space, missing, random);
    if (spots.length === 0) spaces.splice(spaces.indexOf(space), 1);
    for (const spot of spots) {
      while (ids.has(`${member.id}-${number}`)) number++;
      level.actors.push({ id: `${member.id}-${number++}`, cast: member.id, ...spot });
    }
    missing -= spots.length;
  }
}
