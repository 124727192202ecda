import { z } from 'zod';
import { Id } from '../vocabulary.ts';
import { component, speed, whole } from './define.ts';

export const MOST_STOWED = 200;

/** What the kinds that are played on a framed board share. */
export const PLAYFIELD = {
  boardTask: component('Says what wins a board', {
    needs: z
      .enum(['clear', 'collect', 'defeat', 'rescue', 'boss', 'score'])
      .default('clear')
      .describe('What is to be done'),
    quota: whole(0, 0, 100_000, 'How many pickups, enemies or points that takes'),
    setback: whole(0, 0, 99, 'How many bricks a lost ball puts back. With any, a rival wins back a heart'),
  }),
  stowed: component('Brings one cast member onto a board', {
    member: Id.default('pickup-1').describe('The cast member that is brought'),
    count: whole(1, 1, MOST_STOWED, 'How many'),
    mark: z
      .string()
      .regex(/^[a-f1-8]?$/)
      .default('')
      .describe('The letter that stands for it among bubbles'),
  }),
  intrusion: component('Lets a board’s enemies in, a few at a time', {}),
  intruder: component(
    'Crosses a board from side to side. As a rival, it moves its paddle three times as fast',
    { speed: speed(30) },
    { moves: true },
  ),
} as const;
