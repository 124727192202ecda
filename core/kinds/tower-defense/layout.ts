import type { Random } from '../../../assets-gen/random.ts';
import { type Actor, type Level, Tile } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { daylightOf } from '../arcade/levels.ts';
import { INLET, KEEP } from './cast.ts';
import {
  along,
  apart,
  buildingPlots,
  COLUMNS,
  cellsOf,
  EVERY_PLOT,
  feetOn,
  MAP_ROWS,
  type Plot,
  ROWS,
  stepsFrom,
} from './plots.ts';
import { lanesOf, shapeOf } from './roads.ts';
import { mapName } from './texts.ts';

const { empty, solid, water, path, ledge, floor } = Tile.enum;
const PROPS = 5;
const POND_SIZES = [
  [3, 2],
  [2, 2],
  [3, 1],
  [2, 1],
] as const;

/** The ground while it is being made, and the plots that nothing has claimed yet. */
class Ground {
  readonly rows = Array.from({ length: MAP_ROWS }, (_, row) =>
    Array<string>(COLUMNS * 2).fill(row === 0 || row > ROWS * 2 ? solid : empty),
  );
  free = [...EVERY_PLOT];

  claim(plots: readonly Plot[], tile: string, corners: readonly number[] = [0, 1, 2, 3]): void {
    for (const [x, y] of plots.flatMap((plot) => cellsOf(plot).filter((_, corner) => corners.includes(corner))))
      this.rows[y]?.splice(x, 1, tile);
    this.free = this.free.filter((plot) => stepsFrom(plots, plot) > 0);
  }

  /** The plots of a block, if all are free. */
  block([left, top]: Plot, width: number, height: number): Plot[] | undefined {
    const plots = this.free.filter(([x, y]) => x >= left && x < left + width && y >= top && y < top + height);
    return plots.length === width * height ? plots : undefined;
  }
}

/** A river under a bridge where the road only crosses a column, or else a pond. */
function addWater(ground: Ground, road: readonly Plot[], random: Random): void {
  const column = (x: number): Plot[] => EVERY_PLOT.filter((plot) => plot[0] === x);
  const isRoad = (plot: Plot): boolean => stepsFrom(road, plot) === 0;
  const crossing = random.shuffle([3, 4, 5, 6, 7, 8, 9, 10, 11]).find((x) => {
    const banks = column(x).filter((plot) => stepsFrom(ground.free, plot) > 0);
    return banks.length === 1 && banks.every(isRoad);
  });
  if (crossing !== undefined && random.chance(0.5)) {
    for (const row of ground.rows) row.splice(crossing * 2, 2, water, water);
    ground.claim(column(crossing), water);
    ground.claim(column(crossing).filter(isRoad), ledge);
    return;
  }
  const spots = random.shuffle(ground.free);
  const blocks = POND_SIZES.flatMap(([width, height]) => spots.map((spot) => ground.block(spot, width, height)));
  const pond = blocks.find((plots) => plots !== undefined) ?? [];
  ground.claim(pond, water);
  // Two opposite corners stay dry, or it would look dug.
  const [first, last] = [pond[0], pond.at(-1)];
  if (first && last)
    for (const [plot, corner] of [
      [first, 0],
      [last, 3],
    ] as const)
      ground.claim([plot], empty, [corner]);
}

/** Woods, crags or roofs close in from the edges, wherever a tower would be of little use. */
function addMasses(ground: Ground, road: readonly Plot[], random: Random): void {
  const isOuter = ([x, y]: Plot): boolean => x === 0 || y === 0 || x === COLUMNS - 1 || y === ROWS - 1;
  const rim = ground.free.filter((plot) => isOuter(plot) && stepsFrom(road, plot) > 1);
  const behind = ground.free.filter((plot) => stepsFrom(road, plot) > 1 && stepsFrom(rim, plot) === 1);
  ground.claim([...rim, ...behind], solid);
  for (const row of [0, ROWS - 1]) {
    const [grove] = random.shuffle(ground.free.filter(([, y]) => y === row)).flatMap((spot) => {
      const plots = ground.block(spot, random.int(2, 3), 1);
      return plots ? [plots] : [];
    });
    if (grove) ground.claim(grove, solid);
  }
}

function addProps(ground: Ground, road: readonly Plot[], random: Random): void {
  const placed: Plot[] = [];
  // The plots in the crook of a bend are the best, and stay free.
  for (const plot of random.shuffle(ground.free).filter((each) => frontage(road, each) < 4)) {
    const isByWall = cellsOf(plot).some(([x, y]) =>
      [-1, 1].some((step) => ground.rows[y + step]?.[x] === solid || ground.rows[y]?.[x + step] === solid),
    );
    if (placed.length === PROPS || isByWall || stepsFrom(placed, plot) < 3) continue;
    ground.claim([plot], solid, random.chance(0.6) ? undefined : [random.int(2, 3)]);
    placed.push(plot);
  }
}

function frontage(road: readonly Plot[], plot: Plot): number {
  return road.filter((other) => apart(plot, other) === 1).length;
}

export function layOut(plan: Plan, index: number, total: number, random: Random): Level {
  const shape = shapeOf(index, total);
  const lanes = lanesOf(shape, index === 0, random.fork('road')).map(along);
  const road = EVERY_PLOT.filter((plot) => stepsFrom(lanes.flat(), plot) === 0);
  const keep = lanes[0]?.at(-1) ?? [0, 0];
  const inlets = road.filter((plot) => lanes.some(([first]) => first && apart(first, plot) === 0));
  const ground = new Ground();
  ground.claim(road, path);
  ground.claim(
    ground.free.filter((plot) => apart(plot, keep) === 1),
    floor,
  );
  addWater(ground, road, random.fork('water'));
  addMasses(ground, road, random.fork('masses'));
  addProps(ground, road, random.fork('props'));
  const tiles = ground.rows.map((row) => row.join(''));
  const worth = (plot: Plot): number => frontage(road, plot) - stepsFrom(inlets, plot) / 3;
  const [start = keep] = buildingPlots(tiles).sort((one, other) => worth(other) - worth(one));
  const actors: Actor[] = [
    { id: 'hero', cast: 'hero', ...feetOn(start) },
    { id: KEEP, cast: KEEP, ...feetOn(keep) },
    ...inlets.map((plot, serial) => ({ id: `${INLET}-${serial + 1}`, cast: INLET, ...feetOn(plot) })),
  ];
  const earlier = Array.from({ length: index }, (_, other) => shapeOf(other, total)).filter((one) => one === shape);
  return {
    id: `level-${index + 1}`,
    name: mapName(plan.language, shape, earlier.length),
    idea: shape,
    light: daylightOf(index),
    tiles,
    actors,
    hints: [],
  };
}
