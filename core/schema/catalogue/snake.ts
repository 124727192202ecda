import { z } from 'zod';
import { component, speed, whole } from './define.ts';

export const SNAKE = {
  feast: component('Runs a snake’s level, serving its food in turn', {
    servings: whole(1, 1, 40, 'How much food is out at once. A level with a great deal serves more'),
    refills: z.boolean().default(false).describe('In a level with a way out, food keeps coming once it is open'),
    servesAll: z.boolean().default(false).describe('Lays out as much food as fits, from the start'),
  }),
  serpent: component(
    'Never stops, grows with each meal, and must not run into its tail',
    {
      speed: speed(96),
      startTiles: whole(3, 1, 30, 'How long its tail is at first'),
      growTiles: whole(1, 0, 8, 'How much longer each meal makes it'),
      brinkTicks: whole(14, 0, 60, 'How long it holds back before a crash, for a late turn'),
    },
    { moves: true },
  ),
  morsel: component(
    'Is food that waits its turn, and may run from the hero',
    {
      speed: z.number().min(0).max(200).default(0).describe('Pixels a second. At 0 it stays where it is'),
      score: whole(50, 0, 10_000, 'Score for eating it'),
    },
    { moves: true },
  ),
  prowler: component(
    'Walks in straight lines, stops before it turns, and cannot cross a tail',
    { speed: speed(34), stalkPercent: whole(20, 0, 100, 'How often it turns towards the hero') },
    { moves: true },
  ),
} as const;
