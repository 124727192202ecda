import type { Random } from '../../../assets-gen/random.ts';
import { type Level, Tile } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { LOW_WALL, MIDDLE, mirrorOf, Sketch } from '../grid/board.ts';
import { ideaOf, levelOf, refereeAt } from '../grid/ideas.ts';
import { actorAt, actorsAt } from '../grid/seats.ts';
import { around, type Cell, cellsIn } from '../topdown/grid.ts';

const FIELD = { left: 2, top: 3, right: 28, bottom: 15 };
/** Nothing is built in its row on this side of the middle. */
const START: Cell = { x: 6, y: MIDDLE.y };
const IDEAS = ['rocks', 'pools', 'tunnels', 'wormholes', 'lanes'] as const;

const flipped = ({ x, y }: Cell): Cell => ({ x, y: MIDDLE.y * 2 - y });
const fourfold = (cells: readonly Cell[]): Cell[] =>
  [...cells, ...cells.map(flipped)].flatMap((cell) => [cell, mirrorOf(cell)]);

/** Each draws on the open field, leaving two cells between any two things, and returns where its portals are. */
type Builder = (sketch: Sketch, difficulty: number, random: Random) => Cell[];

const rocks: Builder = (sketch, difficulty, random) => {
  let left = 4 + difficulty * 2;
  for (const cell of random.shuffle(cellsIn(FIELD.left, FIELD.top, FIELD.right, FIELD.bottom))) {
    if (left === 0 || cell.y === START.y || around(cell, 2).some((near) => sketch.at(near) !== Tile.enum.empty))
      continue;
    sketch.paint(Tile.enum.solid, [cell]);
    left--;
  }
  return [];
};

const pools: Builder = (sketch, difficulty, random) => {
  const [left, reach] = [random.int(6, 8), random.int(2, 3) + Number(difficulty > 2)];
  const all = fourfold(cellsIn(left, 5, left + reach, 7));
  const isDiagonal = ({ x, y }: Cell): boolean => x < MIDDLE.x === y < MIDDLE.y;
  sketch.paint(Tile.enum.water, difficulty > 1 && random.chance(0.5) ? all : all.filter(isDiagonal));
  return [];
};

const tunnels: Builder = (sketch, _difficulty, random) => {
  const half = random.int(2, 4);
  sketch.tunnel(FIELD.top + 1, FIELD.bottom - 1, FIELD.left - 1);
  sketch.paint(LOW_WALL, cellsIn(MIDDLE.x, MIDDLE.y - half, MIDDLE.x, MIDDLE.y + half));
  return [];
};

const wormholes: Builder = (sketch, difficulty, random) => {
  const gap = difficulty > 2 ? 2 : 3;
  sketch.paint(LOW_WALL, cellsIn(MIDDLE.x, FIELD.top + gap, MIDDLE.x, FIELD.bottom - gap));
  return [
    { x: 11, y: START.y },
    { x: random.int(19, 22), y: random.pick([6, 12]) },
  ];
};

const lanes: Builder = (sketch, difficulty, random) => {
  const left = random.int(5, 7);
  const bar = cellsIn(left, 6, left + 3 + Math.min(2, difficulty), 6);
  const teeth = [left + 2, 13].flatMap((x) => cellsIn(x, FIELD.top - 1, x, 4 + Math.min(2, difficulty)));
  sketch.paint(LOW_WALL, fourfold(random.chance(0.5) ? bar : teeth));
  return [];
};

const finale: Builder = (sketch, _difficulty, random) => {
  const left = random.int(6, 7);
  sketch.tunnel(MIDDLE.y - 1, MIDDLE.y + 1, FIELD.left - 1);
  sketch.paint(LOW_WALL, fourfold([...cellsIn(left, 5, left + 4, 5), ...cellsIn(left, 5, left, 6)]));
  return [
    { x: MIDDLE.x, y: 6 },
    { x: MIDDLE.x, y: 12 },
  ];
};

/** A tree or a pond in each corner, where a snake has no need to go, so that an open field is not a bare one. */
function furnishCorners(sketch: Sketch, random: Random): void {
  const { left, top } = FIELD;
  const grove = cellsIn(left, top, left + 1, top + 1);
  const pond = [...cellsIn(left, top, left + 3, top + 1), ...cellsIn(left, top + 2, left + 1, top + 2)];
  const corners = [(cell: Cell): Cell => cell, mirrorOf, (cell: Cell): Cell => mirrorOf(flipped(cell)), flipped];
  const first = random.int(0, 1);
  for (const [index, toCorner] of corners.entries()) {
    const [tile, cells] = index % 2 === first ? [Tile.enum.water, pond] : [Tile.enum.solid, grove];
    const isClear = (cell: Cell): boolean =>
      around(cell, 2).every((near) => near.x < left || near.y < top || sketch.at(toCorner(near)) === Tile.enum.empty);
    if (cells.every(isClear)) sketch.paint(tile, cells.map(toCorner));
  }
}

const BUILDERS = { plain: (): Cell[] => [], rocks, pools, tunnels, wormholes, lanes, finale };

/** Paths that only break up the open ground. */
const PATHS: readonly Cell[][] = [
  fourfold([
    ...cellsIn(11, 5, MIDDLE.x, 6),
    ...cellsIn(9, 6, 11, 7),
    ...cellsIn(8, 7, 9, MIDDLE.y),
    ...cellsIn(0, MIDDLE.y, 8, MIDDLE.y),
  ]),
  fourfold([...cellsIn(0, MIDDLE.y - 1, MIDDLE.x, MIDDLE.y), ...cellsIn(MIDDLE.x - 1, 0, MIDDLE.x, MIDDLE.y)]),
  fourfold([...cellsIn(0, MIDDLE.y - 1, 11, MIDDLE.y), ...cellsIn(11, 6, MIDDLE.x, MIDDLE.y)]),
];

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const idea = ideaOf(plan, index, total, IDEAS);
  const { left, top, right, bottom } = FIELD;
  const sketch = new Sketch();
  sketch.paint(LOW_WALL, cellsIn(left - 1, top - 1, right + 1, bottom + 1));
  sketch.paint(Tile.enum.empty, cellsIn(left, top, right, bottom));
  const holes = BUILDERS[idea](sketch, plan.difficulty, random);
  if (idea !== 'tunnels') furnishCorners(sketch, random.fork('corners'));
  const bare = (PATHS[index % PATHS.length] ?? []).filter((cell) => sketch.at(cell) === Tile.enum.empty);
  sketch.paint(Tile.enum.path, idea === 'pools' ? [] : bare);
  return levelOf(index, idea, sketch.tiles(), [
    refereeAt('feast', { x: MIDDLE.x, y: top - 1 }, index),
    actorAt('hero', START),
    actorAt('treat', { x: right - 2, y: MIDDLE.y }),
    ...actorsAt('wormhole', holes),
  ]);
}
