import { component, whole } from './define.ts';

/** What the kinds that are played from cell to cell share. */
export const GRID = {
  gridPace: component('Makes one level quicker than another', {
    levelPacePercent: whole(100, 50, 200, 'The speed of a snake, or of a maze’s chasers, beside their usual'),
  }),
  wormhole: component('Sends whoever enters out of the other of its pair', {}),
  treat: component('Is a bonus that shows now and then, for a short while', {
    score: whole(300, 0, 10_000, 'Score for eating it'),
    offerTicks: whole(480, 120, 1800, 'How long it stays'),
  }),
} as const;
