import type { Beat } from './phrasing.ts';
import { cycle, inChord, type Key, pitchOf, wrap } from './theory.ts';

const LOWEST = -3;
const HIGHEST = 10;
/** How far a note may stray from its wish. */
const DETOURS = [0, -1, 1, -2, 2, -3, 3];
/** Large enough to act as a rule, yet finite, so that there is always a line. */
const FORBIDDEN = 100;

/** A note still to be chosen. */
export interface Slot extends Beat {
  chord: number;
  /** Where the note would be if harmony did not matter. */
  wish: number;
  /** It must be the wish itself. */
  fixed?: boolean;
}

/** Notes on the strong beats, and long notes, are the ones heard against the chord. */
function isExposed({ step, length }: Beat): boolean {
  return step % 8 === 0 || length >= 5;
}

/**
 * The singable line closest to the wishes, by dynamic programming. Exposed notes belong to their chord, and any other
 * note outside it is reached and left by step. A motif fitted to new chords so becomes a variation of itself.
 */
export function fitLine(slots: Slot[], key: Key): number[] {
  let paths: { cost: number; line: number[] }[] = [{ cost: 0, line: [] }];
  for (const [index, slot] of slots.entries()) {
    const before = slots[index - 1];
    const earlier = paths;
    paths = candidates(slot, index === slots.length - 1).map((degree) => {
      const costs = earlier.map(
        ({ cost, line }) => cost + (before ? moveCost(key, before, cycle(line, -1), slot, degree) : 0),
      );
      const least = Math.min(...costs);
      const { line } = cycle(earlier, costs.indexOf(least));
      return { cost: least + Math.abs(degree - slot.wish) * 0.6, line: [...line, degree] };
    });
  }
  return paths.reduce((best, path) => (path.cost < best.cost ? path : best)).line;
}

function candidates(slot: Slot, isLast: boolean): number[] {
  if (slot.fixed) return [slot.wish];
  const middle = Math.max(LOWEST, Math.min(HIGHEST, slot.wish));
  const needsChordNote = isLast || isExposed(slot);
  return DETOURS.map((detour) => middle + detour).filter(
    (degree) => degree >= LOWEST && degree <= HIGHEST && (!needsChordNote || inChord(degree, slot.chord)),
  );
}

function moveCost(key: Key, before: Slot, from: number, slot: Slot, to: number): number {
  const move = to - from;
  const wished = slot.wish - before.wish;
  const size = Math.abs(move);
  const semitones = Math.abs(pitchOf(key, to) - pitchOf(key, from));
  let cost = Math.abs(move - wished) * 0.5;
  if (Math.sign(move) !== Math.sign(wished)) cost += move === 0 ? 3 : 1.5;
  if (size !== 1 && !(inChord(from, before.chord) && inChord(to, slot.chord))) cost += FORBIDDEN;
  if (semitones === 6 || semitones > 9) cost += FORBIDDEN;
  if (move === 0 && before.length > 4) cost += 1.5;
  if (size > 4) cost += size - 4;
  if (before.length === 1 && size > 2) cost += 4;
  const isLeadingNote = wrap(pitchOf(key, from) - key.tonic, 12) === 11;
  if (isLeadingNote && slot.chord === 0 && before.chord !== 0 && move !== 1) cost += 1.5;
  return cost;
}
