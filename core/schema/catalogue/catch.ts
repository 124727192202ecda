import { z } from 'zod';
import { Id } from '../vocabulary.ts';
import { component, speed, tiles, whole } from './define.ts';

export const Rainfall = z.enum(['drizzle', 'ribbons', 'bunches', 'zigzags', 'gusts', 'cloudburst']);
export type Rainfall = z.infer<typeof Rainfall>;
export const Descent = z.enum(['plummet', 'flutter', 'aimed']);
export type Descent = z.infer<typeof Descent>;

export const MOST_IN_SHOWER = 400;

function someone(standard: string, description: string): z.ZodDefault<z.ZodString> {
  return z.string().max(60).default(standard).describe(description);
}

export const CATCH = {
  downpour: component('Runs one level of a catching game: three waves of falling things, then the way out', {
    effortPercent: whole(50, 10, 90, 'The share of the hero’s speed that it takes to catch everything'),
    roomTiles: tiles(1, 0.25, 4, 'How far harmful things keep from a hero who catches everything'),
  }),
  falling: component('Moves what is in the air, for the downpour beside it', {}),
  forecast: component('Says what sets one level of a catching game apart', {
    rainfall: Rainfall.default('drizzle').describe('The patterns in which things fall'),
    fallPercent: whole(100, 30, 300, 'The share of their own speed at which things fall in the first wave'),
    keepsTally: z.boolean().default(true).describe('What was caught still counts when a wave comes again'),
  }),
  shower: component('Lets one cast member fall, spread over the level', {
    member: Id.default('pickup-1').describe('The cast member that falls'),
    count: whole(20, 1, MOST_IN_SHOWER, 'How many'),
  }),
  faller: component(
    'Falls when a shower releases it',
    {
      descent: Descent.default('plummet').describe('Straight down, from side to side, or at the hero'),
      speed: speed(90),
    },
    { moves: true },
  ),
  catcher: component('Catches what falls, in something held overhead', {
    member: someone('holder', 'The cast member that is held, if any'),
    widthTiles: tiles(2, 1, 8, 'How wide it is'),
  }),
  dropper: component(
    'Flies overhead and throws down what falls',
    {
      member: someone('', 'The cast member that it is shown as, if not itself'),
      harmful: z.boolean().default(false).describe('It throws the bad things, not the good'),
      speed: speed(120),
    },
    { moves: true },
  ),
} as const;
