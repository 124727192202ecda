import { overlap } from './samples.ts';
import { readTable, TABLE_SIZE, wavetable } from './wavetable.ts';

const HARMONICS = {
  sine: [1],
  round: [1, 0.3, 0.12],
  hollow: [1, 0, 0.28, 0, 0.12, 0, 0.05],
  buzz: [0.8, -0.42, 0.27, -0.18, 0.12, -0.08, 0.05, -0.03],
};
const BLOCK = 16;

/** A gliding tone or band of noise. Drums and most effects are a few of these. */
export interface Sweep {
  wave: keyof typeof HARMONICS | 'noise';
  /** Evenly spaced points that the pitch, or the middle of the noise, glides through. */
  hz: number[];
  seconds: number;
  /** Seconds until it starts. */
  at?: number;
  level?: number;
  attack?: number;
  /** 1 fades in a straight line. More dies sooner, less holds on. */
  fade?: number;
  wobble?: { hz: number; semitones: number };
}

export function renderSweeps(sweeps: readonly Sweep[], sampleRate: number): Float32Array {
  const parts = sweeps.map((sweep) => ({
    start: Math.round((sweep.at ?? 0) * sampleRate),
    sound: renderSweep(sweep, sampleRate),
    gain: sweep.level ?? 1,
  }));
  return overlap(parts);
}

function renderSweep(sweep: Sweep, sampleRate: number): Float32Array {
  const { wave, attack = 0.003, fade = 1.5 } = sweep;
  const sound = new Float32Array(Math.ceil((sweep.seconds * sampleRate) / BLOCK) * BLOCK);
  if (wave === 'noise') fillWithNoise(sound, sweep, sampleRate);
  else fillWithTone(sound, sweep, wavetable(HARMONICS[wave], Math.max(...sweep.hz), sampleRate), sampleRate);

  let level = 0;
  for (let end = BLOCK; end <= sound.length; end += BLOCK) {
    const next = Math.min(1, end / sampleRate / attack) * (1 - end / sound.length) ** fade;
    const slope = (next - level) / BLOCK;
    for (let index = end - BLOCK; index < end; index++, level += slope) sound[index] = (sound[index] ?? 0) * level;
  }
  return sound;
}

function pitchAt({ hz, seconds, wobble }: Sweep, time: number): number {
  const place = Math.min(1, time / seconds) * (hz.length - 1);
  const from = hz[Math.floor(place)] ?? 0;
  const to = hz[Math.ceil(place)] ?? from;
  const octaves = wobble ? (wobble.semitones / 12) * Math.sin(2 * Math.PI * wobble.hz * time) : 0;
  return from * Math.exp(Math.log(to / from) * (place % 1) + Math.LN2 * octaves);
}

function fillWithTone(sound: Float32Array, sweep: Sweep, table: Float32Array, sampleRate: number): void {
  let phase = 0;
  for (let start = 0; start < sound.length; start += BLOCK) {
    const step = (pitchAt(sweep, start / sampleRate) * TABLE_SIZE) / sampleRate;
    for (let index = start; index < start + BLOCK; index++) {
      sound[index] = readTable(table, phase);
      phase += step;
      if (phase >= TABLE_SIZE) phase -= TABLE_SIZE;
    }
  }
}

/** White noise through a state-variable band-pass filter, in the form that stays stable while it sweeps. */
function fillWithNoise(sound: Float32Array, sweep: Sweep, sampleRate: number): void {
  const damping = 0.7;
  // A bare congruential generator: this runs for every sample, and in a worker with no dependencies.
  let noise = Math.round((sweep.hz[0] ?? 0) * 7919);
  let band = 0;
  let low = 0;
  for (let start = 0; start < sound.length; start += BLOCK) {
    const tuning = Math.tan(Math.PI * Math.min(0.4, pitchAt(sweep, start / sampleRate) / sampleRate));
    const scale = 1 / (1 + tuning * (tuning + damping));
    // A low band is narrow and holds little of the noise, so it is lifted to match.
    const gain = 0.7 / Math.sqrt(tuning * scale);
    for (let index = start; index < start + BLOCK; index++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      const output = scale * (band + tuning * (noise / 0x80000000 - low));
      low += 2 * tuning * output;
      band = 2 * output - band;
      sound[index] = output * gain;
    }
  }
}
