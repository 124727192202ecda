import { z } from 'zod';
import { Id } from '../vocabulary.ts';
import { component, tiles, whole } from './define.ts';

export const Surface = z.enum(['road', 'bridge', 'ice']);
export type Surface = z.infer<typeof Surface>;
export const RoadEffect = z.enum(['boost', 'ramp', 'oil', 'shield', 'magnet', 'heart']);
export type RoadEffect = z.infer<typeof RoadEffect>;
export const Seat = z.enum(['wheels', 'saddle', 'kart', 'feet', 'air']);
export type Seat = z.infer<typeof Seat>;

export const USUAL_LAPS = 3;

function roadSpeed(standard: number, least: number): z.ZodDefault<z.ZodNumber> {
  return z.number().min(least).max(480).default(standard).describe('Pixels a second');
}

export const RACER = {
  race: component('Runs one race: the countdown, the laps, the places and the finish', {
    laps: whole(USUAL_LAPS, 1, 9, 'How many laps a race has'),
    topPlaces: whole(3, 1, 20, 'The lowest place that is good enough'),
    clockPercent: whole(140, 90, 300, 'The time allowed against the clock, as a share of the time at top speed'),
    widthPercent: whole(100, 60, 135, 'How wide the road is, as a share of what its bends say'),
  }),
  heat: component('Says what one race asks beyond the others', {
    rivalPercent: whole(100, 50, 150, 'How hard the rivals try here'),
    wonBy: z.enum(['place', 'first', 'champion', 'clock']).default('place').describe('What is judged at the line'),
    teaches: z.boolean().default(false).describe('It shows how to drive'),
  }),
  bend: component('A point that the middle of the road passes through', {
    roadTiles: tiles(7, 3, 10, 'How wide the road is here'),
    vergeTiles: tiles(1.5, 0, 3, 'How far beyond the kerb the barrier stands'),
    surface: Surface.default('road').describe('What the road is made of, from here to the next point'),
  }),
  drive: component(
    'Speeds along the road by itself, steered and braked by the player',
    {
      speed: roadSpeed(230, 80),
      steerPercent: whole(68, 40, 120, 'How fast it crosses the road, as a share of its speed'),
      gripPercent: whole(100, 20, 200, 'How soon it answers the wheel'),
      vergePercent: whole(55, 20, 100, 'How much of its speed it keeps off the road'),
      guidePercent: whole(0, 0, 100, 'How much of each bend it takes unaided'),
    },
    { moves: true },
  ),
  nitro: component(
    'Fires a burst of speed, from a tank that slipstreams, near misses and pickups fill',
    {
      burstPercent: whole(140, 110, 200, 'Its speed in a burst'),
      burstTicks: whole(70, 20, 300, 'How long a burst lasts'),
      refillPercent: whole(100, 25, 500, 'How fast the tank fills'),
    },
    { grants: 'dash' },
  ),
  roadGun: component(
    'Fires down the road, to spin others round and clear hazards',
    {
      shot: Id.default('hero-shot').describe('The cast member that is fired'),
      everyTicks: whole(70, 10, 600, 'Time between shots'),
      speed: roadSpeed(260, 80),
    },
    { grants: 'shoot' },
  ),
  motorist: component(
    'Drives round the track, as a rival or as traffic',
    {
      speed: roadSpeed(210, 10),
      races: z.boolean().default(true).describe('It races for a place. Traffic keeps to its lane'),
    },
    { moves: true },
  ),
  oncoming: component('Makes traffic drive the other way', {}),
  fromLap: component('Keeps a pickup or a hazard off the road until a later lap', {
    lap: whole(1, 1, 9, 'The lap on which it is first met'),
  }),
  roadFeature: component('Does something to whoever drives over it, on every lap', {
    effect: RoadEffect.default('boost').describe('What it does'),
  }),
  seat: component('Says how its picture is shown on the road', {
    travels: Seat.default('kart').describe('On its own wheels, with a rider, in a kart, on foot or in the air'),
  }),
} as const;
