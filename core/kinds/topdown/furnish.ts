import type { Random } from '../../../assets-gen/random.ts';
import type { ChosenComponents } from '../../assemble/cast.ts';
import { components } from '../../schema/components.ts';
import type { Actor } from '../../schema/game.ts';
import { type Carving, MIDDLE, type RoomOrder } from './carve.ts';
import type { Room } from './floor-plan.ts';
import {
  around,
  type Cell,
  distance,
  feetIn,
  flood,
  INSIDE_CELLS,
  isFloor,
  keyOf,
  nearest,
  plus,
  ROOM,
  spanning,
} from './grid.ts';

export const BOSS_WAVE = 98;
export const REWARD_WAVE = 99;

/** Low in the room, where the card of stars does not hide it, and not in front of the door. */
export function exitSpot(hasDoorBelow: boolean): Cell {
  return hasDoorBelow ? { x: 22, y: 12 } : { x: 14, y: 13 };
}

export type Piece = Omit<Actor, 'id'>;

export interface Furnishing extends RoomOrder {
  room: Room;
  carving: Carving;
  difficulty: number;
  traps: boolean;
}

/** Puts things on the floor of one room, never two in a cell, and never so that they cut part of it off. */
class Floor {
  readonly pieces: Piece[] = [];
  private readonly taken = new Set<number>();
  private readonly solid = new Set<number>();
  private readonly order: Furnishing;
  private readonly corner: Cell;

  constructor(order: Furnishing) {
    this.order = order;
    this.corner = { x: order.room.place.x * ROOM.width, y: order.room.place.y * ROOM.height };
  }

  free(): Cell[] {
    return INSIDE_CELLS.filter((cell) => isFloor(this.order.carving.at(cell)) && !this.taken.has(keyOf(cell)));
  }

  /** Off the ways between the doors. */
  aside(): Cell[] {
    return this.free().filter((cell) => !this.order.carving.ways.has(keyOf(cell)));
  }

  nearest(to: Cell, among = this.free()): Cell {
    return nearest(to, among) ?? to;
  }

  put(cast: string, cell: Cell, chosen?: ChosenComponents, reach = 0): void {
    for (const near of around(cell, reach)) this.taken.add(keyOf(near));
    this.pieces.push({ cast, ...feetIn(plus(this.corner, cell)), ...(chosen && { components: components(chosen) }) });
  }

  lay(cast: string, first: Cell, last: Cell, chosen: ChosenComponents): void {
    for (let y = first.y; y <= last.y; y++) this.taken.add(keyOf({ x: first.x, y }));
    const span = spanning(plus(this.corner, first), plus(this.corner, last));
    this.pieces.push({ cast, ...span, components: components(chosen) });
  }

  keepClear(cells: readonly Cell[]): void {
    for (const cell of cells) this.taken.add(keyOf(cell));
  }

  /** Returns whether it fitted. */
  block(cast: string, cell: Cell): boolean {
    const isOpen = (other: Cell): boolean =>
      isFloor(this.order.carving.at(other)) && !this.solid.has(keyOf(other)) && keyOf(other) !== keyOf(cell);
    const ring = around(cell).filter(isOpen);
    const joined = ring[0] && flood(ring[0], (other) => distance(other, cell) < 2 && isOpen(other));
    if (this.taken.has(keyOf(cell)) || joined?.size !== ring.length) return false;
    this.solid.add(keyOf(cell));
    this.taken.add(keyOf(cell));
    const { x, y } = spanning(plus(this.corner, cell), plus(this.corner, cell));
    this.pieces.push({ cast, x, y });
    return true;
  }
}

function addPots(floor: Floor, { carving, sort, difficulty }: Furnishing, random: Random): void {
  const byWalls = floor
    .aside()
    .filter((cell) => carving.sidesOf(cell).includes('#'))
    .filter((cell) => around(cell).filter((near) => carving.at(near) === '#').length >= 3);
  const hasHeart = sort === 'lair' || sort === 'arena' ? 1 : 0.75 - difficulty * 0.1;
  for (const seed of random.shuffle(byWalls).slice(0, sort === 'treasure' || sort === 'start' ? 4 : 2)) {
    const cluster = byWalls.filter((cell) => distance(cell, seed) < 1.5).slice(0, 3);
    const [first] = cluster.filter((cell) => floor.block('pot', cell));
    if (first && sort !== 'start' && random.chance(hasHeart)) floor.put('heart', first);
  }
}

/** Strips of spikes from wall to wall that spring one after another, and blades that run between them. */
function addTraps(floor: Floor, { carving, sort, doorways }: Furnishing, random: Random): void {
  const columns =
    sort === 'trap'
      ? random.pick([
          [5, 9, 20, 24],
          [6, 10, 19, 23],
        ])
      : [random.int(8, 10), random.int(19, 21)];
  for (const [index, x] of columns.entries()) {
    if (doorways.some(({ at, side }) => side.x === 0 && Math.abs(at.x - x) < 2)) continue;
    const cells = floor.free().filter((cell) => cell.x === x);
    for (const first of cells.filter(({ y }) => !cells.some((cell) => cell.y === y - 1))) {
      const last = cells.find(({ y }) => y >= first.y && !cells.some((cell) => cell.y === y + 1)) ?? first;
      floor.lay('spike-trap', first, last, { spikeTrap: { offsetTicks: index * 36 } });
    }
  }
  if (sort !== 'trap') return;
  for (const y of [5, 12]) {
    const track = INSIDE_CELLS.filter((cell) => cell.y === y && cell.x >= 11 && cell.x <= 18);
    const start = track[y === 5 ? 0 : track.length - 1];
    if (!start || !track.every((cell) => isFloor(carving.at(cell)))) continue;
    floor.put('blade', start, { shuttle: { acrossTiles: y === 5 ? 7 : -7 } });
    floor.keepClear(track.flatMap((cell) => around(cell)));
  }
}

function addPrizes(floor: Floor, { room, carving, doorways }: Furnishing, random: Random): void {
  const fromDoors = (cell: Cell): number => Math.min(...doorways.map(({ at }) => distance(at, cell)));
  for (const thing of room.holds) {
    const roomy = floor.free().filter((cell) => around(cell).every((near) => isFloor(carving.at(near))));
    const isCentral = room.sort === 'ambush' || room.sort === 'treasure';
    const remote = roomy.reduce((best, each) => (fromDoors(each) > fromDoors(best) ? each : best), carving.hub);
    const cell = floor.nearest(isCentral ? MIDDLE : remote, roomy.length > 0 ? roomy : floor.free());
    const isWon = room.sort === 'ambush' || (thing === 'chest' && room.sort === 'fight');
    const gift = room.sort === 'treasure' ? 'fury' : random.pick(['vigour', 'vigour', 'gold'] as const);
    const chosen: ChosenComponents = {
      ...(isWon && { entrance: { wave: REWARD_WAVE } }),
      ...(thing === 'chest' && { hoard: { gift } }),
    };
    floor.put(thing, cell, chosen, 1);
  }
}

function addEnds(floor: Floor, { sort, carving, doorways, room }: Furnishing): void {
  const out = doorways[0]?.side ?? { x: 0, y: -1 };
  if (sort === 'start') {
    floor.put('hero', floor.nearest(plus(carving.hub, out, -1)), undefined, 1);
    floor.put('chest', floor.nearest(out.x === 0 ? { x: 17, y: 8 } : { x: 14.5 + out.x * 1.5, y: 6 }), undefined, 1);
    for (const x of [10, 19]) for (const y of [7, 11]) floor.put('lamp', floor.nearest({ x, y }));
  }
  if (sort === 'rest' || (sort === 'fight' && room.depth === 3 && room.holds.length === 0)) {
    floor.put('checkpoint', floor.nearest(plus(carving.hub, { x: 0, y: -1 })), undefined, 1);
  }
  if (sort === 'arena') {
    floor.put('hero', floor.nearest({ x: 14, y: 7 }), undefined, 1);
    floor.put('medal', floor.nearest({ x: 26, y: 8 }), { entrance: { wave: 3 } }, 1);
    floor.put('chest', floor.nearest({ x: 3, y: 8 }), { entrance: { wave: 3 }, hoard: { gift: 'fury' } }, 1);
  }
  if (sort === 'lair' || sort === 'arena') {
    floor.put('exit', floor.nearest(exitSpot(doorways.some(({ side }) => side.y > 0))), undefined, 1);
  }
}

/** All that stands in a room before anyone who is named. */
export function furnish(order: Furnishing, random: Random): Piece[] {
  const { sort, idea, room, carving, traps } = order;
  const floor = new Floor(order);
  floor.put('room', carving.hub, { chamber: { sort, depth: room.depth } });
  addEnds(floor, order);
  addPrizes(floor, order, random);
  const isFight = ['fight', 'ambush', 'arena', 'lair'].includes(sort);
  if (traps && (sort === 'trap' || (idea === 'traps' && (sort === 'fight' || sort === 'arena')))) {
    addTraps(floor, order, random);
  }
  const scatter = (count: number, place: (cell: Cell) => unknown): void => {
    const spots: Cell[] = [];
    for (const cell of random.shuffle(floor.aside())) {
      if (spots.length === count) break;
      const isRoomy = around(cell).every((near) => isFloor(carving.at(near)));
      if (isRoomy && spots.every((spot) => distance(spot, cell) > 6)) spots.push(cell);
    }
    spots.forEach(place);
  };
  if (idea === 'kegs' && (isFight || sort === 'start')) scatter(4, (cell) => floor.block('keg', cell));
  else if (sort === 'arena' || (isFight && room.depth > 2 && sort !== 'lair'))
    scatter(1, (cell) => floor.block('keg', cell));
  if ((idea === 'darkness' && sort !== 'lair' && sort !== 'start') || sort === 'rest')
    scatter(sort === 'rest' ? 2 : 3, (cell) => floor.put('lamp', cell));
  if (sort === 'lair') for (const x of [8, 21]) for (const y of [6, 11]) floor.put('lamp', floor.nearest({ x, y }));
  addPots(floor, order, random);
  return floor.pieces;
}
