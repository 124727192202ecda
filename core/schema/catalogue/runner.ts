import { z } from 'zod';
import { component, speed, whole } from './define.ts';

export const RunMove = z.enum([
  'flat',
  'hurdle',
  'duck',
  'tunnel',
  'gap',
  'rise',
  'drop',
  'climb',
  'dive',
  'bounce',
  'perch',
]);
export type RunMove = z.infer<typeof RunMove>;
export const FlapMove = z.enum(['glide', 'open', 'gate', 'stack', 'hang', 'pipe']);
export type FlapMove = z.infer<typeof FlapMove>;
export const Gait = z.enum(['walking', 'hopping', 'flying']);
export type Gait = z.infer<typeof Gait>;

export const RUNNER = {
  course: component('Runs one stage of a runner: its rising speed, its pickups and its finish line', {
    startPercent: whole(100, 30, 300, 'The share of the hero’s speed at which the stage begins'),
    endPercent: whole(115, 30, 300, 'The share of the hero’s speed at which it ends'),
  }),
  cue: component('Marks one move of a course, and scores when the hero is past it', {
    move: z
      .enum([...RunMove.options, ...FlapMove.options])
      .default('flat')
      .describe('What the course asks for here'),
    teach: z.string().max(60).default('').describe('The text that is shown on the way to it, if any'),
  }),
  sprint: component(
    'Runs to the right by itself, and slides. Its jumps cover the same ground at any speed',
    { speed: speed(150), gapPercent: whole(100, 50, 200, 'How wide the pits or gates of its course are cut') },
    { moves: true },
  ),
  flap: component('Beats its wings at each press, and must keep off the ground', {
    liftPercent: whole(54, 10, 100, 'How high one beat goes, as a share of its jump'),
    borrowedWings: z.boolean().default(false).describe('It is drawn with a pair of wings, having none of its own'),
  }),
  headOn: component(
    'Comes to meet the hero, and is at its own place when the hero gets there',
    { gait: Gait.default('walking').describe('How it comes'), speed: speed(40) },
    { moves: true },
  ),
  hotPursuit: component(
    'Runs behind the hero, gains at each stumble, and strikes if it catches up',
    { speed: speed(60), restTicks: whole(300, 30, 1800, 'How long it takes to fall back after a stumble') },
    { moves: true },
  ),
} as const;
