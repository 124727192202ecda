import { describe, expect, it } from 'vitest';
import { EFFECT_NAMES, type EffectName } from '../../assets-gen/sound/effect-names.ts';
import { RECIPES } from '../../assets-gen/sound/effect-recipes.ts';
import { effectWav } from '../../assets-gen/sound/effects.ts';
import { amplitudeAt, mean, peak, rms } from './measure.ts';

const RATE = 22_050;
const samplesOf = (name: EffectName) =>
  Float32Array.from(new Int16Array(effectWav(name).slice(44).buffer), (sample) => sample / 0x8000);

describe.each(EFFECT_NAMES)('%s', (name) => {
  it('is a mono 16-bit WAV', () => {
    const wav = Buffer.from(effectWav(name));
    expect([wav.toString('latin1', 0, 4), wav.toString('latin1', 8, 16), wav.toString('latin1', 36, 40)]).toEqual([
      'RIFF',
      'WAVEfmt ',
      'data',
    ]);
    expect([20, 22, 32, 34].map((at) => wav.readUInt16LE(at))).toEqual([1, 1, 2, 16]);
    expect([4, 24, 28, 40].map((at) => wav.readUInt32LE(at))).toEqual([
      wav.length - 8,
      RATE,
      RATE * 2,
      wav.length - 44,
    ]);
  });

  it('is audible, with no clipping, offset or click at either end', () => {
    const samples = samplesOf(name);
    expect(peak(samples)).toBeGreaterThan(0.1);
    expect(peak(samples)).toBeLessThan(0.81);
    expect(Math.abs(mean(samples))).toBeLessThan(0.002);
    expect(peak(samples.subarray(0, 2))).toBeLessThan(0.02);
    expect(peak(samples.subarray(-4))).toBeLessThan(0.005);
  });
});

it('makes every effect different, and all of them small', () => {
  const wavs = EFFECT_NAMES.map((name) => Buffer.from(effectWav(name)));
  expect(new Set(wavs.map((wav) => wav.toString('base64'))).size).toBe(EFFECT_NAMES.length);
  expect(Buffer.concat(wavs).length).toBeLessThan(640 * 1024);
});

it('keeps footsteps well under a hurt', () => {
  expect(rms(samplesOf('step')) * 3).toBeLessThan(rms(samplesOf('hurt')));
});

it('writes tunes in notes that can be read', () => {
  for (const { notes } of Object.values(RECIPES).flatMap(({ tunes }) => tunes ?? [])) {
    for (const word of notes.split(' ')) expect(word).toMatch(/^([A-G][#b]?\d|[-.])$/);
  }
});

it('ends the winning jingle on its key note', () => {
  const ending = samplesOf('level-won').subarray(0.72 * RATE, 0.9 * RATE);
  const [below, c6, above] = [987.8, 1046.5, 1108.7].map((hz) => amplitudeAt(ending, hz, RATE));
  expect(c6).toBeGreaterThan(5 * Math.max(below, above));
});
