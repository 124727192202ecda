/** Times are in seconds, and are how long a fade takes to fall to about a third. */
export interface Instrument {
  /** The level of each harmonic as a note starts. */
  harmonics: number[];
  /** Each harmonic settles to this share of its level, once for each place above the first. */
  mellow: number;
  attack: number;
  decay: number;
  /** The level that a held note decays to. */
  sustain: number;
  release: number;
  /** In semitones. It swells in, so short notes stay steady. */
  vibrato?: number;
  /** Semitones between two copies of the note, for a chorus. */
  detune?: number;
  /** A partial outside the harmonic series, as in a bell or a wooden bar. */
  overtone?: { ratio: number; level: number; decay: number };
}

function series(level: (harmonic: number) => number): number[] {
  return Array.from({ length: 16 }, (_, index) => level(index + 1));
}

const pulse = (width: number): number[] => series((harmonic) => Math.sin(Math.PI * harmonic * width) / harmonic);
const SAW = series((harmonic) => (harmonic % 2 ? 0.7 : -0.7) / harmonic);
const FLUTE = [1, 0.35, 0.18, 0.06, 0.03];

const RECIPES = {
  square: {
    harmonics: pulse(0.5),
    mellow: 0.84,
    attack: 0.004,
    decay: 0.15,
    sustain: 0.65,
    release: 0.03,
    vibrato: 0.16,
  },
  pulse: {
    harmonics: pulse(0.25),
    mellow: 0.82,
    attack: 0.004,
    decay: 0.18,
    sustain: 0.6,
    release: 0.03,
    vibrato: 0.18,
  },
  flute: { harmonics: FLUTE, mellow: 0.8, attack: 0.018, decay: 0.2, sustain: 0.8, release: 0.05, vibrato: 0.17 },
  reed: {
    harmonics: [0.7, 0.5, 0.7, 0.3, 0.25, 0.1, 0.08, 0.04],
    mellow: 0.88,
    attack: 0.012,
    decay: 0.2,
    sustain: 0.75,
    release: 0.035,
    vibrato: 0.24,
  },
  brass: {
    harmonics: SAW,
    mellow: 0.86,
    attack: 0.014,
    decay: 0.14,
    sustain: 0.7,
    release: 0.04,
    vibrato: 0.1,
    detune: 0.05,
  },
  synth: {
    harmonics: SAW,
    mellow: 0.76,
    attack: 0.004,
    decay: 0.2,
    sustain: 0.6,
    release: 0.05,
    vibrato: 0.12,
    detune: 0.13,
  },
  theremin: {
    harmonics: [1, 0.18, 0.1],
    mellow: 1,
    attack: 0.03,
    decay: 0.3,
    sustain: 0.9,
    release: 0.08,
    vibrato: 0.4,
  },
  organ: {
    harmonics: [0.8, 0.6, 0.25, 0.35, 0, 0.12, 0, 0.12],
    mellow: 0.95,
    attack: 0.01,
    decay: 0.1,
    sustain: 0.85,
    release: 0.05,
    detune: 0.06,
  },
  strings: { harmonics: SAW, mellow: 0.74, attack: 0.09, decay: 0.05, sustain: 1, release: 0.12, detune: 0.14 },
  choir: {
    harmonics: [1, 0.45, 0.25, 0.06],
    mellow: 0.9,
    attack: 0.14,
    decay: 0.05,
    sustain: 1,
    release: 0.15,
    detune: 0.11,
  },
  harp: {
    harmonics: [1, 0.55, 0.3, 0.18, 0.1, 0.06],
    mellow: 0.4,
    attack: 0.002,
    decay: 0.3,
    sustain: 0,
    release: 0.14,
  },
  pluck: { harmonics: pulse(0.18), mellow: 0.55, attack: 0.002, decay: 0.16, sustain: 0.08, release: 0.04 },
  keys: {
    harmonics: [1, 0.5, 0.2, 0.14, 0.05],
    mellow: 0.55,
    attack: 0.002,
    decay: 0.5,
    sustain: 0.1,
    release: 0.06,
    overtone: { ratio: 7, level: 0.08, decay: 0.04 },
  },
  bell: {
    harmonics: [1, 0.3, 0.08, 0.12],
    mellow: 0.5,
    attack: 0.0015,
    decay: 0.4,
    sustain: 0,
    release: 0.2,
    overtone: { ratio: 5.4, level: 0.15, decay: 0.05 },
  },
  marimba: {
    harmonics: [1, 0.08, 0.06],
    mellow: 0.3,
    attack: 0.0015,
    decay: 0.2,
    sustain: 0,
    release: 0.12,
    overtone: { ratio: 3.98, level: 0.45, decay: 0.03 },
  },
  steelpan: {
    harmonics: [1, 0.8, 0.35, 0.2],
    mellow: 0.55,
    attack: 0.004,
    decay: 0.28,
    sustain: 0.05,
    release: 0.1,
    detune: 0.1,
    overtone: { ratio: 3.03, level: 0.2, decay: 0.1 },
  },
  // Basses keep some upper harmonics, since small speakers cannot play the fundamental.
  roundBass: {
    harmonics: [1, 0.55, 0.3, 0.14, 0.08],
    mellow: 0.75,
    attack: 0.004,
    decay: 0.3,
    sustain: 0.5,
    release: 0.03,
  },
  synthBass: { harmonics: SAW, mellow: 0.68, attack: 0.003, decay: 0.1, sustain: 0.65, release: 0.02 },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof RECIPES;
export const INSTRUMENTS: Record<InstrumentName, Instrument> = RECIPES;
