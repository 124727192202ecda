import { type Beat, LOW, type Sketch } from '../sketch.ts';

/** Rolling ground with room for enemies. */
export const hills: Beat = (sketch) => {
  for (let left = sketch.random.int(2, 3); left > 0; left--) {
    const length = sketch.random.int(6, 9);
    const from = sketch.land(length, sketch.drift(2));
    if (sketch.random.chance(0.5)) sketch.trail(from + 2, sketch.ground + 1, from + length - 3, sketch.ground + 1, 1.5);
  }
};

/** A wide floor under two storeys of ledges: the low road has the enemies, the high road the pickups. */
export const storeys: Beat = (sketch) => {
  const { random, limits } = sketch;
  const length = random.int(15, 18);
  const from = sketch.land(length, sketch.drift(1));
  const first = sketch.ground + 3;
  const second = first + limits.rise;
  sketch.ledge(from + 2, 3, first);
  sketch.ledge(from + 6, length - 12, second);
  sketch.ledge(from + length - 5, 3, first);
  sketch.trail(from + 3, first, from + 3);
  sketch.trail(from + 6, second, from + length - 7);
};

/** Hazards to hop over, with an arc of pickups that shows how. */
export const thorns: Beat = (sketch, stage) => {
  sketch.land(4, sketch.drift(1));
  for (let left = stage >= 2 ? 2 : 1; left > 0; left--) {
    const width = sketch.limits.difficulty >= 3 ? 2 : 1;
    const from = sketch.land(width + 5);
    sketch.hazard(from, width);
    sketch.trail(from - 1.5, sketch.ground + 1.5, from + width + 0.5, sketch.ground + 1.5, 1.5);
  }
};

/** A passage under a floating hill, which can also be crossed on top. */
const underpass: Beat = (sketch) => {
  const length = sketch.random.int(7, 10);
  const from = sketch.land(length + 8, sketch.drift(1));
  const top = sketch.ground + 7;
  sketch.ledge(from, 3, sketch.ground + 3);
  sketch.ledge(from + 2, 2, sketch.ground + 5);
  sketch.island(from + 5, length, top);
  sketch.trail(from + 6, top, from + length + 3);
};

/** A pond to swim or leap across, for a cast with swimmers in it. */
export const pond: Beat = (sketch) => {
  sketch.land(3, Math.max(0, 5 - sketch.ground));
  const length = sketch.random.int(8, 10);
  const from = sketch.gap(length);
  sketch.fill(from, length, 0, sketch.ground - 3, '#');
  sketch.fill(from, length, sketch.ground - 3, sketch.ground, '~');
  sketch.trail(from + 2, sketch.ground - 3, from + length - 3);
  sketch.land(3);
};

/** A hill with a hollow in it. Cracks in its side, and a pickup just before them, give it away. */
export function secret(sketch: Sketch, power: string): void {
  const from = sketch.land(16);
  const { ground } = sketch;
  sketch.ledge(from + 1, 2, ground + 2);
  sketch.fill(from + 4, 9, ground, ground + 4, '#');
  sketch.fill(from + 4, 7, ground, ground + 2, '%');
  sketch.fill(from + 7, 4, ground + 2, ground + 3, '%');
  sketch.ledge(from + 13, 2, ground + 2);
  sketch.trail(from + 3, ground, from + 8);
  sketch.put(power, from + 9.5, ground + 0.5);
}

/** Pits between stretches of floor: more of them, and wider, the harder the game. */
export const pits: Beat = (sketch) => {
  const { random, limits } = sketch;
  sketch.land(3);
  for (let left = Math.ceil(limits.difficulty / 2); left > 0; left--) {
    const length = Math.min(limits.leap, limits.difficulty + 1);
    const from = sketch.chasm(length, limits.difficulty === 1 && sketch.ground > LOW);
    sketch.trail(from, sketch.ground + 1.5, from + length - 1, sketch.ground + 1.5, 1);
    sketch.land(left === 1 ? 6 : random.int(5, 7));
  }
};

export const FILLERS: readonly Beat[] = [hills, storeys, underpass, pits];

/** Steps back down after a climb. */
export function descend(sketch: Sketch): void {
  while (sketch.ground > LOW + 3) {
    const before = sketch.ground;
    const from = sketch.land(sketch.random.int(4, 6), -sketch.random.int(2, sketch.limits.rise));
    sketch.trail(from + 1, before - 0.5, from + 2, sketch.ground + 1);
  }
}

/** A climb off the main way, to the level's prize. */
export function prizeClimb(sketch: Sketch): void {
  const { random, limits } = sketch;
  const from = sketch.land(17);
  const mirrored = random.chance(0.5);
  const at = (offset: number, length: number): number => from + (mirrored ? 17 - offset - length : offset);
  const top = sketch.ground + 3 + limits.rise * 2;
  sketch.ledge(at(1, 3), 3, sketch.ground + 3);
  sketch.ledge(at(5, 2), 2, top - limits.rise);
  sketch.trail(at(5, 2) + 0.5, top - limits.rise, at(5, 2) + 0.5);
  sketch.island(at(9, 5), 5, top);
  sketch.put('medal', at(9, 5) + 2, top + 0.5);
}
