import { Id } from '../vocabulary.ts';
import { component, speed, tiles, whole } from './define.ts';

const shot = Id.default('enemy-shot').describe('The cast member that is fired');

export const SHOOTER = {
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
