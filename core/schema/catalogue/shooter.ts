import { z } from 'zod';
import { Id } from '../vocabulary.ts';
import { component, speed, tiles, whole } from './define.ts';

const shot = Id.default('enemy-shot').describe('The cast member that is fired');

export const Manner = z.enum(['drifter', 'tumbler', 'weaver', 'looper', 'diver', 'gunship', 'marcher']);
export type Manner = z.infer<typeof Manner>;
export const Formation = z.enum([
  'line',
  'vee',
  'slant',
  'wall',
  'ring',
  'ranks',
  'pincer',
  'ribbon',
  'scatter',
  'drops',
]);
export type Formation = z.infer<typeof Formation>;
export const Gift = z.enum(['gun', 'spread', 'homing', 'shield', 'bomb', 'heart', 'score']);
export type Gift = z.infer<typeof Gift>;
export const Carriage = z.enum(['free', 'nosed', 'riding', 'tumbling']);
export type Carriage = z.infer<typeof Carriage>;

export const MOST_IN_WAVE = 60;

export const SHOOTER = {
  sortie: component('Runs one stage of a shooter: its waves by the clock, then the boss, then the way out', {
    upward: z.boolean().default(false).describe('The hero flies up the screen, not across it'),
    rank: whole(0, 0, 99, 'Which stage it is, from 0. A boss who comes back at another rank fights otherwise'),
    guns: whole(1, 1, 3, 'How many guns the hero starts with'),
    surviveSeconds: whole(0, 0, 900, 'How long the hero must last, if that is the goal'),
  }),
  heroShots: component('Flies the shots that the hero’s blaster fires', {}),
  chain: component('Multiplies the score while the hero keeps shooting things down or picking them up, unhurt', {
    holdTicks: whole(170, 10, 900, 'How long it waits for the next link'),
    linksPerStep: whole(8, 1, 99, 'How many links raise the multiplier'),
    most: whole(5, 1, 9, 'The highest multiplier'),
  }),
  wave: component('Releases one cast member in formation', {
    member: Id.default('enemy-1').describe('The cast member that is released'),
    count: whole(5, 1, MOST_IN_WAVE, 'How many'),
    atSeconds: z.number().min(0).max(900).default(0).describe('When, from the start of the stage'),
    formation: Formation.default('line').describe('Their shape. As drops, they fall from enemies that are shot down'),
    manner: z
      .enum(['own', ...Manner.options])
      .default('own')
      .describe('How they fly, if not in their own manner'),
    lane: z.number().min(-1).max(1).default(0).describe('Where they come in, from one side to the other'),
    gunners: whole(1, 0, MOST_IN_WAVE, 'How many of them fire, if they have a cannon. Up to eight gunships do'),
  }),
  flier: component(
    'Flies when a wave releases it',
    {
      manner: Manner.default('drifter').describe('How it flies, unless its wave says otherwise'),
      speed: speed(70),
      obstacle: z.boolean().default(false).describe('Breaking it does not count as defeating an enemy'),
    },
    { moves: true },
  ),
  cannon: component(
    'Fires at the hero now and then, from in sight and not from close by',
    { shot, everyTicks: whole(150, 30, 900, 'Time between shots'), speed: speed(80) },
    { grants: 'shoot' },
  ),
  boost: component('Gives the hero something when a wave releases it and it is caught', {
    gives: Gift.default('gun').describe('What it gives'),
  }),
  bearing: component('Says how its picture is shown in flight', {
    carriage: Carriage.default('free').describe('As it is, nose first, on something that flies, or end over end'),
  }),
  blaster: component(
    'Fires ahead by itself, with more guns, spread and seekers as the hero finds power-ups',
    {
      shot: Id.default('hero-shot').describe('The cast member that is fired'),
      everyTicks: whole(10, 3, 60, 'Time between shots'),
      speed: speed(380),
    },
    { grants: 'shoot' },
  ),
  nova: component(
    'Sets off a bomb that clears every enemy shot and hurts all that is in view',
    {
      bombs: whole(2, 0, 9, 'How many each stage and life starts with'),
      damage: whole(15, 1, 999, 'Health that it takes'),
    },
    { grants: 'bomb' },
  ),
  flagship: component(
    'Flies a boss in when the waves are cleared, sways it across the far end, and rams along its lane',
    { speed: speed(34), warningTicks: whole(70, 20, 180, 'How long a ram is shown beforehand') },
    { moves: true },
  ),
  arrival: component('Brings the way out into view once the stage is won', {}),
  barrage: component(
    'Fires a boss’s patterns in an open field, in three phases by its health, and shows each before it flies',
    {
      shot,
      speed: speed(80),
      density: whole(2, 1, 5, 'How many shots its patterns have'),
      repertoire: whole(0, 0, 8, 'Which patterns it knows'),
      warningTicks: whole(45, 20, 180, 'How long each pattern is shown beforehand'),
      restTicks: whole(70, 10, 600, 'Time between patterns'),
      rangeTiles: tiles(12, 3, 40, 'How near the hero must be for it to fire'),
    },
    { grants: 'shoot' },
  ),
} as const;
