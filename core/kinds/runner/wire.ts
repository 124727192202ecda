import type { KindWire } from '../../reread/fields.ts';
import { arcadeWire } from '../../understand/arcade/wire.ts';

export const RUNNER_WIRE: KindWire = arcadeWire('runner', {
  wish: 'A runner: Pip, who hoots at night, grabs plums and dodges wasps',
  hints: { hazards: 'lifeless obstacles', flap: 'like Flappy Bird' },
  given: 'jumping, sliding, rising speed and endless play',
});
