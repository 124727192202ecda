import type { Place } from '../../look.ts';
import type { InstrumentName } from '../synth/instruments.ts';
import { GROOVES, type Groove } from './grooves.ts';
import { PHRASINGS, type Phrasing } from './phrasing.ts';
import type { ScaleName } from './theory.ts';

export interface Style {
  scales: ScaleName[];
  /** Beats a minute, give or take a few. */
  tempo: number;
  swing?: number;
  space: number;
  phrasing: Phrasing;
  groove: Groove;
  drumLevel: number;
  /** One sings the verse, and the next the bridge and a second voice. */
  leads: InstrumentName[];
  harmony: InstrumentName;
  pad: InstrumentName;
  bass: InstrumentName;
}

const { skipping, flowing, syncopated, marching, winding, waltzing } = PHRASINGS;

export const STYLES: Record<Place, Style> = {
  meadow: {
    scales: ['major'],
    tempo: 128,
    swing: 0.3,
    space: 0.3,
    phrasing: skipping,
    groove: GROOVES.stroll,
    drumLevel: 0.8,
    leads: ['flute', 'square', 'pulse'],
    harmony: 'harp',
    pad: 'strings',
    bass: 'roundBass',
  },
  forest: {
    scales: ['dorian', 'mixolydian'],
    tempo: 110,
    space: 0.5,
    phrasing: skipping,
    groove: GROOVES.ramble,
    drumLevel: 0.7,
    leads: ['flute', 'reed'],
    harmony: 'harp',
    pad: 'choir',
    bass: 'roundBass',
  },
  jungle: {
    scales: ['dorian', 'mixolydian'],
    tempo: 118,
    space: 0.35,
    phrasing: syncopated,
    groove: GROOVES.tribal,
    drumLevel: 1,
    leads: ['flute', 'marimba'],
    harmony: 'marimba',
    pad: 'choir',
    bass: 'roundBass',
  },
  desert: {
    scales: ['hijaz'],
    tempo: 108,
    space: 0.45,
    phrasing: winding,
    groove: GROOVES.caravan,
    drumLevel: 0.95,
    leads: ['reed', 'flute'],
    harmony: 'pluck',
    pad: 'strings',
    bass: 'roundBass',
  },
  beach: {
    scales: ['major'],
    tempo: 120,
    space: 0.25,
    phrasing: syncopated,
    groove: GROOVES.calypso,
    drumLevel: 0.85,
    leads: ['steelpan', 'marimba', 'flute'],
    harmony: 'pluck',
    pad: 'organ',
    bass: 'roundBass',
  },
  underwater: {
    scales: ['lydian', 'major'],
    tempo: 112,
    space: 0.9,
    phrasing: waltzing,
    groove: GROOVES.tide,
    drumLevel: 0.55,
    leads: ['keys', 'flute', 'bell'],
    harmony: 'harp',
    pad: 'choir',
    bass: 'roundBass',
  },
  mountain: {
    scales: ['mixolydian', 'dorian'],
    tempo: 116,
    space: 0.65,
    phrasing: marching,
    groove: GROOVES.ramble,
    drumLevel: 0.8,
    leads: ['flute', 'brass'],
    harmony: 'pluck',
    pad: 'strings',
    bass: 'roundBass',
  },
  cave: {
    scales: ['minor', 'dorian'],
    tempo: 104,
    space: 1,
    phrasing: flowing,
    groove: GROOVES.echoing,
    drumLevel: 0.7,
    leads: ['bell', 'flute', 'keys'],
    harmony: 'marimba',
    pad: 'choir',
    bass: 'roundBass',
  },
  volcano: {
    scales: ['phrygian', 'minor'],
    tempo: 144,
    space: 0.3,
    phrasing: syncopated,
    groove: GROOVES.gallop,
    drumLevel: 1,
    leads: ['synth', 'brass'],
    harmony: 'pluck',
    pad: 'organ',
    bass: 'synthBass',
  },
  castle: {
    scales: ['mixolydian', 'minor'],
    tempo: 114,
    space: 0.55,
    phrasing: marching,
    groove: GROOVES.march,
    drumLevel: 0.85,
    leads: ['brass', 'reed'],
    harmony: 'pluck',
    pad: 'strings',
    bass: 'roundBass',
  },
  graveyard: {
    scales: ['harmonicMinor'],
    tempo: 136,
    space: 0.75,
    phrasing: waltzing,
    groove: GROOVES.waltz,
    drumLevel: 0.65,
    leads: ['theremin', 'bell', 'organ'],
    harmony: 'pluck',
    pad: 'choir',
    bass: 'roundBass',
  },
  city: {
    scales: ['dorian'],
    tempo: 112,
    space: 0.2,
    phrasing: syncopated,
    groove: GROOVES.funk,
    drumLevel: 1,
    leads: ['pulse', 'synth', 'square'],
    harmony: 'keys',
    pad: 'organ',
    bass: 'synthBass',
  },
  sky: {
    scales: ['lydian', 'major'],
    tempo: 124,
    space: 0.7,
    phrasing: flowing,
    groove: GROOVES.soaring,
    drumLevel: 0.7,
    leads: ['flute', 'bell', 'square'],
    harmony: 'harp',
    pad: 'strings',
    bass: 'roundBass',
  },
  space: {
    scales: ['minor', 'lydian'],
    tempo: 122,
    space: 0.8,
    phrasing: flowing,
    groove: GROOVES.pulse,
    drumLevel: 0.85,
    leads: ['synth', 'square', 'theremin'],
    harmony: 'pluck',
    pad: 'strings',
    bass: 'synthBass',
  },
  sweets: {
    scales: ['major'],
    tempo: 138,
    space: 0.35,
    phrasing: skipping,
    groove: GROOVES.bounce,
    drumLevel: 0.75,
    leads: ['bell', 'pulse', 'marimba'],
    harmony: 'marimba',
    pad: 'choir',
    bass: 'roundBass',
  },
  house: {
    scales: ['major'],
    tempo: 108,
    swing: 0.85,
    space: 0.25,
    phrasing: skipping,
    groove: GROOVES.shuffle,
    drumLevel: 0.65,
    leads: ['keys', 'flute', 'marimba'],
    harmony: 'keys',
    pad: 'choir',
    bass: 'roundBass',
  },
};

/** The same place at speed: its own tune and instruments over a beat that pushes on, though less hard than a boss's. */
export function drivingStyle(style: Style): Style {
  const groove = style.phrasing === syncopated || style.phrasing === marching ? GROOVES.gallop : GROOVES.pulse;
  return {
    ...style,
    tempo: Math.max(136, style.tempo + 8),
    swing: 0,
    space: style.space * 0.7,
    groove: style.phrasing === waltzing ? GROOVES.battleWaltz : groove,
    drumLevel: 1,
    bass: 'synthBass',
  };
}

/** The same place in a fight: faster, harder and drier. */
export function bossStyle(style: Style): Style {
  return {
    ...style,
    tempo: Math.max(150, style.tempo + 22),
    swing: 0,
    space: style.space / 2,
    groove: style.phrasing === waltzing ? GROOVES.battleWaltz : GROOVES.battle,
    drumLevel: 1.1,
    leads: ['synth', 'brass', 'pulse'],
    pad: 'organ',
    bass: 'synthBass',
  };
}

/** Bright modes turn minor, and those that are dark already stay. */
export function bossScale(scale: ScaleName): ScaleName {
  return scale === 'harmonicMinor' || scale === 'phrygian' || scale === 'hijaz' ? scale : 'minor';
}
