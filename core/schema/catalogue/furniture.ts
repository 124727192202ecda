import { z } from 'zod';
import { component, speed, tiles, whole } from './define.ts';

const acrossTiles = tiles(0, -60, 60, 'How far to the right');
const upTiles = tiles(0, -30, 30, 'How far up');

/** The parts of a level that do something. */
export const FURNITURE = {
  shuttle: component('Glides to another point and back', { acrossTiles, upTiles, speed: speed(42) }),
  surge: component('Sets off when the hero passes a line, and is as bad as a fall to touch', {
    acrossTiles,
    upTiles,
    speed: speed(80),
    lineTiles: tiles(8, -30, 30, 'How far to its right the line is'),
  }),
  platform: component('Can be stood on from above', {}),
  crumble: component('Gives way soon after it is stood on, and comes back', {
    holdTicks: whole(40, 5, 300, 'How long it holds'),
    returnTicks: whole(120, 30, 900, 'How long it stays away'),
  }),
  spring: component('Throws whoever steps on it high into the air', {
    heightTiles: tiles(8, 1, 16, 'How high it throws'),
  }),
  gate: component('Is a wall until it is opened or broken, or a bridge once it is switched on', {
    opensBy: z.enum(['key', 'switch', 'breaking']).default('key').describe('What changes it'),
    count: whole(1, 1, 99, 'How many keys or switches of the level that takes'),
    bridge: z.boolean().default(false).describe('Appears instead of vanishing'),
  }),
  opener: component('Works a gate when it is touched', {
    sort: z.enum(['key', 'switch']).default('key').describe('Which gates it counts for'),
  }),
  collectible: component('Is picked up on touch', {
    score: whole(10, 0, 10_000, 'Score for picking it up'),
    prize: z.boolean().default(false).describe('Earns one of the stars of its level'),
  }),
  powerUp: component('Gives the hero a power on touch', {
    power: z
      .enum(['heart', 'star', 'magnet'])
      .default('heart')
      .describe('A heart back, a winning touch, or a pull on pickups'),
  }),
  darkness: component('Hides what is within its box, but for what is lit', {}),
  lamp: component('Lights the darkness round it', { radiusTiles: tiles(3.5, 1, 12, 'How far it shines') }),
  checkpoint: component('Once passed, the hero starts again from here. Seen from above, it also heals', {}),
  exit: component('Is the end of the level, locked until its task is done', {
    needs: z
      .enum(['collected', 'enemy-defeated', 'boss-defeated', 'survived', 'score'])
      .default('collected')
      .describe('What is counted'),
    count: whole(0, 0, 100_000, 'How many unlock it'),
  }),
  captive: component('Waits in a cage until the hero arrives', {}),
} as const;
