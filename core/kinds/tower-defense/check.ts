import { type Placed, placedActors } from '../../assemble/cast.ts';
import type { Point } from '../../schema/easel.ts';
import type { Edit } from '../../schema/edit.ts';
import { type Game, type Level, Tile } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import {
  along,
  buildingPlots,
  COLUMNS,
  cellsOf,
  distancesFrom,
  EVERY_PLOT,
  feetOn,
  type Plot,
  plotOf,
  roadPlots,
  stepsFrom,
} from './plots.ts';

/** In plots. On less road, or with less room beside it, no defence has time to work. */
const SHORTEST_ROAD = 6;
const FEWEST_PLOTS = 6;

function endsOf(actors: readonly Placed[]): { keep: Placed | undefined; inlets: Placed[] } {
  return {
    keep: actors.find(({ components }) => components.defence),
    inlets: actors.filter(({ components }) => components.inlet),
  };
}

function problemOf({ tiles }: Level, actors: readonly Placed[]): (Problem & { actor?: string }) | undefined {
  const { keep, inlets } = endsOf(actors);
  if (!keep) return { code: 'no-keep', hint: 'Place what is defended.' };
  if (inlets.length === 0) return { code: 'no-inlet', hint: 'Give the invaders a way in.' };
  const distances = distancesFrom(tiles, plotOf(keep));
  for (const { id, x, y } of inlets) {
    const length = distances.get(String(plotOf({ x, y })));
    const where = { at: { x, y }, actor: id };
    if (length === undefined) return { code: 'road-broken', hint: 'Join this way in to what is defended.', ...where };
    if (length < SHORTEST_ROAD) return { code: 'road-too-short', hint: 'Move this way in further off.', ...where };
  }
  const road = roadPlots(tiles).filter((plot) => distances.has(String(plot)));
  if (buildingPlots(tiles).filter((plot) => stepsFrom(road, plot) === 1).length >= FEWEST_PLOTS) return undefined;
  return { code: 'no-plots', hint: 'Clear some ground beside the road.', at: { x: keep.x, y: keep.y } };
}

export function check(game: Game, level: Level): Problem[] {
  const problem = problemOf(level, placedActors(game.cast, level));
  return problem ? [{ code: problem.code, hint: problem.hint, ...(problem.at && { at: problem.at }) }] : [];
}

/** Joins the two ends of a broken road where they come closest, moves a way in further off, or clears plots. */
export function remedies(level: Level, actors: readonly Placed[]): Edit[][] {
  const [{ keep }, problem] = [endsOf(actors), problemOf(level, actors)];
  if (!keep || !problem?.at) return [];
  const paint = (tile: Tile, plots: readonly Plot[]): Edit[] =>
    plots.length > 0 ? [{ op: 'paint', level: level.id, tile, cells: plots.flatMap(cellsOf) }] : [];
  const joinedTo = (point: Point): Plot[] => {
    const distances = distancesFrom(level.tiles, plotOf(point));
    return EVERY_PLOT.filter((plot) => distances.has(String(plot)));
  };
  const road = joinedTo(keep);
  if (problem.code === 'road-broken') {
    const gaps = joinedTo(problem.at).flatMap((from) => road.map((to) => along([from, to])));
    return [paint(Tile.enum.path, gaps.sort((one, other) => one.length - other.length)[0] ?? [])];
  }
  if (problem.actor) {
    const [column, row] = plotOf(keep);
    const far = feetOn([column < COLUMNS / 2 ? COLUMNS - 1 : 0, row]);
    const pave = paint(Tile.enum.path, [plotOf(far)]);
    return [[...pave, { op: 'move', level: level.id, actor: problem.actor, ...far }]];
  }
  // Where all is road there is no verge, so plots are cut out beside the straightest way.
  const ends = [keep, ...endsOf(actors).inlets].map(plotOf);
  const lanes = ends.flatMap((end) => along([end, plotOf(keep)]));
  const verge = EVERY_PLOT.filter((plot) => stepsFrom(road, plot) === 1);
  const beside = EVERY_PLOT.filter((plot) => stepsFrom(lanes, plot) === 1);
  return [paint(Tile.enum.empty, verge), paint(Tile.enum.empty, beside)].filter((edits) => edits.length > 0);
}

export function mend(game: Game, level: Level): Edit[][] {
  return remedies(level, placedActors(game.cast, level));
}
