import { z } from 'zod';
import { component, speed, tiles, whole } from './define.ts';

export const Tactic = z.enum(['chase', 'charge', 'pounce', 'swoop', 'haunt', 'burrow', 'guard', 'snipe', 'burst']);
export type Tactic = z.infer<typeof Tactic>;

export const RoomSort = z.enum(['start', 'fight', 'ambush', 'trap', 'treasure', 'rest', 'lair', 'arena']);
export type RoomSort = z.infer<typeof RoomSort>;

/** Rooms seen from above, and what is in them. */
export const TOPDOWN = {
  explorer: component('Goes from room to room, waking each, and keeps what chests have given', {}),
  chamber: component('Makes the screen that it stands in a room, which calls in its enemies wave by wave', {
    sort: RoomSort.default('fight').describe('What it is for. An ambush, a lair and an arena shut the hero in'),
    depth: whole(0, 0, 99, 'How many rooms it is from the start'),
    atOnce: whole(6, 1, 30, 'The most enemies that it calls in together'),
  }),
  ordeal: component('Keeps a room’s enemies coming until the hero has lasted long enough', {
    seconds: whole(30, 5, 600, 'How long the hero must last'),
    everyTicks: whole(90, 55, 600, 'Time between the rocks that fall in a room without enemies'),
  }),
  entrance: component('Is not in its room until its wave is called', {
    wave: whole(0, 0, 99, '0 is there from the start, 98 is the boss, and 99 comes when the room is won'),
    twist: whole(0, 0, 2, 'Which of its three tactics an enemy uses'),
  }),
  foe: component(
    'Hunts the hero round walls, and shows each attack before it comes',
    {
      speed: speed(40),
      tactic: Tactic.default('chase').describe('How it fights. A boss uses all three in turn'),
      secondTactic: Tactic.default('charge').describe('How those with a twist of 1 fight'),
      thirdTactic: Tactic.default('guard').describe('How those with a twist of 2 fight'),
      flies: z.boolean().default(false).describe('Crosses pools'),
      warningTicks: whole(40, 15, 180, 'How long each attack is shown beforehand'),
      restTicks: whole(80, 20, 600, 'Time between attacks'),
    },
    { moves: true },
  ),
  barrier: component('Stops feet and shots until it is opened', {
    opensBy: z.enum(['key', 'switch', 'breaking', 'fight']).default('key').describe('What opens it'),
    count: whole(1, 1, 9, 'How many switches that takes'),
  }),
  keg: component('Blows up when it is broken, hurting enemies and never the hero', {
    blastTiles: tiles(3, 1, 8, 'How far the blast reaches'),
    damage: whole(6, 1, 99, 'Health that it takes'),
  }),
  spikeTrap: component('Is floor whose spikes peep out, spring up and sink again', {
    everyTicks: whole(170, 100, 900, 'Time from one spring to the next'),
    offsetTicks: whole(0, 0, 900, 'How much later than others it springs'),
  }),
  hoard: component('Opens on touch, with a gift for the rest of the level', {
    gift: z.enum(['gold', 'vigour', 'fury']).default('gold').describe('Only score, one more heart, or faster attacks'),
    score: whole(300, 0, 10_000, 'Score for opening it'),
  }),
} as const;
