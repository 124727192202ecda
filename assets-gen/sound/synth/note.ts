import type { Instrument } from './instruments.ts';
import { midiToHz, readTable, TABLE_SIZE, wavetable } from './wavetable.ts';

/** Envelopes and vibrato move slowly, so they are worked out once for this many samples. */
const BLOCK = 16;
const VIBRATO_HZ = 5.5;
const VIBRATO_DELAY = 0.12;
const VIBRATO_SWELL = 0.25;
const TAIL_IN_RELEASES = 3.5;
const SECOND_COPY_LEVEL = 0.45;

/** One note held for `seconds`, and its tail. It starts and ends in silence. */
export function renderNote(instrument: Instrument, pitch: number, seconds: number, sampleRate: number): Float32Array {
  const { harmonics, mellow, decay, release, vibrato = 0, detune = 0 } = instrument;
  const hz = midiToHz(pitch);
  const bright = wavetable(harmonics, hz, sampleRate);
  const settled = wavetable(
    harmonics.map((level, index) => level * mellow ** index),
    hz,
    sampleRate,
  );
  const blocks = Math.ceil(((seconds + release * TAIL_IN_RELEASES) * sampleRate) / BLOCK);
  const sound = new Float32Array(blocks * BLOCK);
  const spread = 2 ** (detune / 12);
  let phase = 0;
  let secondPhase = 0;
  let level = 0;
  for (let start = 0; start < sound.length; start += BLOCK) {
    const time = (start + BLOCK) / sampleRate;
    const brightness = Math.exp(-time / decay);
    const slope = (envelope(instrument, time, seconds, brightness) - level) / BLOCK;
    const swell = vibrato * Math.min(1, Math.max(0, (time - VIBRATO_DELAY) / VIBRATO_SWELL));
    const bend = swell && (Math.LN2 / 12) * swell * Math.sin(2 * Math.PI * VIBRATO_HZ * time);
    const step = (hz * (1 + bend) * TABLE_SIZE) / sampleRate;
    for (let index = start; index < start + BLOCK; index++) {
      let sample = readTable(settled, phase);
      sample += (readTable(bright, phase) - sample) * brightness;
      phase += step;
      if (phase >= TABLE_SIZE) phase -= TABLE_SIZE;
      if (detune) {
        sample += readTable(settled, secondPhase) * SECOND_COPY_LEVEL;
        secondPhase += step * spread;
        if (secondPhase >= TABLE_SIZE) secondPhase -= TABLE_SIZE;
      }
      sound[index] = sample * level;
      level += slope;
    }
  }
  addOvertone(sound, instrument, hz, sampleRate);
  return sound;
}

function envelope({ attack, sustain, release }: Instrument, time: number, held: number, undecayed: number): number {
  const onset = time > attack * 8 ? 1 : 1 - Math.exp(-time / attack);
  const floor = Math.exp(-TAIL_IN_RELEASES);
  const tail = time < held ? 1 : Math.max(0, (Math.exp((held - time) / release) - floor) / (1 - floor));
  return onset * (sustain + (1 - sustain) * undecayed) * tail;
}

function addOvertone(sound: Float32Array, { overtone }: Instrument, hz: number, sampleRate: number): void {
  if (!overtone || hz * overtone.ratio > sampleRate * 0.3) return;
  const length = Math.min(sound.length, Math.round(overtone.decay * 3 * sampleRate));
  const step = (2 * Math.PI * hz * overtone.ratio) / sampleRate;
  const onset = sampleRate * 0.002;
  for (let index = 0; index < length; index++) {
    const left = 1 - index / length;
    const level = overtone.level * Math.min(1, index / onset) * left * left * left;
    sound[index] = (sound[index] ?? 0) + level * Math.sin(step * index);
  }
}
