/** Degrees count scale notes from the tonic at 0, so 7 is its octave. A chord is named by the degree of its root. */
export interface Key {
  tonic: number;
  scale: readonly number[];
}

export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonicMinor: [0, 2, 3, 5, 7, 8, 11],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  hijaz: [0, 1, 4, 5, 7, 8, 10],
} as const;

export type ScaleName = keyof typeof SCALES;

export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** The item at `index`, counting round and round a list that is not empty. */
export function cycle<T>(items: readonly T[], index: number): T {
  return items[wrap(index, items.length)] as T;
}

export function pitchOf({ tonic, scale }: Key, degree: number): number {
  return tonic + 12 * Math.floor(degree / 7) + cycle(scale, degree);
}

export function inChord(degree: number, chord: number): boolean {
  const aboveRoot = wrap(degree - chord, 7);
  return aboveRoot === 0 || aboveRoot === 2 || aboveRoot === 4;
}

/** The same note in the octave that starts at `lowest`. */
export function inOctave(pitch: number, lowest: number): number {
  return lowest + wrap(pitch - lowest, 12);
}

/** Swaps a diminished or augmented chord for the one a third above, which shares two of its notes. */
export function stableChord(key: Key, chord: number): number {
  return pitchOf(key, chord + 4) - pitchOf(key, chord) === 7 ? chord : stableChord(key, wrap(chord + 2, 7));
}
