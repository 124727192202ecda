import type { DrumName } from './synth/drums.ts';
import type { InstrumentName } from './synth/instruments.ts';

/** A step is a sixteenth note. */
export const STEPS_PER_BEAT = 4;

/** The step counts from the start of the bar, the pitch is a MIDI number, and the velocity runs from 1 to 9. */
export type Note = [step: number, length: number, pitch: number, velocity: number];
export type Hit = [step: number, drum: DrumName, velocity: number];

/** Each different bar is written once. */
export interface Bars<Event> {
  patterns: Event[][];
  /** The pattern that each bar plays. */
  order: number[];
}

export interface Track extends Bars<Note> {
  part: 'melody' | 'counter' | 'harmony' | 'pad' | 'bass';
  instrument: InstrumentName;
}

/** A piece that loops. Plain JSON. */
export interface Score {
  beatsPerMinute: number;
  stepsPerBar: number;
  bars: number;
  /** The MIDI number of the key note, and the scale's semitones above it. */
  tonic: number;
  scale: number[];
  /** How late the second half of each beat falls, from 0 for straight to 1 for triplets. */
  swing: number;
  /** From 0 for a dry room to 1 for a cavern. */
  space: number;
  tracks: Track[];
  drums: Bars<Hit> & { level: number };
}

export function eventsByBar<Event>({ patterns, order }: Bars<Event>): Event[][] {
  return order.map((pattern) => patterns[pattern] ?? []);
}
