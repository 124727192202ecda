import type { Random } from '../../random.ts';
import { fitLine, type Slot } from './fit-line.ts';
import { type Beat, type Phrasing, readRhythm } from './phrasing.ts';
import { cycle, inChord, type Key } from './theory.ts';

const MOTIF_ATTEMPTS = 16;
const MOVES = [1, 1, 1, 1, 1, 2, 2, 2, 0, 3];

export interface Sung extends Beat {
  degree: number;
}

/** Eight bars of tune over a chord each. */
export interface Section {
  chords: number[];
  bars: Sung[][];
}

/** A bar to be fitted: a rhythm with the degrees wished for. */
interface Sketch {
  notes: Sung[];
  /** Every note is settled. */
  fixed?: boolean;
  /** The last note is settled. */
  lands?: boolean;
}

/** Two bars. The best of a few random tries, so that it has a shape worth repeating. */
export function inventMotif(rhythms: string[], chords: number[], key: Key, centre: number, random: Random): Sung[][] {
  const tries = Array.from({ length: MOTIF_ATTEMPTS }, () => {
    let degree = centre + random.int(-2, 1);
    let direction = random.pick([1, 1, -1]);
    const wander = (beat: Beat): Sung => {
      const note = { ...beat, degree };
      const move = random.pick(MOVES);
      degree += move * direction;
      if (Math.abs(degree - centre) >= 3) direction = Math.sign(centre - degree);
      else if (move > 2 || random.chance(0.25)) direction = -direction;
      return note;
    };
    const sketches = rhythms.map((rhythm) => ({ notes: readRhythm(rhythm).map(wander) }));
    const bars = fitBars(sketches, chords, key);
    return { bars, appeal: appealOf(bars.flat().map((note) => note.degree)) };
  });
  return tries.reduce((best, other) => (other.appeal > best.appeal ? other : best)).bars;
}

/** Favours mostly steps with a leap or two, one high point, and no dithering between two notes. */
function appealOf(line: number[]): number {
  const moves = line.slice(1).map((degree, index) => degree - cycle(line, index));
  const highest = Math.max(...line);
  const range = highest - Math.min(...line);
  const stepShare = moves.filter((move) => Math.abs(move) === 1).length / moves.length;
  const dithers = line.filter((degree, index) => degree === line[index + 2] && line[index + 1] === line[index + 3]);
  const unansweredLeaps = moves.filter((move, index) => Math.abs(move) > 2 && move * (moves[index + 1] ?? 0) > 0);
  return (
    Math.min(5, new Set(line).size) -
    Math.abs(range - 4.5) * 0.6 -
    Math.abs(stepShare - 0.6) * 4 -
    line.filter((degree) => degree === highest).length * 0.7 -
    dithers.length * 1.5 -
    (moves.filter((move) => move === 0).length / moves.length) * 5 -
    unansweredLeaps.length * 2
  );
}

/** A question and its answer: the motif and an open ending, then the motif again and the way home. */
export function writeVerse(motif: Sung[][], chords: number[], key: Key, phrasing: Phrasing, random: Random): Section {
  // The motif may have been invented in another mode, whose chords differ.
  const opening = fitBars(
    motif.map((notes) => ({ notes })),
    chords,
    key,
  );
  const call = cycle(opening, 0);
  const statement = opening.map((notes) => ({ notes, fixed: true }));
  const echo = shift(call, random.pick([-1, 1, 2]));
  const pause = cadence(random.pick(phrasing.cadences), nearestChordTone(cycle(echo, -1).degree - 1, cycle(chords, 3)));

  const top = Math.max(...opening.flat().map((note) => note.degree));
  // From a high motif, the low tonic is too far to walk down to in a bar.
  const home = top >= 6 || random.chance(0.3) ? 7 : 0;
  const build = approach(call, random.pick(phrasing.calls), home, random);
  const close = cadence(random.pick(phrasing.cadences), home);
  const sketches = [...statement, { notes: echo }, pause, ...statement, { notes: build }, close];
  return { chords, bars: fitBars(sketches, chords, key) };
}

/** A broader and higher idea, repeated on other notes, then built up with the verse's rhythm to lead back. */
export function writeBridge(call: Sung[], chords: number[], key: Key, phrasing: Phrasing, random: Random): Section {
  const rhythms = [random.pick(phrasing.broad), random.pick(phrasing.replies)];
  const idea = inventMotif(rhythms, chords, key, 5, random);
  const lean = random.pick([-1, -1, 1]);
  const sketches = [
    ...idea.map((notes) => ({ notes, fixed: true })),
    ...idea.map((notes) => ({ notes: shift(notes, lean) })),
    { notes: cycle(idea, 0) },
    { notes: shift(cycle(idea, 0), 1) },
    { notes: shift(call, 1) },
    cadence(cycle(phrasing.cadences, 0), nearestChordTone(cycle(call, 0).degree + 1, cycle(chords, 7))),
  ];
  return { chords, bars: fitBars(sketches, chords, key) };
}

/** A rest for the ear: the motif's first bar passed through new chords, with a held note between. */
export function writeInterlude(call: Sung[], chords: number[], key: Key, stepsPerBar: number): Section {
  const held = [{ ...cycle(call, -1), step: 0, length: stepsPerBar - 4 }];
  const sketches = [0, 1, 2, 0].flatMap((lift) => [{ notes: shift(call, lift) }, { notes: shift(held, lift) }]);
  return { chords, bars: fitBars(sketches, chords, key) };
}

function shift(notes: Sung[], degrees: number): Sung[] {
  return notes.map((note) => ({ ...note, degree: note.degree + degrees }));
}

/** The bar before the last: a run along the scale, or the motif once more, upright or upside down, ending by `home`. */
function approach(call: Sung[], rhythm: string, home: number, random: Random): Sung[] {
  const direction = home === 0 ? -1 : 1;
  const run = readRhythm(rhythm).map((beat, index) => ({ ...beat, degree: index * direction }));
  const mirrored = call.map((note) => ({ ...note, degree: -note.degree }));
  const notes = random.pick([run, run, call, mirrored]);
  return shift(notes, home + random.pick([1, 1, -1]) - cycle(notes, -1).degree);
}

/** A bar that arrives on `goal`, turning round it first if there are notes to spare. */
function cadence(rhythm: string, goal: number): Sketch {
  const beats = readRhythm(rhythm);
  const turn = [[0], [2, 0], [2, 1, 0], [2, 1, -1, 0]][beats.length - 1] ?? [];
  const notes = beats.map((beat, index) => ({ ...beat, degree: goal + (turn[index] ?? 0) }));
  return { notes, lands: true };
}

function nearestChordTone(degree: number, chord: number): number {
  const within = Math.max(0, Math.min(7, degree));
  return [within, within - 1, within + 1].find((candidate) => inChord(candidate, chord)) ?? within;
}

function fitBars(sketches: Sketch[], chords: number[], key: Key): Sung[][] {
  const slots = sketches.flatMap(({ notes, fixed, lands }, bar) =>
    notes.map(
      (note, index): Slot => ({
        ...note,
        chord: cycle(chords, bar),
        wish: note.degree,
        fixed: fixed || (lands && index === notes.length - 1),
      }),
    ),
  );
  const line = fitLine(slots, key);
  let next = 0;
  return sketches.map(({ notes }) => notes.map((note) => ({ ...note, degree: cycle(line, next++) })));
}
