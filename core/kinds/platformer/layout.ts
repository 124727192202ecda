import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import { ABILITY_BEATS } from './beats/abilities.ts';
import { descend, FILLERS, hills, pits, pond, prizeClimb, secret, thorns } from './beats/common.ts';
import { conveyors, darkness, ice, ladders, water, wind } from './beats/elements.ts';
import { arena, checkpoint, ending, opening } from './beats/ends.ts';
import { crumbles, heights, leaps, lifts, springs } from './beats/jumping.ts';
import { chase, flood, keys, switches } from './beats/machines.ts';
import type { Idea } from './brief.ts';
import type { Plan } from './campaign.ts';
import { type Beat, type Limits, ROWS, Sketch } from './sketch.ts';

const IDEAS: Record<Idea, Beat> = {
  leaps,
  heights,
  springs,
  lifts,
  crumbles,
  ladders,
  water,
  wind,
  ice,
  conveyors,
  keys,
  switches,
  flood,
  chase,
  darkness,
};
const POWERS = ['power-star', 'power-magnet', 'power-heart'];

export interface Outline extends Plan {
  /** Counted from 0. */
  index: number;
  /** Who keeps the arena at its end, if it has one. */
  keeper: 'boss' | 'siege' | undefined;
  /** Whether the cast has swimmers who need water. */
  ponds: boolean;
}

/** The part of the hero's reach that the way to the exit may ask for: 70% at difficulty 1, 90% at 5. */
export function reachShare(difficulty: number): number {
  return 0.65 + difficulty * 0.05;
}

export function limitsFor(difficulty: number, doubleJump: boolean): Limits {
  const gap = difficulty <= 2 ? 3 : 4;
  return {
    difficulty,
    gap,
    leap: gap + (doubleJump ? Math.max(0, difficulty - 2) : 0),
    rise: difficulty === 1 ? 2 : 3,
  };
}

/** Four stages of strain, each after a checkpoint and a rest, with the side trips spread between them. */
export function sketchLevel(outline: Outline, limits: Limits, random: Random): Sketch {
  const sketch = new Sketch(random, limits);
  // Hazards come in every level, so that one which the maker named is always met.
  const [first = hills, ...later] = random.shuffle(FILLERS);
  const rests = outline.ponds
    ? [first, pond, thorns, pond]
    : [first, ...random.shuffle([thorns, ...later.slice(0, 2)])];
  const [prizeStage, secretStage] = random.shuffle([0, 1, 2]);
  opening(sketch);
  for (const [stage, idea] of outline.ideas.entries()) {
    if (stage > 0) checkpoint(sketch);
    rests[stage]?.(sketch, stage);
    descend(sketch);
    IDEAS[idea](sketch, outline.index === 0 && idea !== outline.ideas[0] ? 0 : stage);
    descend(sketch);
    if (stage === prizeStage) prizeClimb(sketch);
    if (stage === secretStage) secret(sketch, POWERS[outline.index % POWERS.length] ?? 'power-heart');
    for (const ability of outline.abilities.filter((_, at) => (at + 1) % outline.ideas.length === stage)) {
      ABILITY_BEATS[ability]?.(sketch, outline.index);
      descend(sketch);
    }
  }
  if (outline.ideas.includes('darkness')) darken(sketch);
  (limits.difficulty > 1 ? pits : hills)(sketch, 0);
  finish(sketch, outline);
  return sketch;
}

/** What is left when no sketch passes: gentle ground that any hero can cross. */
export function sketchPlainLevel(outline: Outline, limits: Limits, random: Random): Sketch {
  const sketch = new Sketch(random, { ...limits, rise: 1 });
  opening(sketch);
  for (let stage = 0; stage < 6; stage++) {
    hills(sketch, stage);
    if (stage % 2 === 1) checkpoint(sketch);
  }
  finish(sketch, outline);
  return sketch;
}

function finish(sketch: Sketch, { keeper }: Outline): void {
  if (keeper) arena(sketch, keeper);
  else ending(sketch);
}

/** From just after the opening to here, with a lamp by each checkpoint. */
function darken(sketch: Sketch): void {
  const from = 20;
  for (const { x, y } of sketch.fixtures.filter(({ cast }) => cast === 'checkpoint')) {
    sketch.fixtures.push({ cast: 'lamp', x: x + TILE * 1.5, y });
  }
  sketch.block('darkness', from, 0, sketch.column - from + 6, ROWS);
}
