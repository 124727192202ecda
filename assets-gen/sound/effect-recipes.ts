import type { EffectName } from './effect-names.ts';
import type { InstrumentName } from './synth/instruments.ts';
import type { Sweep } from './synth/sweep.ts';

export interface Tune {
  instrument: InstrumentName;
  stepSeconds: number;
  /** A word a step: a note such as `C#5`, `-` to hold it, or `.` to rest. */
  notes: string;
  level?: number;
}

export interface Recipe {
  /** Against the other effects. Sounds that repeat often are quiet. */
  loudness: number;
  sweeps?: Sweep[];
  tunes?: Tune[];
}

export const RECIPES: Record<EffectName, Recipe> = {
  jump: { loudness: 0.65, sweeps: [{ wave: 'hollow', hz: [250, 400, 560, 660], seconds: 0.16, fade: 1.2 }] },
  'double-jump': {
    loudness: 0.65,
    sweeps: [
      { wave: 'hollow', hz: [390, 640], seconds: 0.07, fade: 0.8 },
      { wave: 'hollow', hz: [540, 860, 1040], at: 0.05, seconds: 0.14 },
      { wave: 'noise', hz: [1200, 3000], seconds: 0.15, attack: 0.03, level: 0.15 },
    ],
  },
  land: {
    loudness: 0.45,
    sweeps: [
      { wave: 'round', hz: [190, 85], seconds: 0.08 },
      { wave: 'noise', hz: [800, 300], seconds: 0.07, fade: 2, level: 0.5 },
    ],
  },
  step: {
    loudness: 0.2,
    sweeps: [
      { wave: 'noise', hz: [1000, 500], seconds: 0.045, fade: 2 },
      { wave: 'sine', hz: [260, 160], seconds: 0.035, level: 0.7 },
    ],
  },
  pickup: {
    loudness: 0.65,
    sweeps: [
      { wave: 'hollow', hz: [1047], seconds: 0.06, fade: 0.7, level: 0.8 },
      { wave: 'round', hz: [1568], at: 0.05, seconds: 0.22, fade: 2.5 },
      { wave: 'sine', hz: [2093], at: 0.09, seconds: 0.16, fade: 2, level: 0.25 },
    ],
  },
  heal: { loudness: 0.8, tunes: [{ instrument: 'flute', stepSeconds: 0.065, notes: 'F5 A5 G5 C6 -' }] },
  'power-up': {
    loudness: 0.85,
    tunes: [{ instrument: 'pulse', stepSeconds: 0.042, notes: 'C5 G5 D5 A5 E5 B5 G5 D6 G6 - -' }],
    sweeps: [{ wave: 'round', hz: [196, 392], seconds: 0.45, attack: 0.1, fade: 0.8, level: 0.4 }],
  },
  stomp: {
    loudness: 0.9,
    sweeps: [
      { wave: 'round', hz: [480, 170, 130], seconds: 0.08, fade: 1 },
      { wave: 'hollow', hz: [260, 620], at: 0.06, seconds: 0.1, level: 0.7 },
      { wave: 'noise', hz: [1400, 500], seconds: 0.05, level: 0.5 },
    ],
  },
  hit: {
    loudness: 0.8,
    sweeps: [
      { wave: 'buzz', hz: [420, 150], seconds: 0.1 },
      { wave: 'noise', hz: [2200, 700], seconds: 0.08, fade: 2.5, level: 0.8 },
    ],
  },
  hurt: {
    loudness: 1,
    sweeps: [
      { wave: 'buzz', hz: [560, 360, 170], seconds: 0.27, fade: 1, wobble: { hz: 28, semitones: 2 } },
      { wave: 'noise', hz: [1500, 400], seconds: 0.1, fade: 2, level: 0.7 },
    ],
  },
  defeat: {
    loudness: 0.85,
    sweeps: [
      { wave: 'hollow', hz: [520, 780, 420, 240, 140], seconds: 0.28, fade: 1.1 },
      { wave: 'noise', hz: [1800, 350], seconds: 0.26, fade: 2, level: 0.5 },
    ],
  },
  fall: {
    loudness: 0.7,
    sweeps: [
      {
        wave: 'round',
        hz: [1050, 760, 460, 210],
        seconds: 0.55,
        attack: 0.02,
        fade: 0.8,
        wobble: { hz: 11, semitones: 0.4 },
      },
    ],
  },
  spring: {
    loudness: 0.85,
    sweeps: [
      { wave: 'round', hz: [150, 380, 520, 620, 680], seconds: 0.34, fade: 1.2, wobble: { hz: 21, semitones: 2.4 } },
    ],
  },
  crumble: {
    loudness: 0.6,
    sweeps: [
      { wave: 'noise', hz: [900, 400], seconds: 0.09, fade: 2 },
      { wave: 'noise', hz: [1300, 500], at: 0.06, seconds: 0.08, fade: 2, level: 0.7 },
      { wave: 'noise', hz: [700, 300], at: 0.13, seconds: 0.09, fade: 2, level: 0.8 },
      { wave: 'noise', hz: [520, 180], at: 0.2, seconds: 0.13, fade: 2, level: 0.6 },
    ],
  },
  checkpoint: {
    loudness: 0.85,
    tunes: [
      { instrument: 'marimba', stepSeconds: 0.07, notes: 'G5 C6 E6' },
      { instrument: 'flute', stepSeconds: 0.07, notes: '. . G5 - -', level: 0.4 },
    ],
  },
  shoot: { loudness: 0.5, sweeps: [{ wave: 'hollow', hz: [1300, 620, 380], seconds: 0.11 }] },
  'enemy-shoot': { loudness: 0.5, sweeps: [{ wave: 'buzz', hz: [300, 440, 250, 170], seconds: 0.15, fade: 1.2 }] },
  sword: {
    loudness: 0.6,
    sweeps: [
      { wave: 'noise', hz: [900, 3400, 1400], seconds: 0.15, attack: 0.04 },
      { wave: 'sine', hz: [2350, 2250], at: 0.04, seconds: 0.13, fade: 2.5, level: 0.25 },
    ],
  },
  dash: {
    loudness: 0.6,
    sweeps: [
      { wave: 'noise', hz: [450, 1700, 2300], seconds: 0.2, attack: 0.03 },
      { wave: 'round', hz: [170, 420], seconds: 0.13, level: 0.35 },
    ],
  },
  explosion: {
    loudness: 1.2,
    sweeps: [
      { wave: 'noise', hz: [1300, 380, 190, 110], seconds: 0.58, fade: 2 },
      { wave: 'round', hz: [150, 62, 44], seconds: 0.36, fade: 2, level: 0.9 },
    ],
  },
  splash: {
    loudness: 0.65,
    sweeps: [
      { wave: 'noise', hz: [700, 2600, 1800, 1100], seconds: 0.34, attack: 0.015, fade: 2 },
      { wave: 'sine', hz: [240, 620], seconds: 0.08, level: 0.9 },
      { wave: 'sine', hz: [520, 1050], at: 0.13, seconds: 0.05, level: 0.45 },
      { wave: 'sine', hz: [700, 1400], at: 0.22, seconds: 0.05, level: 0.3 },
    ],
  },
  select: { loudness: 0.4, sweeps: [{ wave: 'round', hz: [784], seconds: 0.06 }] },
  confirm: { loudness: 0.65, tunes: [{ instrument: 'square', stepSeconds: 0.055, notes: 'G5 C6 -' }] },
  pause: { loudness: 0.55, tunes: [{ instrument: 'square', stepSeconds: 0.06, notes: 'A5 . D5' }] },
  star: {
    loudness: 0.8,
    tunes: [{ instrument: 'harp', stepSeconds: 0.04, notes: 'E6 G6 C7' }],
    sweeps: [{ wave: 'sine', hz: [3136], at: 0.12, seconds: 0.3, level: 0.2, wobble: { hz: 14, semitones: 0.3 } }],
  },
  'level-won': {
    loudness: 1,
    tunes: [
      { instrument: 'pulse', stepSeconds: 0.085, notes: 'E5 G5 C6 . A5 B5 D6 . C6 - - - -' },
      { instrument: 'flute', stepSeconds: 0.085, notes: 'C5 - - . F5 - - . E5 - - - -', level: 0.4 },
      { instrument: 'roundBass', stepSeconds: 0.085, notes: 'C3 - - . G3 - - . C3 - - - -', level: 0.5 },
    ],
  },
  'game-won': {
    loudness: 1,
    tunes: [
      { instrument: 'brass', stepSeconds: 0.09, notes: 'G4 C5 E5 G5 - E5 A5 - F5 B5 - D6 C6 - - - - - - -' },
      { instrument: 'square', stepSeconds: 0.09, notes: '. . . E5 - C5 F5 - C5 D5 - F5 E5 - - - - - - -', level: 0.4 },
      { instrument: 'roundBass', stepSeconds: 0.09, notes: '. . . C3 - . F3 - . G3 - . C3 - - - - - - -', level: 0.55 },
      { instrument: 'pluck', stepSeconds: 0.09, notes: '. . . . . . . . . . . . . E6 G6 C7 G6 C7', level: 0.4 },
    ],
  },
  'game-lost': {
    loudness: 0.85,
    tunes: [
      { instrument: 'flute', stepSeconds: 0.13, notes: 'G5 Eb5 F5 D5 - B4 C5 - - -' },
      { instrument: 'roundBass', stepSeconds: 0.13, notes: 'Eb3 - F3 G3 - - C3 - - -', level: 0.55 },
    ],
  },
  dig: {
    loudness: 0.55,
    sweeps: [
      { wave: 'round', hz: [170, 80], seconds: 0.07, level: 0.8 },
      { wave: 'noise', hz: [1500, 450], seconds: 0.09, fade: 2 },
      { wave: 'noise', hz: [800, 350], at: 0.09, seconds: 0.08, fade: 2, level: 0.4 },
    ],
  },
  pour: {
    loudness: 0.45,
    sweeps: [
      { wave: 'noise', hz: [2200, 3200, 2400], seconds: 0.32, attack: 0.06, fade: 1.2, level: 0.6 },
      { wave: 'sine', hz: [480, 820], at: 0.04, seconds: 0.05, level: 0.7 },
      { wave: 'sine', hz: [620, 1080], at: 0.13, seconds: 0.05, level: 0.6 },
      { wave: 'sine', hz: [780, 1320], at: 0.21, seconds: 0.05, level: 0.4 },
    ],
  },
  chop: {
    loudness: 0.7,
    sweeps: [
      { wave: 'noise', hz: [3000, 900], seconds: 0.04, fade: 2.5, level: 0.8 },
      { wave: 'hollow', hz: [420, 300, 280], seconds: 0.09, fade: 3 },
      { wave: 'round', hz: [160, 110], seconds: 0.12, fade: 2, level: 0.7 },
    ],
  },
  coins: {
    loudness: 0.65,
    sweeps: [
      { wave: 'round', hz: [1568], seconds: 0.08, fade: 2.5, level: 0.8 },
      { wave: 'round', hz: [2093], at: 0.05, seconds: 0.08, fade: 2.5, level: 0.7 },
      { wave: 'round', hz: [1760], at: 0.11, seconds: 0.08, fade: 2.5, level: 0.7 },
      { wave: 'sine', hz: [2637], at: 0.16, seconds: 0.24, fade: 2.5 },
    ],
  },
  morning: {
    loudness: 0.7,
    tunes: [
      { instrument: 'flute', stepSeconds: 0.1, notes: 'G5 E5 G5 C6 - -' },
      { instrument: 'marimba', stepSeconds: 0.1, notes: 'C4 . G4 E5', level: 0.5 },
    ],
    // A bird answers the tune.
    sweeps: [
      { wave: 'sine', hz: [2600, 3500, 3000], at: 0.56, seconds: 0.07, level: 0.25 },
      { wave: 'sine', hz: [2700, 3700, 3100], at: 0.67, seconds: 0.08, level: 0.2 },
    ],
  },
};
