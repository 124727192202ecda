import { TILE } from '../../../assets-gen/look.ts';
import type { FlapMove, RunMove } from '../../schema/catalogue/runner.ts';
import type { Point } from '../../schema/easel.ts';
import type { Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { Course } from '../platformer/course.ts';
import { FLOOR_ROW, pillarTiles } from './gaps.ts';
import { trace, USUAL_RUNNER, WAYS } from './line.ts';
import { cuesOf } from './track.ts';

/** Where the pickups of one move go, in the order in which they are filled. They draw the line to take. */
export interface Trail {
  usual: Point[];
  /** Between those, for a maker who asks for very many. */
  spare: Point[];
}

const FILLING = [0, -1, 1, -2, 2];
const BETWEEN = [-0.5, 0.5, -1.5, 1.5];
/** The middle of a trail from its cue, and its spacing. */
const SPREADS: Partial<Record<RunMove, [number, number]>> = {
  flat: [-6, 16],
  perch: [0, 16],
  duck: [0, 16],
  tunnel: [0, 16],
  drop: [16, 17],
  rise: [0, 18],
  bounce: [56, 24],
};
const CLUSTER = [0, 15, -15];
const FLIGHT_HEIGHT = 15;
/** From the line that a flapping hero keeps to, to the middle of an obstacle. */
const CLEARANCE = 56;

export function trailsOf({ form }: Pick<Plan, 'form'>, level: Level): Trail[] {
  if (form === 'flap') {
    const isTaken = (x: number): boolean => level.actors.some((each) => each.x === x && each.cast.startsWith('token'));
    return cuesOf(level)
      .filter(({ x }) => !isTaken(x))
      .map(({ x, y }) => {
        const at = (step: number): Point => ({ x: x + step * 18, y: y + 7 });
        return { usual: FILLING.slice(0, 3).map(at), spare: [...FILLING.slice(3), ...BETWEEN].map(at) };
      });
  }
  const terrain = new Course(level.tiles, []);
  return cuesOf<RunMove>(level).map((cue) => {
    const { points } = trace(terrain, USUAL_RUNNER, cue, WAYS[cue.move]);
    const [middle, spacing] = SPREADS[cue.move] ?? [0, 20];
    const lift = WAYS[cue.move].stroke?.button === 'slide' ? 1 : 4;
    const at = (step: number): Point[] => {
      const x = cue.x + middle + step * spacing;
      const feet = points.find((point) => point.x >= x - 1);
      return feet ? [{ x, y: Math.round(feet.y) - lift }] : [];
    };
    return { usual: FILLING.flatMap(at), spare: BETWEEN.flatMap(at) };
  });
}

/** Where an obstacle can stand and leave the way open, in tiers. A tier is filled before the next is begun. */
export function postsOf({ form }: Pick<Plan, 'form'>, level: Level, isFlier: boolean): Point[][] {
  if (form === 'flap') return postsInTheAir(level);
  const beside = (move: RunMove, lift: number): Point[][] =>
    CLUSTER.map((offset) =>
      cuesOf(level).flatMap((cue) => (cue.move === move ? { x: cue.x + offset, y: cue.y - lift } : [])),
    );
  const [low, high] = [beside('hurdle', isFlier ? 3 : 0), beside('duck', FLIGHT_HEIGHT)];
  return isFlier ? high.flatMap((tier, index) => [tier, low[index] ?? []]) : low;
}

/** Two make a gate where there are no pillars. Others keep above or below the way from one gap to the next. */
function postsInTheAir(level: Level): Point[][] {
  const cues = cuesOf<FlapMove>(level);
  const pair = (x: number, upper: number, lower: number, further: number): Point[] => {
    const [above, below] = [upper - CLEARANCE - further + 10, lower + CLEARANCE + further + 10];
    const floor = FLOOR_ROW * TILE;
    return [
      ...(above > 44 ? [{ x, y: above }] : []),
      ...(below <= floor ? [{ x, y: below > floor - 24 ? floor : below }] : []),
    ];
  };
  const gates = (further: number): Point[] =>
    cues.flatMap(({ move, x, y }) => (move === 'open' ? pair(x, y, y, further) : []));
  const between = (further: number): Point[] =>
    cues.flatMap(({ move, x, y }, index) => {
      const last = cues[index - 1];
      if (!last || last.move === 'glide' || move === 'glide' || x - last.x > 16 * TILE) return [];
      return pair(x - (pillarTiles(move) / 2 + 4) * TILE, Math.min(y, last.y), Math.max(y, last.y), further);
    });
  return [gates(0), between(0), gates(36), between(36)];
}
