import { z } from 'zod';
import { Id } from '../vocabulary.ts';
import { component, speed, tiles, whole } from './define.ts';

const guise = Id.default('enemy-1').describe('The cast member that they look like');
const startingRank = whole(1, 1, 6, 'The rank that it starts at. The sixth is its evolution');

function everyTicks(standard: number): z.ZodDefault<z.ZodInt> {
  return whole(standard, 4, 600, 'Time between attacks at the first rank');
}

export const SURVIVOR = {
  onslaught: component('Keeps the clock of a run, calls its waves and ends it', {
    seconds: whole(360, 20, 1200, 'How long the last field lasts'),
  }),
  stint: component('Sets one field apart from the others of a game', {
    lengthPercent: whole(100, 10, 100, 'How much of the run’s length it lasts'),
    toughnessPercent: whole(100, 50, 300, 'How tough its enemies grow, beside the usual'),
  }),
  horde: component('Brings in what the level’s nests release, in waves, with elites', {
    growth: z.number().min(0).max(20).default(5).describe('How many times over an enemy’s health grows in a full run'),
    mostAlive: whole(300, 10, 1000, 'No more come while this many are in the field'),
  }),
  gunnery: component('Has those of the horde who can spit take turns', {
    warningTicks: whole(36, 10, 180, 'How long each shot is shown beforehand'),
  }),
  spoils: component('Drops gems, chests and supplies where enemies fall', {
    supplySeconds: whole(25, 5, 600, 'Time between hearts, magnets and blasts'),
  }),
  release: component('Holds enemies for the horde, or pickups for them to drop', {
    member: Id.default('enemy-1').describe('The cast member that is released'),
    count: whole(100, 0, 20_000, 'How many are released'),
    pacedSeconds: whole(0, 0, 1200, 'The length of field that the count was chosen for, or 0 if it suits any'),
  }),
  giants: component('Gives a nest’s elites and giants a picture of their own', { member: guise }),
  veterans: component('Gives the tougher ones of a nest’s later waves a picture of their own', { member: guise }),
  runts: component('Gives the quick, frail ones of a nest a picture of their own', { member: guise }),
  pursue: component('Chases the hero as one of the horde', { speed: speed(32) }, { moves: true }),
  spit: component(
    'Those of its sort in the horde take turns to fire at the hero, after a warning',
    {
      shot: Id.default('enemy-shot').describe('The cast member that is fired'),
      everyTicks: whole(150, 10, 900, 'Time between shots'),
      speed: speed(70),
    },
    { grants: 'shoot' },
  ),
  loom: component(
    'Drops into the field for the last wave, then follows the hero and lunges',
    {
      speed: speed(42),
      armour: whole(36, 1, 200, 'The first weapon’s hits that take one point of its health, in a full run'),
      warningTicks: whole(60, 20, 180, 'How long a lunge is shown beforehand'),
    },
    { moves: true },
  ),
  wayHome: component('Keeps an exit hidden until the run is over', {
    nearHero: z.boolean().default(true).describe('Opens near the hero, instead of where it was placed'),
  }),
  arsenal: component('Carries weapons that fire by themselves, and boosts', {
    slots: whole(5, 1, 9, 'How many weapons it holds, and how many boosts'),
    magnetTiles: tiles(3, 0.5, 12, 'How far away gems are drawn in'),
  }),
  draft: component('Gains levels from gems, and at each stops play for a choice of three cards', {
    levels: whole(30, 2, 80, 'About how many levels a full run gives'),
  }),
  autoGun: component(
    'Starts with a gun that fires at the nearest enemy',
    {
      shot: Id.default('hero-shot').describe('The cast member that is fired'),
      startingRank,
      speed: speed(240),
      pierce: whole(0, 0, 99, 'How many enemies a shot passes through at the first rank'),
      everyTicks: everyTicks(26),
    },
    { grants: 'shoot' },
  ),
  autoBlade: component(
    'Starts with a blade that slashes at the nearest enemy',
    { startingRank, everyTicks: everyTicks(52) },
    { grants: 'sword' },
  ),
  autoBomb: component(
    'Starts with bombs that lob themselves at enemies',
    { startingRank, everyTicks: everyTicks(78) },
    { grants: 'bomb' },
  ),
} as const;
