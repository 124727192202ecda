import type { Beat, Sketch } from '../sketch.ts';

function arcOver(sketch: Sketch, from: number, length: number, before: number): void {
  sketch.trail(from - 0.5, before + 1.2, from + length - 0.5, sketch.ground + 1.2, 1.6);
}

/** Gaps, then pillars at changing heights. */
export const leaps: Beat = (sketch, stage) => {
  const { random, limits } = sketch;
  sketch.approach();
  for (let left = stage + 1; left > 0; left--) {
    const before = sketch.ground;
    const rise = stage >= 2 ? sketch.drift(2) : 0;
    const length = Math.max(2, stage === 0 ? 3 : limits.leap - Math.max(0, rise) - random.int(0, 1));
    const from = sketch.chasm(length, stage === 0);
    const pillar = Math.max(2, random.int(4, 5) - Math.floor((limits.difficulty + stage) / 3));
    sketch.land(left === 1 ? 6 : pillar, rise);
    if (left % 2 === 1) arcOver(sketch, from, length, before);
  }
};

/** Springs up cliffs, then from one to the next across pits. */
export const springs: Beat = (sketch, stage) => {
  const from = sketch.land(6);
  if (stage % 2 === 0) {
    sketch.put('spring', from + 4, sketch.ground);
    sketch.trail(from + 4, sketch.ground + 3, from + 4, sketch.ground + 7);
    if (stage > 0) sketch.gap(2);
    sketch.land(sketch.random.int(7, 9), 5);
    return;
  }
  let spring = from + 5;
  for (let left = stage === 1 ? 1 : 2; left > 0; left--) {
    sketch.put('spring', spring, sketch.ground);
    sketch.gap(sketch.limits.gap + 1);
    const landing = sketch.land(left === 1 ? 8 : 4);
    sketch.trail(spring + 1, sketch.ground + 5.5, landing, sketch.ground + 6, 2);
    spring = landing + 3;
  }
};

/** Moving platforms: across, up, then two in a row. */
export const lifts: Beat = (sketch, stage) => {
  const speed = 38 + sketch.limits.difficulty * 4;
  sketch.approach();
  const deck = sketch.ground - 0.5;
  if (stage === 2) {
    const from = sketch.gap(5);
    sketch.put('lift', from + 2, deck, { shuttle: { upTiles: 5, speed } });
    sketch.trail(from + 2, sketch.ground + 2, from + 2, sketch.ground + 6);
    sketch.land(7, 5);
    return;
  }
  for (let left = stage === 3 ? 2 : 1; left > 0; left--) {
    const length = sketch.random.int(8, 9) + Math.min(stage, 1) * 2;
    const from = sketch.chasm(length, stage === 0);
    sketch.put('lift', from + 1, deck, { shuttle: { acrossTiles: length - 3, speed } });
    sketch.trail(from + 2, sketch.ground + 0.5, from + length - 3, sketch.ground + 0.5, stage === 0 ? 0 : 2);
    sketch.land(left === 1 ? 6 : 3);
  }
};

/** Slabs that give way: a bridge, then stepping stones, then a stair. */
export const crumbles: Beat = (sketch, stage) => {
  const slabs = (from: number, length: number, height: number): void => {
    for (let slab = 0; slab < length; slab++) sketch.put('crumble', from + slab, height - 0.75);
    sketch.trail(from + 0.5, height, from + length - 1.5);
  };
  sketch.approach();
  if (stage < 2) {
    const length = sketch.random.int(6, 7) + stage * 3;
    slabs(sketch.chasm(length, stage === 0), length, sketch.ground);
  } else {
    const width = sketch.limits.difficulty >= 4 ? 2 : 3;
    for (let left = stage; left > 0; left--) {
      sketch.gap(2);
      if (stage === 3) sketch.ground += 1;
      slabs(sketch.gap(width), width, sketch.ground);
    }
    sketch.gap(2);
  }
  sketch.land(6);
};

/** A zigzag of ledges up a cliff, then floating islands on the way down. */
export const heights: Beat = (sketch, stage) => {
  const { rise, leap: gap } = sketch.limits;
  const from = sketch.land(9);
  const storeys = stage === 0 ? 1 : rise === 2 ? 3 : 2;
  for (let storey = 1; storey <= storeys; storey++) {
    const column = from + ((storeys - storey) % 2 === 0 ? 6 : 2);
    sketch.ledge(column, 3, sketch.ground + storey * rise);
    sketch.trail(column + 1, sketch.ground + storey * rise, column + 1);
  }
  sketch.land(6, (storeys + 1) * rise - 1);
  if (stage < 2) return;
  for (let left = stage; left > 0; left--) {
    const length = sketch.random.int(4, 6);
    sketch.gap(gap - 1);
    sketch.ground -= 1;
    const island = sketch.gap(length);
    sketch.island(island, length, sketch.ground);
    sketch.trail(island + 1, sketch.ground, island + length - 2);
  }
  sketch.gap(gap - 1);
  sketch.land(6, -2);
};
