import type { EffectName } from './effect-names.ts';
import { RECIPES, type Tune } from './effect-recipes.ts';
import { INSTRUMENTS } from './synth/instruments.ts';
import { renderNote } from './synth/note.ts';
import { energyOf, overlap, type Part, peakOf } from './synth/samples.ts';
import { renderSweeps } from './synth/sweep.ts';
import { encodeWav } from './wav.ts';

const SAMPLE_RATE = 22_050;
/** The RMS of an effect's loudest moment, at a loudness of 1. */
const REFERENCE_RMS = 0.24;
const MOMENT = Math.round(SAMPLE_RATE * 0.04);
const MAX_PEAK = 0.8;
/** Each letter's place here is its semitones above C. */
const NOTE_LETTERS = 'C D EF G A B';

const rendered = new Map<EffectName, Uint8Array>();

/** A mono 16-bit WAV file. Callers share it, so they must not change it. */
export function effectWav(name: EffectName): Uint8Array {
  const wav = rendered.get(name) ?? encodeWav([renderEffect(name)], SAMPLE_RATE);
  rendered.set(name, wav);
  return wav;
}

function renderEffect(name: EffectName): Float32Array {
  const { loudness, sweeps = [], tunes = [] } = RECIPES[name];
  const sound = overlap([{ start: 0, sound: renderSweeps(sweeps, SAMPLE_RATE), gain: 1 }, ...tunes.flatMap(playTune)]);
  const gain = Math.min((loudness * REFERENCE_RMS) / loudestRms(sound), MAX_PEAK / peakOf(sound));
  return overlap([{ start: 0, sound, gain }]);
}

function playTune({ instrument, stepSeconds, notes, level = 1 }: Tune): Part[] {
  const words = notes.split(' ');
  return words.flatMap((word, step) => {
    if (word === '-' || word === '.') return [];
    let length = 1;
    while (words[step + length] === '-') length++;
    const sound = renderNote(INSTRUMENTS[instrument], pitchOf(word), length * stepSeconds * 0.9, SAMPLE_RATE);
    return { start: Math.round(step * stepSeconds * SAMPLE_RATE), sound, gain: level };
  });
}

function pitchOf(word: string): number {
  const accidental = Number(word.includes('#')) - Number(word.includes('b'));
  return NOTE_LETTERS.indexOf(word.charAt(0)) + accidental + 12 * (Number(word.at(-1)) + 1);
}

function loudestRms(sound: Float32Array): number {
  let loudest = 0;
  for (let start = 0; start < sound.length; start += MOMENT / 2) {
    loudest = Math.max(loudest, energyOf(sound.subarray(start, start + MOMENT)));
  }
  return Math.sqrt(loudest / MOMENT);
}
