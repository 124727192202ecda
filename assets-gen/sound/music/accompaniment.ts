import type { Hit, Note } from '../score.ts';
import type { DrumName } from '../synth/drums.ts';
import type { Lanes } from './grooves.ts';
import type { Sung } from './melody.ts';
import { readRhythm } from './phrasing.ts';
import { cycle, inChord, inOctave, type Key, pitchOf, wrap } from './theory.ts';

const LOWEST_BASS = 38;
/** Chords lie in the octave that starts this far below the tonic, under the tune. */
const CHORDS_BELOW_TONIC = 15;
const DRUM_VELOCITIES: Record<string, number> = { X: 9, x: 7, o: 4 };

/** Leans on the first beat, and lightens between beats. */
export function accent(step: number): number {
  if (step === 0) return 9;
  return step % 4 === 0 ? 8 : 7;
}

/** Keeping every chord inside one octave picks the inversions that move least. */
function voicing(key: Key, chord: number): number[] {
  const pitches = [0, 2, 4].map((third) => inOctave(pitchOf(key, chord + third), key.tonic - CHORDS_BELOW_TONIC));
  return pitches.sort((low, high) => low - high);
}

export function bassBar(pattern: string, key: Key, chord: number, nextChord: number): Note[] {
  const aboveRoot = (root: number, degrees: number): number =>
    inOctave(pitchOf(key, root), LOWEST_BASS) + pitchOf(key, root + degrees) - pitchOf(key, root);
  const leadIn = (): number => {
    if (nextChord === chord) return aboveRoot(chord, 4);
    // Of the next root's two neighbours, one that is also in this chord cannot clash with the tune.
    return aboveRoot(nextChord, [-1, 1].find((side) => inChord(nextChord + side, chord)) ?? -1);
  };
  return readRhythm(pattern).map(({ step, length, symbol }) => {
    return [step, length, symbol === '>' ? leadIn() : aboveRoot(chord, Number(symbol) - 1), accent(step)];
  });
}

export function harmonyBar(pattern: string, key: Key, chord: number): Note[] {
  const pitches = voicing(key, chord);
  return readRhythm(pattern).flatMap(({ step, length, symbol }): Note[] => {
    if (symbol === 'c') return pitches.map((pitch) => [step, length, pitch, accent(step) - 2]);
    const place = Number(symbol) - 1;
    return [[step, length, cycle(pitches, place) + 12 * Math.floor(place / 3), accent(step)]];
  });
}

export function padBar(key: Key, chord: number, stepsPerBar: number): Note[] {
  return voicing(key, chord).map((pitch) => [0, stepsPerBar, pitch, 8]);
}

/** A second voice under the tune's longer chord notes, a third to a sixth below. */
export function counterBar(tune: Sung[], key: Key, chord: number): Note[] {
  return tune
    .filter(({ degree, step, length }) => inChord(degree, chord) && (length > 2 || step % 8 === 0))
    .map(({ step, length, degree }) => {
      const isRoot = wrap(degree - chord, 7) === 0;
      return [step, length, pitchOf(key, degree - (isRoot ? 5 : 2)), accent(step)];
    });
}

/** `from` is the step at which the lanes start. */
export function drumHits(lanes: Lanes, from = 0): Hit[] {
  return Object.entries(lanes).flatMap(([drum, lane]) =>
    readRhythm(lane).map(({ step, symbol }): Hit => [from + step, drum as DrumName, DRUM_VELOCITIES[symbol] ?? 0]),
  );
}
