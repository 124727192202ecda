import type { Sweep } from './sweep.ts';

/** Levels here set the balance of the kit. */
export const DRUMS = {
  kick: [
    { wave: 'sine', hz: [170, 70, 54, 48], seconds: 0.17, attack: 0.001, fade: 1.8 },
    { wave: 'round', hz: [420, 120], seconds: 0.03, attack: 0.001, level: 0.3 },
  ],
  snare: [
    { wave: 'noise', hz: [2800, 1700], seconds: 0.17, attack: 0.001, fade: 3, level: 0.45 },
    { wave: 'round', hz: [240, 170], seconds: 0.09, attack: 0.001, fade: 2, level: 0.4 },
  ],
  clap: [
    { wave: 'noise', hz: [1300], seconds: 0.015, attack: 0.001, level: 0.3 },
    { wave: 'noise', hz: [1500, 1200], at: 0.012, seconds: 0.14, attack: 0.001, fade: 3.5, level: 0.45 },
  ],
  rim: [
    { wave: 'sine', hz: [1250, 1150], seconds: 0.045, attack: 0.001, fade: 3, level: 0.3 },
    { wave: 'sine', hz: [560], seconds: 0.04, attack: 0.001, fade: 3, level: 0.25 },
  ],
  hat: [{ wave: 'noise', hz: [7800], seconds: 0.05, attack: 0.001, fade: 3, level: 0.17 }],
  openHat: [{ wave: 'noise', hz: [7400], seconds: 0.18, fade: 2.5, level: 0.12 }],
  shaker: [{ wave: 'noise', hz: [5600, 6600], seconds: 0.07, attack: 0.015, fade: 2, level: 0.15 }],
  crash: [{ wave: 'noise', hz: [6200, 4600], seconds: 1.2, fade: 4, level: 0.16 }],
  lowTom: [{ wave: 'round', hz: [150, 105, 92], seconds: 0.26, attack: 0.001, fade: 2.5, level: 0.6 }],
  highTom: [{ wave: 'round', hz: [240, 175, 155], seconds: 0.19, attack: 0.001, fade: 2.5, level: 0.5 }],
  bongo: [
    { wave: 'round', hz: [430, 370, 360], seconds: 0.1, attack: 0.001, fade: 3, level: 0.38 },
    { wave: 'noise', hz: [2200], seconds: 0.015, attack: 0.001, level: 0.1 },
  ],
  drip: [{ wave: 'sine', hz: [600, 950, 1700], seconds: 0.07, level: 0.17 }],
} satisfies Record<string, Sweep[]>;

export type DrumName = keyof typeof DRUMS;
