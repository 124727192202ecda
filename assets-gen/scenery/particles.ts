import type { RampName } from './paint/inks.ts';

export interface Particle {
  ramp: RampName;
  /** Square pictures: rows are separated by spaces, and digits are shades of the ramp. */
  frames: readonly string[];
  fps: number;
  count: number;
  velocity: readonly [x: number, y: number];
  sway: number;
  front?: boolean;
}

const TWINKLE = ['... .5. ...', '.4. 474 .4.', '.5. 575 .5.', '... .6. ...', '... .3. ...', '... ... ...'];
const TUMBLE = [
  '..65. .6554 6543. 43... .....',
  '..... .665. 45543 .33.. .....',
  '.6... .65.. .554. ..43. ...3.',
  '..... ..6.. .554. ..3.. .....',
];

export const PETALS: Particle = {
  ramp: 'pink',
  frames: ['..66 .665 654. .4..', '.... 7665 .554 ....', '66.. 665. .554 ..4.', '.... .65. .54. ....'],
  fps: 5,
  count: 40,
  velocity: [-16, 17],
  sway: 10,
};
export const LEAVES: Particle = { ramp: 'orange', frames: TUMBLE, fps: 5, count: 16, velocity: [-20, 24], sway: 14 };
export const RED_LEAVES: Particle = { ...LEAVES, ramp: 'red', count: 7, velocity: [-28, 30], front: true };
export const SNOW: Particle = { ramp: 'snow', frames: ['77 76'], fps: 1, count: 70, velocity: [-7, 20], sway: 6 };
export const SNOWFLAKES: Particle = {
  ramp: 'snow',
  frames: ['.7. 777 .7.', '6.6 .7. 6.6'],
  fps: 2,
  count: 20,
  velocity: [-13, 34],
  sway: 10,
  front: true,
};
export const BUTTERFLIES: Particle = {
  ramp: 'gold',
  frames: ['66.66 67176 .515. .5.5. .....', '..... .6.6. .616. ..1.. .....'],
  fps: 6,
  count: 4,
  velocity: [11, -3],
  sway: 18,
};
export const BUBBLES: Particle = {
  ramp: 'snow',
  frames: ['.666. 67..5 6...5 6...5 .555.', '..... .666. 67..5 .555. .....'],
  fps: 2,
  count: 12,
  velocity: [0, -20],
  sway: 5,
};
export const EMBERS: Particle = {
  ramp: 'lava',
  frames: ['76 65', '65 4.', '5. ..', '65 54'],
  fps: 6,
  count: 30,
  velocity: [8, -22],
  sway: 9,
};
export const DRIPS: Particle = {
  ramp: 'water',
  frames: ['.4. .5. .7.'],
  fps: 1,
  count: 5,
  velocity: [0, 110],
  sway: 0,
};
export const GUSTS: Particle = {
  ramp: 'cream',
  frames: ['..... ..... 77665 ..... .....', '..... ...65 776.. ..... .....'],
  fps: 3,
  count: 9,
  velocity: [-85, 4],
  sway: 0,
};

/** Slow, winking points of light: fireflies, spores, dust in a sunbeam. */
export function glints(ramp: RampName, count: number, rise = 3): Particle {
  return { ramp, frames: TWINKLE, fps: 4, count, velocity: [3, -rise], sway: 10 };
}
