import { z } from 'zod';
import { component, speed, whole } from './define.ts';
import { GRID } from './grid.ts';

export const Temperament = z.enum(['hunter', 'ambusher', 'wanderer', 'shy']);
export type Temperament = z.infer<typeof Temperament>;

export const MAZE = {
  ...GRID,
  labyrinth: component('Runs a maze: what must be eaten, and when its chasers hunt', {
    toEat: z
      .enum(['everything', 'pickups', 'nothing'])
      .default('everything')
      .describe('What must be eaten, beside finding any keys. Everything includes a crumb in each empty cell'),
    huntTicks: whole(720, 120, 3600, 'How long the chasers hunt'),
    scatterTicks: whole(360, 60, 3600, 'How long they then keep to their corners'),
  }),
  muncher: component(
    'Runs along corridors, and remembers a turn until it can be taken',
    { speed: speed(90), frightTicks: whole(480, 60, 3600, 'How long a power pickup lets it eat the chasers') },
    { moves: true },
  ),
  chaser: component(
    'Hunts the hero through a maze, and flees from a power pickup',
    { speed: speed(58), denTicks: whole(180, 30, 1800, 'How long it stays at home after it is eaten') },
    { moves: true },
  ),
  temper: component('Says how a chaser hunts', {
    temperament: Temperament.default('hunter').describe(
      'Follows the hero, cuts them off, roams until it sees them, or loses its nerve when near',
    ),
  }),
  energizer: component('Turns the tables on the chasers when it is eaten', {}),
  mazeGate: component('Bars a corridor until every switch is pressed', {}),
  popUp: component('Hides in the floor, peeps out, and then hurts for a while', {
    everyTicks: whole(260, 160, 900, 'Time from one rising to the next'),
  }),
} as const;
