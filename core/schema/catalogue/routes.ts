import { component, speed, tiles, whole } from './define.ts';

const rangeTiles = tiles(3, 0, 20, 'How far it strays to either side');

/** Ways for an enemy to get about. An actor has one at most. */
export const ROUTES = {
  patrol: component('Walks to and fro, turning at walls and edges', { speed: speed(32), rangeTiles }, { moves: true }),
  hop: component(
    'Hops to and fro, resting between hops',
    {
      speed: speed(50),
      rangeTiles,
      heightTiles: tiles(1.75, 0.25, 6, 'How high each hop goes'),
      restTicks: whole(45, 0, 300, 'The pause between hops'),
    },
    { moves: true },
  ),
  fly: component(
    'Flies to and fro in waves',
    {
      speed: speed(36),
      rangeTiles,
      waveTiles: tiles(0.75, 0, 4, 'How far it rises and dips'),
    },
    { moves: true },
  ),
  swoop: component(
    'Hovers, then dives low and up again on the other side',
    {
      speed: speed(70),
      rangeTiles,
      depthTiles: tiles(2.25, 0, 8, 'How far it dives'),
    },
    { moves: true },
  ),
  swim: component(
    'Darts and drifts to and fro, keeping to its water',
    { speed: speed(30), rangeTiles },
    { moves: true },
  ),
  rush: component(
    'Waits, winds up, and rushes to the other end of its ground',
    {
      speed: speed(100),
      rangeTiles,
      restTicks: whole(80, 30, 300, 'The pause between rushes'),
    },
    { moves: true },
  ),
  dangle: component(
    'Lets itself down on a thread, and climbs back',
    {
      speed: speed(36),
      depthTiles: tiles(2.25, 0, 8, 'How far it comes down'),
    },
    { moves: true },
  ),
  bite: component('Stays in its place, and snaps to one side and then the other', {
    reachTiles: tiles(1, 0, 3, 'How far it snaps'),
    restTicks: whole(90, 30, 300, 'The pause between bites'),
  }),
  haunt: component(
    'Drifts after the hero through walls, and goes home when left behind',
    {
      speed: speed(26),
      rangeTiles: tiles(5, 0, 20, 'How far it follows'),
    },
    { moves: true },
  ),
} as const;
