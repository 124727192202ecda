import { z } from 'zod';
import { Id } from './vocabulary.ts';

export const TICKS_PER_SECOND = 60;

function component<Shape extends z.ZodRawShape>(description: string, shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape).describe(description);
}

function speed(standard: number): z.ZodDefault<z.ZodNumber> {
  return z.number().min(5).max(300).default(standard).describe('Pixels a second');
}

const rangeTiles = z.number().min(0).max(20).default(3).describe('How far it strays to either side');

/**
 * Every component, declared once. Each has a script of the same name in the runtime, whose exported parameters
 * a test holds to these. A new parameter needs a default that leaves older games playing as they did.
 */
export const COMPONENTS = {
  run: component('Runs left and right as the player steers', {
    speed: speed(120),
    startTicks: z.int().min(1).max(60).default(6).describe('Time to reach full speed'),
  }),
  jump: component('Jumps when the player asks, and falls', {
    heightTiles: z.number().min(1).max(10).default(4).describe('How high a full jump goes'),
    riseTicks: z.int().min(10).max(60).default(23).describe('Time to the top of a full jump'),
    airJumps: z.int().min(0).max(3).default(0).describe('Extra jumps in the air'),
    coyoteTicks: z.int().min(0).max(12).default(6).describe('Grace after leaving a ledge'),
    bufferTicks: z.int().min(0).max(12).default(6).describe('How early a press still counts'),
  }),
  body: component('Stands on the ground and stops at walls', {
    nudgePixels: z.int().min(0).max(8).default(5).describe('How far it is helped round a corner'),
  }),
  patrol: component('Walks to and fro, turning at walls and edges', { speed: speed(32), rangeTiles }),
  hop: component('Hops to and fro, resting between hops', {
    speed: speed(50),
    rangeTiles,
    heightTiles: z.number().min(0.25).max(6).default(1.75).describe('How high each hop goes'),
    restTicks: z.int().min(0).max(300).default(45).describe('The pause between hops'),
  }),
  fly: component('Flies to and fro in waves', {
    speed: speed(36),
    rangeTiles,
    waveTiles: z.number().min(0).max(4).default(0.75).describe('How far it rises and dips'),
  }),
  shuttle: component('Glides to another point and back', {
    acrossTiles: z.number().min(-30).max(30).default(0).describe('How far to the right'),
    upTiles: z.number().min(-30).max(30).default(0).describe('How far up'),
    speed: speed(42),
  }),
  platform: component('Can be stood on from above', {}),
  crumble: component('Gives way soon after it is stood on, and comes back', {
    holdTicks: z.int().min(5).max(300).default(40).describe('How long it holds'),
    returnTicks: z.int().min(30).max(900).default(120).describe('How long it stays away'),
  }),
  spring: component('Throws whoever steps on it high into the air', {
    heightTiles: z.number().min(1).max(16).default(8).describe('How high it throws'),
  }),
  health: component('Can be hurt and defeated', {
    points: z.int().min(1).max(999).default(1).describe('Hits that it can take'),
    graceTicks: z.int().min(0).max(300).default(12).describe('Safe time after a hit'),
    score: z.int().min(0).max(10000).default(0).describe('Score for defeating it'),
  }),
  harm: component('Hurts the hero on touch', {
    damage: z.int().min(1).max(99).default(1).describe('Health that it takes'),
  }),
  stomp: component('Hurts enemies by landing on them', {
    bounceTiles: z.number().min(0.5).max(8).default(2.5).describe('How high it bounces off'),
  }),
  shoot: component('Fires shots: the hero when the player asks, others when the hero is near', {
    shot: Id.default('shot').describe('The cast member that is fired'),
    everyTicks: z.int().min(4).max(900).default(150).describe('Time between shots'),
    speed: speed(80),
    rangeTiles: z.number().min(1).max(14).default(8).describe('How far a shot flies'),
  }),
  swarm: component('Releases a swarm that chases the hero', {
    member: Id.default('swarmer').describe('The cast member that swarms'),
    count: z.int().min(1).max(1000).default(8).describe('How many are released'),
    speed: speed(30),
    rangeTiles: z.number().min(1).max(30).default(6).describe('How widely they start'),
  }),
  collectible: component('Is picked up on touch', {
    score: z.int().min(0).max(10000).default(10).describe('Score for picking it up'),
    prize: z.boolean().default(false).describe('Earns one of the stars of its level'),
  }),
  checkpoint: component('Once passed, the hero starts again from here', {}),
  exit: component('Is the end of the level', {}),
  captive: component('Waits in a cage until the hero arrives', {
    cage: Id.default('cage').describe('The cast member drawn as the cage'),
  }),
} as const;

export const Components = z.strictObject(COMPONENTS).partial();
export type Components = z.infer<typeof Components>;
export type ComponentName = keyof typeof COMPONENTS;
export const ComponentName = z.enum(Object.keys(COMPONENTS) as ComponentName[]);

/** Fills in the defaults. */
export function components(chosen: z.input<typeof Components>): Components {
  return Components.parse(chosen);
}

/** The cast members that these components bring into play. */
export function castUsedBy({ shoot, swarm, captive }: Components): string[] {
  return [shoot?.shot, swarm?.member, captive?.cage].filter((id) => id !== undefined);
}
