import type { Section, Sung } from './melody.ts';
import { cycle, inChord } from './theory.ts';

const GRACE_STEPS = 2;

/** The tune as a player would give it the second time: thirds filled in, and repeated notes turned. */
export function decorate({ chords, bars }: Section, stepsPerBar: number): Section {
  const decorated = bars.map((notes, bar) =>
    notes.flatMap((note, index): Sung[] => {
      const isLast = index === notes.length - 1;
      const next = isLast ? bars[bar + 1]?.[0] : notes[index + 1];
      if (!next || note.length < GRACE_STEPS * 2) return [note];
      const move = next.degree - note.degree;
      const areChordNotes =
        inChord(note.degree, cycle(chords, bar)) && inChord(next.degree, cycle(chords, bar + Number(isLast)));
      const end = note.step + note.length;
      // Across a rest, or on a strong beat, the extra note would be heard as a wrong one.
      const isJoined = isLast ? next.step === 0 && end === stepsPerBar : next.step === end;
      const step = end - GRACE_STEPS;
      if (!areChordNotes || !isJoined || step % 8 === 0 || (move !== 0 && Math.abs(move) !== 2)) return [note];
      return [
        { ...note, length: note.length - GRACE_STEPS },
        { ...note, step, length: GRACE_STEPS, degree: note.degree + (move === 0 ? 1 : move / 2) },
      ];
    }),
  );
  return { chords, bars: decorated };
}
