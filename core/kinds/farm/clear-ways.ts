import type { Placed } from '../../assemble/cast.ts';
import type { Edit } from '../../schema/edit.ts';
import { type Level, Tile } from '../../schema/game.ts';
import { type Cell, CLOSED, cellAt, cellsOf, coveredBy, LAND, neighbours, stepsFromHero } from './grid.ts';

const NEW_PLOTS = 12;

const keyOf = ({ x, y }: Cell): number => y * LAND.columns + x;
const isLand = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < LAND.columns && y < LAND.rows;

/** Opens a way to the first of the buildings and the field that is cut off, or digs a field where there is none. */
export function clearWays(level: Level, actors: readonly Placed[]): Edit[][] {
  const { tiles } = level;
  const steps = stepsFromHero(tiles, actors);
  const isReached = (cell: Cell): boolean => isLand(cell) && steps(cell) !== undefined;
  const plots = cellsOf(tiles, Tile.enum.plot);
  if (plots.length === 0) {
    const grass = cellsOf(tiles, Tile.enum.empty).filter(isReached);
    const nearest = grass.sort((a, b) => (steps(a) ?? 0) - (steps(b) ?? 0)).slice(0, NEW_PLOTS);
    if (nearest.length > 0) return [paint(level, Tile.enum.plot, nearest)];
  }
  const places = actors.flatMap((actor): Cell[][] => {
    const { x, y } = cellAt(actor);
    if (actor.components.ledger) return [[{ x, y: y + 1 }]];
    return actor.components.station && isLand({ x, y }) ? [coveredBy(actor).flatMap(neighbours)] : [];
  });
  const goals = [...places, plots].find((cells) => !cells.some(isReached));
  return goals ? [dig(level, actors, goals, isReached)] : [];
}

/** The shortest way from the goals to where the farmer can walk, through anything but a building. */
function dig(level: Level, actors: readonly Placed[], goals: Cell[], isReached: (cell: Cell) => boolean): Edit[] {
  const standingIn = new Map(
    actors.flatMap((actor) => (actor.components.footprint ? coveredBy(actor).map((at) => [keyOf(at), actor]) : [])),
  );
  const canCross = (cell: Cell): boolean => {
    const parts = standingIn.get(keyOf(cell))?.components;
    return isLand(cell) && !parts?.ledger && !parts?.station;
  };
  const ways = goals.filter(canCross).map((cell) => ({ cell, before: [] as Cell[] }));
  const seen = new Set(goals.map(keyOf));
  for (const { cell, before } of ways) {
    for (const next of neighbours(cell).filter((each) => canCross(each) && !seen.has(keyOf(each)))) {
      seen.add(keyOf(next));
      ways.push({ cell: next, before: [...before, cell] });
    }
  }
  const way = ways.find(({ cell }) => isReached(cell))?.before ?? [];
  const tileIn = ({ x, y }: Cell): string => level.tiles[y]?.[x] ?? '';
  const closed = way.filter((cell) => CLOSED.includes(tileIn(cell)));
  const { wet = [], dry = [] } = Object.groupBy(closed, (cell) => (tileIn(cell) === Tile.enum.water ? 'wet' : 'dry'));
  const inTheWay = new Set(way.flatMap((cell) => standingIn.get(keyOf(cell)) ?? []));
  return [
    ...paint(level, Tile.enum.ledge, wet),
    ...paint(level, Tile.enum.path, dry),
    ...[...inTheWay].map(({ id }): Edit => ({ op: 'take-out', level: level.id, actor: id })),
  ];
}

function paint({ id }: Level, tile: Tile, cells: readonly Cell[]): Edit[] {
  return cells.length > 0 ? [{ op: 'paint', level: id, tile, cells: cells.map(({ x, y }) => [x, y]) }] : [];
}
