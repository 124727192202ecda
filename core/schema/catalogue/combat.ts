import { Id } from '../vocabulary.ts';
import { component, speed, tiles, whole } from './define.ts';

const shot = Id.default('enemy-shot').describe('The cast member that is fired');
const damage = whole(1, 1, 99, 'Health that it takes');
const fromPhase = whole(1, 1, 3, 'The first phase in which it is used');

export const COMBAT = {
  health: component('Can be hurt and defeated', {
    points: whole(1, 1, 9999, 'Hits that it can take'),
    graceTicks: whole(12, 0, 300, 'Safe time after a hit'),
    score: whole(0, 0, 10_000, 'Score for defeating it'),
  }),
  harm: component('Hurts the hero on touch', { damage: whole(1, 0, 99, 'Health that it takes') }),
  stomp: component(
    'Hurts enemies by landing on them',
    { bounceTiles: tiles(2.5, 0.5, 8, 'How high it bounces off') },
    { grants: 'stomp' },
  ),
  sword: component(
    'Slashes at what is just ahead',
    {
      reachTiles: tiles(1.75, 0.5, 5, 'How far it reaches'),
      everyTicks: whole(20, 8, 120, 'Time between slashes'),
      damage,
    },
    { grants: 'sword' },
  ),
  shoot: component(
    'Fires shots: the hero when the player asks, others when the hero is near',
    {
      shot,
      everyTicks: whole(150, 4, 900, 'Time between shots'),
      speed: speed(80),
      rangeTiles: tiles(8, 1, 14, 'How far a shot flies'),
    },
    { grants: 'shoot' },
  ),
  bomb: component(
    'Lobs a bomb that never hurts its thrower',
    {
      blastTiles: tiles(2.5, 1, 8, 'How far the blast reaches'),
      fuseTicks: whole(55, 10, 300, 'Time until it goes off by itself'),
      damage,
      restTicks: whole(0, 0, 3600, 'Time from a blast until the next can be thrown'),
    },
    { grants: 'bomb' },
  ),
  shield: component(
    'Takes one hit in place of a heart, then recharges',
    {
      rechargeTicks: whole(480, 30, 3600, 'Time until it is back'),
    },
    { grants: 'shield' },
  ),
  powers: component('Can use power-ups', { lastTicks: whole(480, 60, 3600, 'How long one lasts') }),
  swarm: component('Releases a swarm that chases the hero', {
    member: Id.default('swarmer').describe('The cast member that swarms'),
    count: whole(8, 1, 1000, 'How many are released'),
    speed: speed(30),
    rangeTiles: tiles(6, 1, 30, 'How widely they start'),
  }),
  boss: component('Takes turns with its attacks, in three phases, and can be hurt only while dizzy after them', {
    rangeTiles: tiles(11, 3, 14, 'How far its arena reaches to either side'),
    warningTicks: whole(55, 20, 180, 'How long each attack is shown beforehand'),
    dizzyTicks: whole(170, 40, 600, 'How long it can be hurt'),
  }),
  charge: component('A boss attack: runs across the arena', { fromPhase, speed: speed(150) }, { moves: true }),
  pounce: component('A boss attack: leaps onto where the hero stood', {
    fromPhase,
    heightTiles: tiles(6, 2, 9, 'How high it leaps'),
  }),
  volley: component(
    'A boss attack: fires a row of shots at the hero',
    { fromPhase, shot, speed: speed(95) },
    { grants: 'shoot' },
  ),
  rain: component(
    'A boss attack: drops shots from above, with gaps to stand in',
    {
      fromPhase,
      shot,
      speed: speed(100),
    },
    { grants: 'shoot' },
  ),
  siege: component('Drops shots on its arena, until the hero has lasted long enough there', {
    shot,
    seconds: whole(20, 5, 300, 'How long the hero must last'),
    everyTicks: whole(50, 10, 300, 'Time between shots'),
    rangeTiles: tiles(11, 3, 14, 'How far its arena reaches to either side'),
  }),
} as const;
