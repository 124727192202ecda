import type { Random } from '../../../assets-gen/random.ts';
import type { RoomSort } from '../../schema/catalogue/topdown.ts';
import { components } from '../../schema/components.ts';
import type { Actor, CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { BOSS_WAVE } from './furnish.ts';
import { around, type Cell, cellOf, cellsIn, cellsUnder, distance, feetIn, isFloor, keyOf, plus } from './grid.ts';
import { bossFor, floorOf, roomsOf, type StandingRoom, tileAt, waysInto } from './rooms.ts';

type Spot = Omit<Actor, 'id' | 'cast'>;

/** Each sort of room's share of a level's enemies, pickups and hazards. */
const SHARES: Record<RoomSort, { enemy: number; pickup: number; hazard: number }> = {
  start: { enemy: 0, pickup: 1, hazard: 0 },
  fight: { enemy: 1, pickup: 1, hazard: 1 },
  ambush: { enemy: 1.6, pickup: 0.6, hazard: 0.5 },
  trap: { enemy: 0.5, pickup: 1.5, hazard: 1.5 },
  treasure: { enemy: 0, pickup: 2, hazard: 0 },
  rest: { enemy: 0, pickup: 0.6, hazard: 0 },
  lair: { enemy: 1.8, pickup: 0, hazard: 0 },
  arena: { enemy: 1, pickup: 1, hazard: 1 },
};
/** In cells, from any way in. */
const BREATHING_SPACE = 6;
const PICKUP_SHAPES: readonly Cell[][] = [
  cellsIn(-1, 0, 2, 0),
  cellsIn(0, -1, 0, 1),
  around({ x: 0, y: 0 }).filter(({ x, y }) => Math.abs(x + y) === 1),
  [-1, 0, 1].map((step) => ({ x: step, y: step })),
];

function wavesIn({ levels }: Plan): number {
  return levels.length === 1 ? 7 : 4;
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
  const crowding = 3 + plan.difficulty * 0.6 + Math.min(index, 3) * 0.45;
  const foes = crowding * (waves ? waves * 1.6 : 1);
  const each = role === 'enemy' ? foes : role === 'hazard' ? 1 + plan.difficulty * 0.4 + waves / 4 : 4 * (waves || 1);
  return Math.max(1, Math.round((shares * each) / plan.cast.filter((other) => other.role === role).length));
}

/** One room while it is being filled. */
class Space {
  readonly room: StandingRoom;
  readonly share: number;
  readonly ways: Cell[];
  readonly floor: Cell[];
  readonly taken: Set<number>;
  /** The waves of those in the role that is being stocked. */
  readonly waves: number[];

  constructor(level: Level, room: StandingRoom, share: number, role: string, random: Random) {
    this.room = room;
    this.share = share;
    this.ways = waysInto(level, room);
    this.floor = random.shuffle(floorOf(level, room));
    this.waves = room.actors
      .filter((actor) => actor.role === role)
      .map((actor) => actor.components.entrance?.wave ?? 0);
    const cells = room.actors.flatMap((actor) => {
      const { shuttle, barrier, spikeTrap, exit } = actor.components;
      const at = cellOf(actor);
      if (barrier ?? spikeTrap) return cellsUnder(actor);
      if (actor.role === 'enemy' && role !== 'hazard') return role === 'enemy' ? [at] : [];
      if (!shuttle) return around(at, exit || actor.role === 'hero' ? 1 : 0);
      const ends = [at.x, at.x + shuttle.acrossTiles];
      return cellsIn(Math.min(...ends), at.y - 1, Math.max(...ends), at.y + 1);
    });
    this.taken = new Set(cells.map(keyOf));
  }

  isFree(cell: Cell): boolean {
    return !this.taken.has(keyOf(cell));
  }

  fromWays(cell: Cell): number {
    return Math.min(...this.ways.map((way) => distance(way, cell)));
  }

  /** The wave, from `first`, that is furthest short of its size. Later waves are larger. */
  thinnestWave(first: number, last: number): number {
    const fullness = (wave: number): number => this.waves.filter((other) => other === wave).length / (2 + wave);
    const choices = Array.from({ length: last - first + 1 }, (_, step) => first + step);
    return choices.reduce((best, wave) => (fullness(wave) < fullness(best) ? wave : best));
  }

  take(cell: Cell, wave = 0, twist = 0): Spot {
    this.taken.add(keyOf(cell));
    this.waves.push(wave);
    return { ...feetIn(cell), ...(wave + twist > 0 && { components: components({ entrance: { wave, twist } }) }) };
  }
}

function placeEnemy(plan: Plan, index: number, member: CastMember, space: Space, random: Random): Spot[] {
  const { sort, depth, marker, actors } = space.room;
  const far = space.floor.filter((cell) => space.fromWays(cell) >= BREATHING_SPACE);
  // Those of different waves can arrive on one cell.
  const isOpen = (cell: Cell): boolean =>
    space.isFree(cell) || actors.some((actor) => actor.role === 'enemy' && distance(cellOf(actor), cell) === 0);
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
  const cell = space.floor.find(
    (each) =>
      tileAt(level, each) !== ':' &&
      space.fromWays(each) > 3 &&
      around(each).every((near) => isFloor(tileAt(level, near)) && space.isFree(near)),
  );
  return cell ? [space.take(cell)] : [];
}

function placePickups(plan: Plan, level: Level, space: Space, most: number, random: Random): Spot[] {
  const onFloor = new Set(space.floor.map(keyOf));
  const fits = (cell: Cell): boolean => onFloor.has(keyOf(cell)) && space.isFree(cell);
  const shape = random.pick(PICKUP_SHAPES);
  const hero = space.waves.length === 0 && space.room.actors.find(({ role }) => role === 'hero');
  // The first are a few steps from the start, on the way out.
  const lure = (cell: Cell): number =>
    hero ? Math.abs(distance(cell, cellOf(hero)) - 5) + (tileAt(level, cell) === ':' ? 0 : 2) : 0;
  const middle = space.floor
    .toSorted((one, other) => lure(one) - lure(other))
    .find((cell) => shape.every((offset) => fits(plus(cell, offset))));
  const cells = middle ? shape.map((offset) => plus(middle, offset)) : space.floor.filter(fits).slice(0, 4);
  const wave = space.room.sort === 'arena' ? space.thinnestWave(0, wavesIn(plan)) : 0;
  return cells.slice(0, most).map((cell) => space.take(cell, wave));
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  const surplus = new Set(random.shuffle(level.actors.filter(({ cast }) => cast === member.id)).slice(count));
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
