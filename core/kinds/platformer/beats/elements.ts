import type { Beat } from '../sketch.ts';

/** Ladders up cliffs, then ladders that hang over a pit. */
export const ladders: Beat = (sketch, stage) => {
  const from = sketch.land(5);
  const foot = sketch.ground;
  const height = sketch.random.int(5, 6) + (stage === 3 ? 1 : 0);
  sketch.hint('climb', from + 2, foot + 4);
  if (stage % 2 === 0) {
    sketch.fill(from + 4, 1, foot, foot + height, 'H');
    sketch.trail(from + 4, foot + 2, from + 4, foot + height - 1);
    sketch.land(sketch.random.int(7, 9), height);
    return;
  }
  for (let hung = 1; hung <= (stage === 1 ? 1 : 2); hung++) {
    sketch.gap(2);
    const column = sketch.gap(2);
    const top = foot + (stage === 1 ? height : Math.round((height * hung) / 2));
    sketch.fill(column, 2, foot - 1, top, 'H');
    sketch.trail(column + 0.5, top, column + 0.5);
  }
  sketch.gap(2);
  sketch.land(8, height);
};

/** Pools to swim across, then ones with a wall to dive under. */
export const water: Beat = (sketch, stage) => {
  while (sketch.ground < 6) sketch.land(3, Math.min(2, 6 - sketch.ground));
  const bank = sketch.land(3);
  const length = 10 + stage * 3;
  const from = sketch.gap(length);
  const { ground } = sketch;
  const bed = ground - (stage === 0 ? 3 : 4);
  sketch.hint('swim', bank + 5, ground + 3);
  sketch.fill(from, length, 0, bed, '#');
  sketch.fill(from, length, bed, ground, '~');
  sketch.trail(from + 2, bed, from + length - 3);
  if (stage > 0) sketch.fill(from + Math.floor(length / 2) - 1, 3, ground - 1, ground + 2 + stage, '#');
  sketch.land(5);
};

/** Updrafts that carry the hero up cliffs and over wide pits. */
export const wind: Beat = (sketch, stage) => {
  const from = sketch.land(4);
  const { ground } = sketch;
  const blow = (column: number, bottom: number, top: number): void => {
    sketch.fill(column, 3, bottom, top, '^');
    sketch.trail(column + 1, ground + 1.5, column + 1, top);
  };
  if (stage % 2 === 0) {
    blow(stage === 0 ? sketch.land(3) : sketch.gap(3), stage === 0 ? ground : 0, ground + 6);
    sketch.land(8, 5);
    return;
  }
  for (let gusts = stage === 1 ? 1 : 3; gusts > 0; gusts--) {
    sketch.gap(2);
    blow(sketch.gap(3), 0, ground + 3);
  }
  sketch.gap(2);
  sketch.land(8);
  sketch.calm(from, sketch.column - 4);
};

/** Slippery floors: a rink, then rinks with pits and hazards between them. */
export const ice: Beat = (sketch, stage) => {
  sketch.land(2);
  for (let rinks = stage === 0 ? 1 : 2 + Math.floor(stage / 3); rinks > 0; rinks--) {
    const length = stage === 0 ? 14 : sketch.random.int(7, 9);
    const from = sketch.paved(length, stage === 2 ? sketch.drift(1) : 0, '*');
    sketch.trail(from + 2, sketch.ground, from + length - 3);
    if (stage === 2) sketch.hazard(sketch.land(1), 1);
    else if (stage > 0) sketch.gap(sketch.limits.gap - 1);
  }
  sketch.land(5);
};

/** Belts that help, then hinder, then do both between pits. */
export const conveyors: Beat = (sketch, stage) => {
  sketch.land(2);
  for (let belt = 0; belt <= Math.min(stage, 2); belt++) {
    const length = stage === 0 ? 12 : sketch.random.int(6, 8);
    const from = sketch.paved(length, stage === 3 && belt > 0 ? 1 : 0, (stage + belt) % 2 === 0 ? '>' : '<');
    sketch.trail(from + 1, sketch.ground + Math.min(stage, 1), from + length - 2);
    if (stage > 0) sketch.gap(2);
  }
  sketch.land(5);
};

/** Small leaps and hazards from lamp to lamp. The darkness itself covers the whole level. */
export const darkness: Beat = (sketch, stage) => {
  for (let left = 2 + Math.min(stage, 2); left > 0; left--) {
    const length = sketch.random.int(6, 8);
    const from = sketch.land(length, sketch.drift(1));
    sketch.put('lamp', from + length - 2, sketch.ground);
    sketch.trail(from + 1, sketch.ground, from + length - 4);
    if (stage > 0) sketch.gap(Math.min(stage + 1, sketch.limits.gap - 1));
  }
  sketch.land(4);
};
