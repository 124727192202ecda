import { component, speed, tiles, whole } from './define.ts';

/** How a hero gets about. */
export const MOVEMENT = {
  run: component(
    'Runs left and right as the player steers',
    {
      speed: speed(120),
      startTicks: whole(6, 1, 60, 'Time to reach full speed'),
    },
    { moves: true },
  ),
  jump: component('Jumps when the player asks, and falls', {
    heightTiles: tiles(4, 1, 10, 'How high a full jump goes'),
    riseTicks: whole(23, 10, 60, 'Time to the top of a full jump'),
    airJumps: whole(0, 0, 3, 'Extra jumps in the air'),
    coyoteTicks: whole(6, 0, 12, 'Grace after leaving a ledge'),
    bufferTicks: whole(6, 0, 12, 'How early a press still counts'),
  }),
  glide: component('Sinks slowly while jump is held', { speed: speed(42) }, { grants: 'glide' }),
  wallJump: component('Slides down walls, and kicks off them', { speed: speed(80) }, { grants: 'wall-jump' }),
  climb: component('Climbs ladders', { speed: speed(85) }),
  paddle: component('Swims up while jump is held, and leaps out of the water', { speed: speed(100) }),
  dash: component(
    'Darts straight ahead, once in each jump. Whoever steers darts any way, and cannot be hurt meanwhile',
    {
      speed: speed(260),
      dashTicks: whole(12, 2, 40, 'How long it lasts'),
      restTicks: whole(16, 0, 600, 'Time until the next'),
    },
    { grants: 'dash' },
  ),
  steer: component(
    'Goes any way that the player steers, and stops at walls and water',
    {
      speed: speed(110),
      startTicks: whole(5, 1, 60, 'Time to reach full speed'),
      knockTiles: tiles(1.25, 0, 4, 'How far blows knock it and its enemies back. With 0, they do not stun'),
    },
    { moves: true },
  ),
  body: component('Stands on the ground and stops at walls', {
    nudgePixels: whole(5, 0, 8, 'How far it is helped round a corner'),
  }),
} as const;
