import type { ChosenComponents } from '../../../assemble/cast.ts';
import type { Beat, Sketch } from '../sketch.ts';

const DOOR_TILES = 3;
/** Too high for a double jump. */
const WALL_TILES = 9;

/** A tower with a tunnel through it, which the cast member `blocker` fills. */
export function gatehouse(sketch: Sketch, blocker: string, components?: ChosenComponents): void {
  const from = sketch.land(11);
  const { ground } = sketch;
  sketch.fill(from + 4, 3, ground + DOOR_TILES, ground + WALL_TILES, '#');
  sketch.block(blocker, from + 4, ground, 1, DOOR_TILES, components);
  sketch.trail(from + 6, ground, from + 9);
  sketch.calm(from, from + 9);
}

/** A climb of more ledges at each stage, with `cast` on the last. */
function perch(sketch: Sketch, stage: number, cast: string, lift: number): void {
  const { rise } = sketch.limits;
  const ledges = 1 + Math.ceil(stage / 2);
  const from = sketch.land(ledges * 4 + 7);
  // The later ones climb back the way that the hero came.
  const columnOf = (ledge: number): number => from + 1 + (stage >= 2 ? ledges - ledge : ledge - 1) * 4;
  for (let ledge = 1; ledge <= ledges; ledge++) sketch.ledge(columnOf(ledge), 3, sketch.ground + ledge * rise);
  sketch.put(cast, columnOf(ledges) + 1, sketch.ground + ledges * rise + lift);
}

/** A key up a climb, and the door that it opens. */
export const keys: Beat = (sketch, stage) => {
  perch(sketch, stage, 'key', 0.25);
  sketch.hint('key', sketch.column, sketch.ground + 4);
  gatehouse(sketch, 'door', { gate: { opensBy: 'key', count: sketch.count('key') } });
};

/** A switch up a climb, and the bridge that it brings, whole or in pieces. */
export const switches: Beat = (sketch, stage) => {
  perch(sketch, stage, 'switch', 0);
  sketch.hint('switch', sketch.column - 1, sketch.ground + 4);
  const gate = { opensBy: 'switch', count: sketch.count('switch'), bridge: true } as const;
  for (let pieces = stage < 2 ? 1 : 3; pieces > 0; pieces--) {
    if (stage >= 2) sketch.gap(2);
    const length = stage < 2 ? 12 : 3;
    const from = sketch.gap(length);
    sketch.block('bridge', from, sketch.ground - 1, length, 1, { gate });
    sketch.trail(from + 1, sketch.ground, from + length - 2);
  }
  if (stage >= 2) sketch.gap(2);
  sketch.land(5);
};

/** Lava rises while the hero climbs a stair of pillars. */
export const flood: Beat = (sketch, stage) => {
  const line = sketch.land(5) + 2;
  const foot = sketch.ground;
  sketch.hint('run', line + 3, foot + 5);
  for (let steps = 3 + Math.min(stage, 2); steps > 0; steps--) {
    if (stage > 0) sketch.gap(2);
    const from = sketch.land(stage === 3 ? 3 : 4, steps % 2 === 0 ? 1 : 2);
    sketch.trail(from + 1, sketch.ground, from + 2);
  }
  // It reaches back beyond the view, and ends inside the last pillar.
  const left = line - 18;
  const across = sketch.land(9) + 2 - left;
  const depth = 14;
  const surge = {
    upTiles: sketch.ground - foot + 1.5,
    speed: 10 + sketch.limits.difficulty * 1.5 + stage,
    lineTiles: line - left - (across - 1) / 2,
  };
  sketch.block('lava', left, foot - 2 - depth, across, depth, { surge });
  sketch.calm(line - 2, sketch.column);
};

/** A boulder rolls after the hero, over hurdles and then pits. */
export const chase: Beat = (sketch, stage) => {
  const from = sketch.land(13);
  sketch.hint('run', from + 13, sketch.ground + 5);
  for (let left = 2 + Math.min(stage, 2); left > 0; left--) {
    const obstacle = sketch.column;
    if (stage > 0 && left % 2 === 0) sketch.gap(sketch.limits.gap - 1);
    else if (stage > 0) sketch.hazard(sketch.land(1), 1);
    sketch.trail(obstacle - 1, sketch.ground + 1, sketch.column + 1, sketch.ground + 1, 1.5);
    sketch.land(6);
  }
  const surge = {
    acrossTiles: sketch.column - from - 3,
    speed: 68 + sketch.limits.difficulty * 5 + stage * 2,
    lineTiles: 8,
  };
  sketch.put('boulder', from + 1, sketch.ground, { surge });
  sketch.land(6, 2);
  sketch.calm(from, sketch.column);
};
