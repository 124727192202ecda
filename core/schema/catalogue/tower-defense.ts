import { z } from 'zod';
import { Id } from '../vocabulary.ts';
import { component, speed, tiles, whole } from './define.ts';

export const Job = z.enum(['rapid', 'long', 'splash', 'slow']);
export type Job = z.infer<typeof Job>;

export const Strain = z.enum(['plain', 'fast', 'armoured', 'flying', 'swarming']);
export type Strain = z.infer<typeof Strain>;

export const TOWER_DEFENSE = {
  defence: component('Is what the invaders make for. It calls their waves and keeps the coins', {
    waves: whole(5, 1, 30, 'How many waves come to each map'),
    startCoins: whole(100, 0, 9999, 'Coins at the start of each map'),
    incomePercent: whole(100, 10, 1000, 'What invaders and pickups pay, beside the usual'),
    threatPercent: whole(100, 10, 1000, 'How tough invaders are, beside their own health'),
    breakSeconds: whole(7, 1, 60, 'Time from the last invader of a wave setting out until the next wave'),
    refundPercent: whole(70, 0, 100, 'How much of its cost a sold tower gives back'),
    shot: Id.default('hero-shot').describe('The cast member that towers fire, if the maker named one'),
  }),
  invasion: component('Keeps the invaders who are on the road', {}),
  garrison: component('Keeps the towers that have been built, and their shots', {}),
  windfall: component('Keeps the pickups that invaders drop', {}),
  inlet: component('Is where invaders come onto the road', {}),
  raid: component('Sends those whom its actor releases down the road, in one wave', {
    wave: whole(1, 1, 30, 'The wave that they come in'),
    strain: Strain.default('plain').describe('What is special about them'),
    healthPercent: whole(100, 1, 20_000, 'Their health, beside that of their cast member'),
    harmTimes: whole(1, 1, 99, 'How many times the usual harm each does, where a few stand for many'),
    purseCoins: whole(40, 0, 9999, 'What they pay together'),
  }),
  tower: component('Is built beside the road, and attacks the invader in range who is furthest on', {
    job: Job.default('rapid').describe('Fires fast, fires far and through armour, hits a crowd, or slows all in range'),
    builtFor: Job.default('rapid').describe('The job that its numbers were chosen for'),
    price: whole(30, 1, 999, 'Coins to build it. Upgrades cost in proportion'),
    damage: z.number().min(0.5).max(999).default(2).describe('Health that a hit takes at the first rank'),
    reachTiles: tiles(3.5, 2, 30, 'How far it reaches at the first rank'),
    everyTicks: whole(20, 4, 600, 'Time between attacks'),
  }),
  march: component(
    'Goes down the road to what is defended',
    {
      speed: speed(36),
      strain: z
        .enum(['mixed', ...Strain.options])
        .default('mixed')
        .describe('What is special about all of its sort, unless each wave chooses'),
      hasWings: z.boolean().default(false).describe('Needs no wings drawn on it to fly'),
    },
    { moves: true },
  ),
  quake: component('Stops now and then, warns, and stuns the towers round it', {
    quakeTicks: whole(420, 120, 3600, 'Time between quakes'),
    stunTicks: whole(120, 0, 600, 'How long towers are stunned'),
  }),
  clutter: component('Takes up a building plot until it is cleared', {
    price: whole(10, 0, 999, 'Coins to clear it'),
  }),
  planner: component('Moves a cursor over the plots, and builds, upgrades and sells there', {}),
  foreman: component('Floats after the cursor and gathers what invaders drop', { speed: speed(170) }, { moves: true }),
} as const;
