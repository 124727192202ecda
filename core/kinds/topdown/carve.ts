import type { Random } from '../../../assets-gen/random.ts';
import type { RoomSort } from '../../schema/catalogue/topdown.ts';
import {
  around,
  type Cell,
  cellsIn,
  distance,
  flood,
  INSIDE,
  INSIDE_CELLS,
  isFloor,
  keyOf,
  plus,
  ROOM,
} from './grid.ts';
import type { Idea } from './ideas.ts';

export const MIDDLE = { x: 14.5, y: 8.5 };
/** The props of a first room: in a hall those of one quarter, which the others mirror, and in a glade only their sizes. */
const COURT_PROPS = [
  [
    { x: 5, y: 4, size: 2 },
    { x: 8, y: 4, size: 1 },
    { x: 10, y: 4, size: 2 },
  ],
  [
    { x: 5, y: 4, size: 1 },
    { x: 7, y: 4, size: 2 },
    { x: 10, y: 4, size: 1 },
    { x: 12, y: 4, size: 1 },
  ],
];
const GLADE_PROPS = [2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1];

export interface Doorway {
  /** The middle of its three cells, in the room's wall. */
  at: Cell;
  /** The way out. */
  side: Cell;
}

export interface RoomOrder {
  sort: RoomSort;
  idea: Idea;
  /** Straight walls and rows of pillars, where a glade has ragged edges and clumps. */
  built: boolean;
  doorways: Doorway[];
}

/** One room's tiles while they are being carved. */
export class Carving {
  readonly rows: string[][] = Array.from({ length: ROOM.height }, () => Array<string>(ROOM.width).fill('#'));
  /** The ways from the doors to the hub, on which nothing may be built. */
  readonly ways = new Set<number>();
  readonly hub: Cell;

  constructor(hub: Cell) {
    this.hub = hub;
  }

  at({ x, y }: Cell): string | undefined {
    return this.rows[y]?.[x];
  }

  sidesOf({ x, y }: Cell): (string | undefined)[] {
    const { rows } = this;
    return [rows[y]?.[x + 1], rows[y]?.[x - 1], rows[y + 1]?.[x], rows[y - 1]?.[x]];
  }

  put({ x, y }: Cell, tile: string): void {
    const row = this.rows[y];
    if (row?.[x]) row[x] = tile;
  }
}

type Shape = (cell: Cell) => boolean;

function isInside({ x, y }: Cell): boolean {
  return x >= INSIDE.left && x <= INSIDE.right && y >= INSIDE.top && y <= INSIDE.bottom;
}

/** A higher `squareness` fills more of the corners. */
function blob(middle: Cell, across: number, down: number, random: Random, squareness = 2, raggedness = 0.12): Shape {
  const waves = [3, 5, 8].map((lobes) => ({ lobes, shift: random.between(0, 2 * Math.PI) }));
  return (cell) => {
    const [x, y] = [(cell.x - middle.x) / across, (cell.y - middle.y) / down];
    const reach = (Math.abs(x) ** squareness + Math.abs(y) ** squareness) ** (1 / squareness);
    if (Math.abs(reach - 1) > raggedness * 1.5) return reach < 1;
    const angle = Math.atan2(y, x);
    const swell = waves.reduce((sum, { lobes, shift }) => sum + Math.sin(angle * lobes + shift), 0) / 2;
    return reach < 1 + swell * raggedness;
  };
}

function glade(sort: RoomSort, random: Random): Shape {
  if (sort === 'lair' || sort === 'arena') return blob(MIDDLE, 14, 7.2, random, 3.4, 0.05);
  if (sort === 'start') return blob(MIDDLE, 12.6, 6.2, random, 2.8, 0.08);
  if (sort === 'rest' || sort === 'treasure') return blob(MIDDLE, 9, 5.6, random);
  if (sort === 'trap' || random.chance(0.55)) return blob(MIDDLE, 13.2, 6.8, random, random.between(2.2, 3.4));
  const tilt = random.pick([-1.2, 1.2]);
  const lobes = [-1, 1].map((side) => blob(plus(MIDDLE, { x: 6, y: tilt }, side), 7.8, 5.8, random, 2.5));
  return (cell) => lobes.some((lobe) => lobe(cell));
}

function hall(sort: RoomSort, random: Random): Shape {
  const corner = { x: random.pick([-1, 1]), y: random.pick([-1, 1]) };
  const octagon = (x: number, y: number): boolean => x + y < 17.5;
  const halls: ((x: number, y: number, cell: Cell) => boolean)[] = [
    octagon,
    (x, y) => x < 9 || y < 4,
    (x, y) => x < 13 && (x > 3 || y < 4),
    (x, y, cell) => x < 6 || y < 2 || (cell.x - MIDDLE.x) * corner.x < 0 || (cell.y - MIDDLE.y) * corner.y < 0,
    (x, y) => x < 12 || y < 5,
  ];
  const small = (x: number, y: number): boolean => x < 9 && y < 5 && x + y < 12;
  const court = (x: number, y: number): boolean => x < 13 && y < 6 && (x < 11 || y < 4);
  const fixed: Partial<Record<RoomSort, (typeof halls)[number]>> = {
    start: court,
    rest: small,
    treasure: small,
    lair: octagon,
    arena: octagon,
    trap: octagon,
  };
  const shape = fixed[sort] ?? random.pick(halls);
  return (cell) => shape(Math.abs(cell.x - MIDDLE.x), Math.abs(cell.y - MIDDLE.y), cell);
}

/** The cells from a doorway to the hub: straight in and then across in a hall, and curving in a glade. */
function wayFrom({ at, side }: Doorway, hub: Cell, built: boolean): Cell[] {
  const bend = side.x === 0 ? { x: at.x, y: hub.y } : { x: hub.x, y: at.y };
  const steps = Array.from({ length: 61 }, (_, step) => {
    const share = step / 60;
    const between = (from: Cell, to: Cell, part: number): Cell => plus(from, plus(to, from, -1), part);
    const square = share < 0.5 ? between(at, bend, share * 2) : between(bend, hub, share * 2 - 1);
    const { x, y } = built ? square : between(between(at, bend, share), between(bend, hub, share), share);
    return { x: Math.round(x), y: Math.round(y) };
  });
  return [...new Map(steps.map((step) => [keyOf(step), step])).values()];
}

function openWays(room: Carving, { doorways, built, sort }: RoomOrder): void {
  for (const doorway of doorways) {
    const way = wayFrom(doorway, room.hub, built);
    const { at, side } = doorway;
    const mouth = around(at).filter(({ x, y }) => (side.x === 0 ? (y - at.y) * side.y : (x - at.x) * side.x) >= 0);
    for (const cell of [...way.flatMap((step) => around(step)).filter(isInside), ...mouth]) {
      if (room.at(cell) === '#') room.put(cell, '.');
      room.ways.add(keyOf(cell));
    }
    const trodden = sort === 'lair' ? way.filter((step) => distance(step, at) < 4) : way;
    const wide = trodden.flatMap(({ x, y }) => cellsIn(x, y, x + 1, y + 1)).filter(isInside);
    for (const cell of [...wide, ...mouth.filter(({ x, y }) => (side.x === 0 ? x >= at.x : y >= at.y))]) {
      room.put(cell, ':');
    }
  }
  for (const cell of around(room.hub)) room.ways.add(keyOf(cell));
}

/** Where a way crosses a pool it becomes planks. */
function addPool(room: Carving, shape: Shape): void {
  for (const cell of INSIDE_CELLS.filter(shape)) {
    if (room.at(cell) === '#') continue;
    room.put(cell, room.at(cell) !== '.' || distance(cell, room.hub) < 1.5 ? '=' : '~');
  }
}

function addPools(room: Carving, { built, sort, doorways }: RoomOrder, many: boolean, random: Random): void {
  const isOpen = sort === 'lair' || sort === 'arena';
  // A stream crosses paths, and never runs along one.
  const x = random
    .shuffle([room.hub.x - 6, room.hub.x + 6])
    .find((column) => doorways.every(({ at, side }) => side.x !== 0 || Math.abs(at.x - column) > 5));
  if (many && !isOpen && x !== undefined && random.chance(0.75)) {
    const sway = built ? 0 : random.between(1, 2);
    const stream: Shape = (cell) => Math.abs(cell.x - x - Math.sin(cell.y / 2.6) * sway) < 1.6;
    const ford = random.pick([5, 11]);
    for (const cell of INSIDE_CELLS.filter((each) => stream(each) && each.y >> 1 === ford >> 1)) {
      if (room.at(cell) === '.') room.put(cell, '=');
    }
    addPool(room, stream);
    return;
  }
  const offset = { x: isOpen ? 8 : random.int(5, 8), y: random.pick([-3, 3]) };
  for (const side of many || built ? [-1, 1] : [random.pick([-1, 1])]) {
    const middle = plus(MIDDLE, offset, side);
    const [across, down] = isOpen ? [2.6, 1.9] : [random.between(3, 4.2), 2.4];
    const basin: Shape = ({ x, y }) => Math.abs(x - middle.x) < 2.6 && Math.abs(y - middle.y) < 1.6;
    const shape = built ? basin : blob(middle, across, down, random);
    // A pool that only clipped a path would leave odd planks.
    addPool(room, (cell) => shape(cell) && room.at(cell) === '.' && !room.ways.has(keyOf(cell)));
  }
}

/** A block that is painted as one prop, with floor all round it so that it shuts nothing off. Returns whether it fitted. */
function stand(room: Carving, { x, y }: Cell, size: number): boolean {
  const cells = cellsIn(x, y, x + size - 1, y + size - 1);
  const fits =
    cells.every((cell) => room.at(cell) === '.' && !room.ways.has(keyOf(cell))) &&
    cellsIn(x - 1, y - 1, x + size, y + size).every((cell) => isFloor(room.at(cell)));
  if (fits) for (const cell of cells) room.put(cell, '#');
  return fits;
}

/** Nobody fights in the first room, so it has space for a pond behind the hero and far more props than the others. */
function addGarden(room: Carving, { built, doorways }: RoomOrder, random: Random): void {
  const out = doorways[0]?.side.x ?? 0;
  for (const side of out ? [-out] : built ? [-1, 1] : [random.pick([-1, 1])]) {
    const middle = plus(MIDDLE, { x: 8.5 * side, y: built ? 0 : random.between(-1.5, 1.5) });
    const basin: Shape = ({ x, y }) => Math.abs(x - middle.x) < 2.1 && Math.abs(y - middle.y) < 1.6;
    const pond = built ? basin : blob(middle, 2.9, 2.2, random, 2.8, 0.08);
    addPool(room, (cell) => pond(cell) && room.at(cell) === '.' && !room.ways.has(keyOf(cell)));
  }
  if (built) {
    for (const { x, y, size } of random.pick(COURT_PROPS)) {
      for (const left of [x, ROOM.width - size - x]) {
        for (const top of [y, ROOM.height + 1 - size - y]) stand(room, { x: left, y: top }, size);
      }
    }
    return;
  }
  const spots = random.shuffle(INSIDE_CELLS.filter((cell) => room.at(cell) === '.'));
  for (const size of GLADE_PROPS) spots.some((cell) => stand(room, cell, size));
}

function addPillars(room: Carving, { built, sort }: RoomOrder, random: Random): void {
  const isOpen = sort === 'lair' || sort === 'arena';
  const [across, down] = [isOpen ? random.int(7, 9) : random.int(4, 8), random.int(2, 3)];
  const mirrored = [14 - across, 14 + across].flatMap((x) => [8 - down, 8 + down].map((y) => ({ x, y })));
  const scattered = Array.from({ length: 9 }, () => ({ x: random.int(4, 24), y: random.int(4, 12) }));
  for (const cell of built || isOpen ? mirrored : scattered)
    stand(room, cell, built || isOpen || random.chance(0.65) ? 2 : 1);
}

/** Fills the nooks one cell wide, and then whatever cannot be walked to. */
function tidy(room: Carving): void {
  const fill = (cell: Cell): void => room.put(cell, room.sidesOf(cell).includes('~') ? '~' : '#');
  for (const cell of INSIDE_CELLS) {
    if (room.at(cell) === '.' && room.sidesOf(cell).filter(isFloor).length < 2) fill(cell);
  }
  const reached = flood(room.hub, (cell) => isFloor(room.at(cell)));
  for (const cell of INSIDE_CELLS) if (isFloor(room.at(cell)) && !reached.has(keyOf(cell))) fill(cell);
}

export function carve(order: RoomOrder, random: Random): Carving {
  const { sort, idea, built } = order;
  const wanders = !built && (sort === 'fight' || sort === 'ambush');
  const room = new Carving({ x: 14 + (wanders ? random.int(-2, 2) : 0), y: 8 + (wanders ? random.int(-1, 1) : 0) });
  for (const cell of INSIDE_CELLS.filter(built ? hall(sort, random) : glade(sort, random))) room.put(cell, '.');
  openWays(room, order);
  const isQuiet = sort === 'start' || sort === 'rest' || sort === 'treasure';
  if (isQuiet || ['lair', 'arena', 'ambush'].includes(sort)) {
    const dais = blob(MIDDLE, isQuiet ? 3.6 : 5.2, isQuiet ? 2.6 : 3.4, random, built ? 8 : 2.2, 0);
    for (const cell of INSIDE_CELLS.filter(dais)) if (room.at(cell) !== '#') room.put(cell, '_');
  }
  if (sort === 'start') addGarden(room, order, random);
  if (!isQuiet && sort !== 'trap') {
    const isWet = idea === 'pools' || (sort !== 'lair' && sort !== 'arena' && random.chance(0.35));
    if (isWet) addPools(room, order, idea === 'pools', random);
    if (sort !== 'lair') addPillars(room, order, random);
  }
  tidy(room);
  return room;
}
