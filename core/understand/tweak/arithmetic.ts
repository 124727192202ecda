import type { Amount } from './request.ts';

const MOST_STEPS = 3;
/** The most that a `scale` Edit multiplies by. */
export const MOST_FACTOR = 100;

/** 1 for more, or for some, and -1 for less, or for none. */
export function signOf({ how, value }: Amount): number {
  return how === 'times' ? Math.sign(value - 1) : how === 'exactly' && value === 0 ? -1 : Math.sign(value);
}

export function heldSteps(steps: number): number {
  return Math.min(Math.max(steps, -MOST_STEPS), MOST_STEPS);
}

/** What a number becomes, where one step multiplies it by `step`. */
export function moved(from: number, { how, value }: Amount, step: number): number {
  return { exactly: value, plus: from + value, times: from * value, steps: from * step ** heldSteps(value) }[how];
}

/** Rounds, but never back to where it began: "a bit more" than one heart is two. */
export function whole(from: number, to: number): number {
  return Math.round(to) === from ? from + Math.sign(to - from) : Math.round(to);
}
