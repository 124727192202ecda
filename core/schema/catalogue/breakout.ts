import { z } from 'zod';
import { Id } from '../vocabulary.ts';
import { component, speed, tiles, whole } from './define.ts';

export const BREAKOUT = {
  brickWall: component('Runs one wall of bricks, or one match against a rival', {
    shot: Id.default('hero-shot').describe('The cast member that is the ball'),
    rows: z
      .string()
      .max(1000)
      .regex(/^[a-nA-N.#*/-]*$/)
      .default('')
      .describe('Rows from the top, joined by "/": colours a to n, capitals tough, # steel, * bomb, - more of a brick'),
    portrays: z.string().max(60).default('').describe('The cast member whose picture the bricks make, if any'),
    likeness: z.string().max(200).default('').describe('The picture that the bricks were laid from'),
    swayTiles: tiles(0, 0, 4, 'How far the bricks drift to either side'),
    balls: whole(1, 1, 3, 'How many balls are served at once'),
    pacePercent: whole(100, 50, 200, 'How fast the ball is here, beside its own speed'),
  }),
  brickGifts: component('Lets power-ups fall out of bricks', {
    everyBricks: whole(7, 1, 99, 'How many bricks are broken for each'),
  }),
  brickwork: component('Keeps which bricks stand, and breaks them', {}),
  rally: component('Flies the balls that the hero has served', {}),
  rivalry: component('Guards the top with a paddle, which the boss or the first enemy carries', {}),
  ball: component('Bounces about a wall of bricks', {
    speed: speed(170),
    gainPercent: whole(30, 0, 100, 'How much faster it gets in a long rally'),
  }),
  racket: component(
    'Carries a paddle from side to side',
    { speed: speed(300), widthTiles: tiles(3.25, 1, 9, 'How wide the paddle is') },
    { moves: true },
  ),
  zapper: component(
    'Fires lasers from the ends of the paddle',
    { everyTicks: whole(70, 10, 300, 'Time between shots') },
    { grants: 'shoot' },
  ),
  pester: component(
    'Drops shots that shrink the paddle for a while',
    {
      shot: Id.default('enemy-shot').describe('The cast member that is fired'),
      everyTicks: whole(420, 40, 1800, 'Time between shots'),
      speed: speed(60),
    },
    { grants: 'shoot' },
  ),
} as const;
