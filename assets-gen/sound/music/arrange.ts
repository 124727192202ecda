import type { Random } from '../../random.ts';
import type { Bars, Hit, Note, Score, Track } from '../score.ts';
import type { InstrumentName } from '../synth/instruments.ts';
import { accent, bassBar, counterBar, drumHits, harmonyBar, padBar } from './accompaniment.ts';
import type { Groove } from './grooves.ts';
import type { Section, Sung } from './melody.ts';
import type { Style } from './styles.ts';
import { cycle, type Key, pitchOf } from './theory.ts';

const FILL_STEPS = 8;

/** The reprise is the verse again with the whole band. */
export type Role = 'verse' | 'reprise' | 'bridge' | 'interlude';

interface Bar {
  role: Role;
  /** From 0 at the start of its section. */
  place: number;
  chord: number;
  tune: Sung[];
}

/** Hands the sections to the band, so that it builds through the piece and thins out before the loop. */
export function arrange(
  sections: [Role, Section][],
  key: Key,
  style: Style,
  stepsPerBar: number,
  random: Random,
): Pick<Score, 'tracks' | 'drums'> {
  const bars = sections.flatMap(([role, { chords, bars: tunes }]) =>
    tunes.map((tune, place): Bar => ({ role, place, tune, chord: cycle(chords, place) })),
  );
  const { groove, leads } = style;
  const lead = random.int(0, leads.length - 1);
  const bassChoice = random.int(0, groove.bass.length - 1);
  const harmonyChoice = random.int(0, groove.harmony.length - 1);
  const isAway = ({ role }: Bar): boolean => role === 'bridge' || role === 'interlude';
  const sing = ({ tune }: Bar): Note[] =>
    tune.map(({ step, length, degree }) => [step, length, pitchOf(key, degree), accent(step)]);
  const track = (part: Track['part'], instrument: InstrumentName, play: (bar: Bar, at: number) => Note[]): Track => ({
    part,
    instrument,
    ...foldBars(bars.map(play)),
  });

  const tracks = [
    track('melody', cycle(leads, lead), (bar) => (bar.role === 'bridge' ? [] : sing(bar))),
    track('melody', cycle(leads, lead + 1), (bar) => (bar.role === 'bridge' ? sing(bar) : [])),
    track('counter', cycle(leads, lead + 1), (bar) =>
      bar.role === 'reprise' ? counterBar(bar.tune, key, bar.chord) : [],
    ),
    track('harmony', style.harmony, (bar) =>
      bar.role === 'interlude' && bar.place < 4
        ? []
        : harmonyBar(cycle(groove.harmony, harmonyChoice + Number(isAway(bar))), key, bar.chord),
    ),
    track('pad', style.pad, (bar) => (bar.role === 'verse' ? [] : padBar(key, bar.chord, stepsPerBar))),
    track('bass', style.bass, (bar, at) =>
      bassBar(
        cycle(groove.bass, bassChoice + Number(bar.role === 'bridge')),
        key,
        bar.chord,
        cycle(bars, at + 1).chord,
      ),
    ),
  ];
  const drums = foldBars(bars.map((bar) => drumBar(bar, groove, stepsPerBar)));
  return { tracks, drums: { ...drums, level: style.drumLevel } };
}

function drumBar({ role, place }: Bar, groove: Groove, stepsPerBar: number): Hit[] {
  const isFull = role === 'reprise' || role === 'bridge';
  const hits = [...drumHits(groove.drums), ...(isFull ? drumHits(groove.lift) : [])];
  if (role === 'interlude' && place < 4) return hits.filter(([, drum]) => drum !== 'kick' && drum !== 'snare');
  if (place === 0 && isFull) return [...hits, [0, 'crash', 7]];
  if (place < 7) return hits;
  const fillStart = stepsPerBar - FILL_STEPS;
  return [...hits.filter(([step]) => step < fillStart), ...drumHits(groove.fill, fillStart)];
}

function foldBars<Event>(bars: Event[][]): Bars<Event> {
  const written = bars.map((bar) => JSON.stringify(bar));
  const different = [...new Set(written)];
  return {
    patterns: different.map((text) => cycle(bars, written.indexOf(text))),
    order: written.map((text) => different.indexOf(text)),
  };
}
