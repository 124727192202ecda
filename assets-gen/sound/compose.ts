import type { Place } from '../look.ts';
import { createRandom } from '../random.ts';
import { arrange, type Role } from './music/arrange.ts';
import { decorate } from './music/decorate.ts';
import { inventMotif, type Section, writeBridge, writeInterlude, writeVerse } from './music/melody.ts';
import { PROGRESSIONS } from './music/progressions.ts';
import { bossScale, bossStyle, drivingStyle, STYLES } from './music/styles.ts';
import { cycle, type Key, SCALES, stableChord } from './music/theory.ts';
import { type Score, STEPS_PER_BEAT } from './score.ts';

const LONGEST_SECONDS = 60;
const BARS_PER_SECTION = 8;

export interface MusicRequest {
  place: Place;
  seed: number;
  mood: 'main' | 'boss';
  /** For a game that never lets up. A boss's music drives anyway. */
  driving?: boolean;
}

/** A loop of 30 to 60 seconds. The two moods of a place and seed share their key note and motif. */
export function composeMusic({ place, seed, mood, driving = false }: MusicRequest): Score {
  const random = createRandom(seed, `music/${place}`);
  const style = mood === 'boss' ? bossStyle(STYLES[place]) : driving ? drivingStyle(STYLES[place]) : STYLES[place];
  const { phrasing } = style;
  const scale = random.pick(style.scales);
  const homeKey: Key = { tonic: random.int(67, 72), scale: SCALES[scale] };
  const key: Key = mood === 'boss' ? { ...homeKey, scale: SCALES[bossScale(scale)] } : homeKey;
  const beatsPerMinute = style.tempo + random.int(-5, 5);

  const verseChords = random.pick(PROGRESSIONS[scale].verses);
  const rhythms = [random.pick(phrasing.calls), random.pick(phrasing.replies)];
  const motif = inventMotif(rhythms, readChords(verseChords, homeKey), homeKey, 3, random.fork('motif'));
  const stepsPerBar = cycle(rhythms, 0).length;

  const verse = writeVerse(motif, readChords(verseChords, key), key, phrasing, random.fork('verse'));
  const call = cycle(verse.bars, 0);
  const bridges = random
    .fork(`${mood}/chords`)
    .shuffle(PROGRESSIONS[mood === 'boss' ? bossScale(scale) : scale].bridges);
  const bridge = writeBridge(call, readChords(cycle(bridges, 0), key), key, phrasing, random.fork(`${mood}/bridge`));
  const sections: [Role, Section][] = [
    ['verse', verse],
    ['reprise', decorate(verse, stepsPerBar)],
    ['bridge', bridge],
  ];
  const sectionSeconds = (BARS_PER_SECTION * stepsPerBar * 60) / STEPS_PER_BEAT / beatsPerMinute;
  if ((sections.length + 1) * sectionSeconds <= LONGEST_SECONDS) {
    sections.push(['interlude', writeInterlude(call, readChords(cycle(bridges, 1), key), key, stepsPerBar)]);
  }

  return {
    beatsPerMinute,
    stepsPerBar,
    bars: sections.length * BARS_PER_SECTION,
    tonic: key.tonic,
    scale: [...key.scale],
    swing: style.swing ?? 0,
    space: style.space,
    ...arrange(sections, key, style, stepsPerBar, random.fork('band')),
  };
}

function readChords(progression: string, key: Key): number[] {
  return Array.from(progression.replace(' ', ''), (digit) => stableChord(key, Number(digit) - 1));
}
