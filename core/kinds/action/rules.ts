import type { Rule } from '../../schema/game.ts';

/** A level is won by this event, and a defeat costs a life. */
export function usualRules(wonBy: Rule['when']): Rule[] {
  return [
    { when: wonBy, every: 1, action: 'win-level' },
    { when: 'hero-defeated', every: 1, action: 'lose-life' },
  ];
}
