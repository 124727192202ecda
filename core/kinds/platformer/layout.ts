import type { Random } from '../../../assets-gen/random.ts';
import { descend, FILLERS, hills, prizeClimb } from './beats/common.ts';
import { IDEAS, type Idea } from './beats/ideas.ts';
import { type Limits, Sketch } from './sketch.ts';

/** The idea of each of a level's four stages, from its safe introduction to its test. */
export type Plan = readonly Idea[];

/** The part of the hero's reach that the way to the exit may ask for: 70% at difficulty 1, 90% at 5. */
export function reachShare(difficulty: number): number {
  return 0.65 + difficulty * 0.05;
}

export function limitsFor(difficulty: number): Limits {
  return { difficulty, gap: difficulty <= 2 ? 3 : 4, rise: difficulty === 1 ? 2 : 3 };
}

/** Each level brings a new idea. Its third stage recalls an earlier one, and the first level ends on a treat. */
export function planLevels(count: number, random: Random): Plan[] {
  const opening = random.pick(['springs', 'heights'] as const);
  const others = (Object.keys(IDEAS) as Idea[]).filter((idea) => idea !== 'leaps' && idea !== opening);
  const order: Idea[] = [...random.shuffle(others), opening, 'leaps'];
  const plans: Plan[] = [['leaps', 'leaps', opening, 'leaps']];
  while (plans.length < count) {
    const idea = order[(plans.length - 1) % order.length] ?? 'leaps';
    const recalled = random.pick(plans.flat().filter((earlier) => earlier !== idea));
    plans.push([idea, idea, recalled, idea]);
  }
  return plans;
}

export function sketchLevel(plan: Plan, limits: Limits, climax: boolean, random: Random): Sketch {
  const sketch = new Sketch(random, limits);
  const fillers = random.shuffle(FILLERS);
  const prizeStage = random.int(1, 2);
  opening(sketch);
  for (const [stage, idea] of plan.entries()) {
    if (stage > 0) checkpoint(sketch);
    fillers[stage % fillers.length]?.(sketch, stage);
    IDEAS[idea](sketch, stage);
    descend(sketch);
    if (stage === prizeStage) prizeClimb(sketch);
  }
  if (climax) {
    checkpoint(sketch);
    IDEAS[plan[0] ?? 'leaps'](sketch, 2);
    descend(sketch);
    IDEAS[plan[2] ?? 'leaps'](sketch, 3);
    descend(sketch);
  }
  hills(sketch, 0);
  ending(sketch);
  return sketch;
}

/** What is left when no sketch passes: gentle ground that any hero can cross. */
export function sketchPlainLevel(limits: Limits, random: Random): Sketch {
  const sketch = new Sketch(random, { ...limits, rise: 1 });
  opening(sketch);
  for (let stage = 0; stage < 6; stage++) {
    hills(sketch, stage);
    if (stage % 2 === 1) checkpoint(sketch);
  }
  ending(sketch);
  return sketch;
}

function opening(sketch: Sketch): void {
  sketch.land(2, 2);
  sketch.land(15, -2);
  sketch.put('hero', 6, sketch.ground);
  sketch.hint('move', 6, sketch.ground + 3.5);
  sketch.trail(9, sketch.ground, 13);
  sketch.hint('jump', 17, sketch.ground + 5);
  const step = sketch.land(6, Math.min(2, sketch.limits.rise));
  sketch.trail(step + 1, sketch.ground, step + 3);
}

function checkpoint(sketch: Sketch): void {
  sketch.put('checkpoint', sketch.land(4) + 1, sketch.ground);
}

function ending(sketch: Sketch): void {
  const from = sketch.land(9, 1);
  sketch.put('signpost', from + 1, sketch.ground);
  sketch.trail(from + 3, sketch.ground, from + 7, sketch.ground, 1.5);
  sketch.put('exit', sketch.land(11, 1) + 4, sketch.ground);
  sketch.land(2, 2);
}
