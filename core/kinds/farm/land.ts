import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { Actor, Level } from '../../schema/game.ts';
import type { Land } from './brief.ts';
import { FISH, VISITORS } from './cast.ts';
import { type Cell, cellsOf, LAND, standing } from './grid.ts';
import { GROUND_UNDER, ROOM, YARD, YARDS } from './yards.ts';

const YARD_TOP = 5;
const ROOM_LEFT = 17;
const ROCKS = 9;
const TREES: Record<Land, number> = { island: 30, meadow: 62, riverside: 50 };
const FIXTURES: Record<string, string> = {
  H: 'house',
  B: 'bin',
  S: 'stall',
  W: 'bench',
  T: 'trough',
  L: 'lamp',
  C: 'scarecrow',
  o: 'sprinkler',
  Z: 'bed',
  '@': 'hero',
};

/** The ground, and all that stands on it apart from crops, animals and pests. */
export function layOutLand(land: Land, random: Random): Pick<Level, 'tiles' | 'actors'> {
  const plan = random.pick(YARDS);
  const isMirrored = random.chance(0.5);
  const riverIsWest = random.chance(0.5);
  const left = land === 'riverside' ? (riverIsWest ? 11 : 3) : 7;
  const map = Array.from({ length: LAND.rows + ROOM.length }, (_, y) =>
    Array.from({ length: LAND.columns }, (): string => (y < LAND.rows ? '.' : '#')),
  );
  if (land === 'island') floodShores(map, random.fork('shore'));
  if (land === 'riverside') cutRiver(map, riverIsWest, random.fork('river'));
  stamp(map, isMirrored ? plan.map(mirrored) : plan, left, YARD_TOP);
  stamp(map, ROOM, ROOM_LEFT, LAND.rows);
  const marked = map.map((row) => row.join(''));
  const tiles = marked.map((row, y) => row.replaceAll(/[A-Zaof@]/g, (mark) => GROUND_UNDER[mark] ?? groundIn(y, mark)));
  return { tiles, actors: [...furnish(marked), ...plant(marked, land, random.fork('trees'))] };
}

function groundIn(row: number, mark: string): string {
  if (row < LAND.rows) return '.';
  return mark === 'D' ? '#' : '_';
}

/** What reaches to the east must still cover the same two cells. */
function mirrored(row: string): string {
  return [...row]
    .reverse()
    .join('')
    .replaceAll(/\.([WT])/g, '$1.');
}

function stamp(map: string[][], plan: readonly string[], left: number, top: number): void {
  for (const [y, row] of plan.entries()) map[top + y]?.splice(left, row.length, ...row);
}

function floodShores(map: string[][], random: Random): void {
  const waves = [3, 5, 8].map((count) => ({ count, phase: random.between(0, 2 * Math.PI) }));
  const middle = { x: (LAND.columns - 1) / 2, y: (LAND.rows - 1) / 2 };
  for (const [y, row] of map.slice(0, LAND.rows).entries()) {
    for (const x of row.keys()) {
      const [across, down] = [(x - middle.x) / (middle.x - 1.5), (y - middle.y) / (middle.y - 1.2)];
      const wobble = waves.reduce(
        (sum, { count, phase }) => sum + Math.sin(count * Math.atan2(down, across) + phase),
        0,
      );
      const isByYard = Math.abs(x - middle.x) < YARD.columns / 2 + 1 && Math.abs(y - middle.y) < YARD.rows / 2 + 1;
      if (!isByYard && (across ** 4 + down ** 4) ** 0.25 > 0.96 + wobble * 0.035) row[x] = '~';
    }
  }
}

function cutRiver(map: string[][], isWest: boolean, random: Random): void {
  const [phase, bridge] = [random.between(0, 2 * Math.PI), YARD_TOP + random.int(5, 11)];
  for (const [y, row] of map.slice(0, LAND.rows).entries()) {
    const bank = Math.round(4.5 + 1.5 * Math.sin(y / 3.5 + phase));
    for (let step = 0; step < 10; step++) {
      const isWater = step >= bank && step < bank + 3;
      const x = isWest ? step : LAND.columns - 1 - step;
      if (y === bridge) row[x] = isWater ? '=' : ':';
      else if (isWater) row[x] = '~';
    }
  }
}

function furnish(marked: readonly string[]): Actor[] {
  const fixtures = Object.entries(FIXTURES).flatMap(([mark, cast]) =>
    cellsOf(marked, mark).map((cell, index): Actor => {
      const { x, y } = mark === '@' ? standing(cell) : footOf(cell);
      return {
        id: cast === 'hero' ? cast : `${cast}-${index + 1}`,
        cast,
        x: 'WTZ'.includes(mark) ? x + TILE / 2 : x,
        y,
        ...(mark === 'o' && { components: { device: { sort: 'sprinkler', serial: index + 1 } } }),
      };
    }),
  );
  const [front = { x: 0, y: 0 }, back = front] = [...cellsOf(marked, 'H'), ...cellsOf(marked, 'D')];
  const door = (id: string, cell: Cell, to: Cell): Actor => {
    const { x: toX, y: toY } = standing(to);
    return { id, cast: 'door', ...footOf(cell), components: { door: { toX, toY } } };
  };
  const sorts = Object.keys(FISH);
  return [
    ...fixtures,
    door('door-in', front, { x: back.x, y: back.y - 1 }),
    door('door-out', back, { x: front.x, y: front.y + 1 }),
    ...cellsOf(marked, 'f').map((cell, index) => ({
      id: `fish-${index + 1}`,
      cast: sorts[Math.floor(index / 2) % sorts.length] ?? 'fish',
      ...standing(cell),
    })),
    ...cellsOf(marked, 'V').flatMap((cell) =>
      VISITORS.map((id) => ({ id: `visitor-${id}`, cast: `visitor-${id}`, ...standing(cell) })),
    ),
  ];
}

function footOf({ x, y }: Cell): Cell {
  return { x: (x + 0.5) * TILE, y: (y + 1) * TILE };
}

/** Each has open grass all round it, so that none can close a way, and no crown hides the yard. */
function plant(marked: readonly string[], land: Land, random: Random): Actor[] {
  const taken: Cell[] = [];
  const isClear = ({ x, y }: Cell, reach: number, up: number): boolean =>
    marked
      .slice(Math.max(0, y - up), y + 2)
      .every((row, index, rows) =>
        (index < rows.length - 3 ? /^[.~#]*$/ : /^[.#]*$/).test(row.slice(Math.max(0, x - reach), x + reach + 1)),
      );
  const [house = { x: 0, y: 0 }] = cellsOf(marked, 'H');
  const [stall = house] = cellsOf(marked, 'S');
  const isByBuilding = ({ x, y }: Cell): boolean =>
    [house, stall].some((building) => Math.abs(x - building.x) < 4 && y > building.y - 5 && y < building.y + 2);
  const pond = cellsOf(marked, 'f');
  const isByPond = (cell: Cell): boolean =>
    pond.some(({ x, y }) => Math.abs(x - cell.x) < 5 && cell.y > y - 4 && cell.y < y + 6);
  const fromMiddle = ({ x, y }: Cell): number =>
    Math.max(Math.abs(x / LAND.columns - 0.5), Math.abs(y / LAND.rows - 0.5));
  const sow = (cast: string, count: number, up: number, outward: number): Actor[] =>
    cellsOf(marked, '.')
      .map((cell) => ({ cell, rank: random.next() - fromMiddle(cell) * outward }))
      .sort((a, b) => a.rank - b.rank)
      .reduce<Actor[]>((sown, { cell }) => {
        const isCrowded = taken.some(({ x, y }) => Math.abs(x - cell.x) < 2 && Math.abs(y - cell.y) < 2);
        if (sown.length >= count || isCrowded || isByBuilding(cell) || isByPond(cell) || !isClear(cell, 1, up))
          return sown;
        taken.push(cell);
        return sown.concat({ id: `${cast}-${sown.length + 1}`, cast, ...footOf(cell) });
      }, []);
  return [...sow('rock', ROCKS, 1, -1), ...sow('tree', TREES[land], 3, 0.6)];
}
