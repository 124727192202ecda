import { z } from 'zod';
import { component, tiles, whole } from './define.ts';

export const BUBBLE = {
  bubbleBoard: component('Runs one board of bubbles', {
    rows: z
      .string()
      .max(200)
      .regex(/^[a-fA-F1-8.#*=@/]*$/)
      .default('')
      .describe('Rows from the top, joined by "/": colours a to f, capitals in ice, # stone, * bomb, = lightning'),
  }),
  bubbleMix: component('Says how many colours the boards are laid with', {
    colours: whole(4, 2, 6, 'How many, unless more things are named. Above four, the first two boards have one fewer'),
  }),
  ceiling: component('Comes down on the bubbles a row at a time', {
    shotsPerDrop: whole(12, 2, 99, 'How many shots it waits for'),
  }),
  launcher: component('Aims and fires bubbles', {
    speed: z.number().min(120).max(1200).default(520).describe('Pixels a second'),
    guideTiles: tiles(30, 2, 60, 'How far the aiming guide shows the way'),
    luckPercent: whole(70, 0, 100, 'How often the next colour is one that is within reach'),
  }),
  loader: component('Holds the bubble to fire and a spare, and swaps them', {}, { grants: 'shoot' }),
  bombBubbles: component(
    'Is handed a bomb in place of a bubble now and then',
    { everyShots: whole(8, 2, 99, 'How many shots go by between bombs') },
    { grants: 'bomb' },
  ),
  meddler: component('A boss who throws bubbles onto the board, and is hurt by each that is popped', {
    everyShots: whole(5, 2, 99, 'How many shots go by between throws'),
    bubbles: whole(3, 1, 10, 'How many it throws'),
  }),
} as const;
