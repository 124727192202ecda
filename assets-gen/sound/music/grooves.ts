import type { DrumName } from '../synth/drums.ts';

/** A bar for each drum, a character a step: `X` is an accent, `x` a hit and `o` a soft one. */
export type Lanes = Partial<Record<DrumName, string>>;

/**
 * What the band plays in a bar. `-` holds a note and `.` rests. The verse takes one pattern of a list, and the bridge
 * the next.
 */
export interface Groove {
  /** `1`, `3`, `5` and `8` are notes of the chord, and `>` is a step away from the next chord's root. */
  bass: string[];
  /** `1` to `5` count up through the chord's notes, and `c` strikes them together. */
  harmony: string[];
  drums: Lanes;
  /** Added once the piece is under way. */
  lift: Lanes;
  /** Replaces the end of a section's last bar. */
  fill: Lanes;
}

const SNARE_FILL: Lanes = { snare: 'x.oxx...', highTom: '.....x..', lowTom: '......Xx', kick: 'x...x...' };
const HAND_FILL: Lanes = { bongo: 'x.xxX...', highTom: '.....xx.', lowTom: 'x......X' };
const SOFT_FILL: Lanes = { highTom: 'o.o.....', lowTom: '....x.o.', shaker: 'o.o.oxxX' };

export const GROOVES = {
  stroll: {
    bass: ['1--.5--.1--.5->-', '1-----5-8---5-..', '1--...1-5--.>--.'],
    harmony: ['..c-..c-..c-..c-', '1-3-2-3-4-3-2-3-', '1-2-3-2-4-3-2-3-'],
    drums: { kick: 'X.......x.......', rim: '....x.......x...', shaker: 'o.x.o.x.o.x.o.x.' },
    lift: { snare: '....x.......x...', kick: '..........o.....' },
    fill: SNARE_FILL,
  },
  ramble: {
    bass: ['1-----1-5-----..', '1-------5---8->-'],
    harmony: ['1-2-3-4-5-4-3-2-', '1-3-4-3-5-3-4-3-', '1--3--4-2--3--4-'],
    drums: { kick: 'x.....o.........', rim: '............x...', shaker: '..x...x...x...xo' },
    lift: { bongo: '....x..o..o.....', kick: '........x.......' },
    fill: SOFT_FILL,
  },
  tribal: {
    bass: ['1--1--5-1--1--5-', '1--...1-..5-8->-'],
    harmony: ['1.31.3.41.31.3.2', '1..3..4.2..3.4.3'],
    drums: { lowTom: 'X..x....x..x....', bongo: '....x.xo....x.ox', shaker: 'x.oox.oox.oox.oo' },
    lift: { kick: 'X.......x.......', rim: 'x..x..x...x.x...' },
    fill: HAND_FILL,
  },
  caravan: {
    bass: ['1-----5-1---5-..', '1--1--5-1--.8-5-'],
    harmony: ['1.13..3.1.2.3.2.', '..c-..c-....c-..'],
    drums: { lowTom: 'X.......X.......', bongo: '..x...x.....x.oo' },
    lift: { shaker: 'x.oox.oox.oox.oo', kick: 'x.......x.......' },
    fill: HAND_FILL,
  },
  calypso: {
    bass: ['1-----3-5---5-..', '1--...5-..1-5->-'],
    harmony: ['..c-..cc..c-..c-', 'c-.c-.c-..c-c-..'],
    drums: { kick: 'x.......x.......', rim: '...x..x....x..x.', shaker: 'xoxoxoxoxoxoxoxo' },
    lift: { bongo: '..o.x..o..o.xx..', openHat: '..............x.' },
    fill: HAND_FILL,
  },
  tide: {
    bass: ['1-------5-..', '1-----5-8-..'],
    harmony: ['1-2-3-4-5-3-', '1-3-4-5-4-3-'],
    drums: { kick: 'x...........', shaker: '....x...x...' },
    lift: { drip: '......x...o.', rim: '........o...' },
    fill: SOFT_FILL,
  },
  waltz: {
    bass: ['1---........', '1---....5-..'],
    harmony: ['....c-..c-..', '..1-3-2-4-2-'],
    drums: { kick: 'x...........', rim: '....o...o...' },
    lift: { shaker: '..o.x.o.x.o.' },
    fill: SOFT_FILL,
  },
  echoing: {
    bass: ['1-----------5-..', '1-----1-------..'],
    harmony: ['1--3--4--3--5-3-', '1-..3-4-..2-..3-'],
    drums: { kick: 'x..o............', rim: '........x.......', drip: '..............x.' },
    lift: { hat: '..o...o...o...o.', lowTom: '...........o....' },
    fill: SOFT_FILL,
  },
  march: {
    bass: ['1--.5--.1--.5--.', '1--.1-1-5--.>--.'],
    harmony: ['c-..c.ccc-..c-..', '1-2-3-4-3-2-3-2-'],
    drums: { kick: 'X.......x.......', snare: '....x.oo....x.o.' },
    lift: { hat: 'x.o.x.o.x.o.x.o.', lowTom: 'x.............o.' },
    fill: { snare: 'oooxxxXX', kick: 'x...x...' },
  },
  soaring: {
    bass: ['1-----1-1-----5-', '1-----5-----8-5-'],
    harmony: ['1234543212345432', '1-3-5-3-4-2-4-3-'],
    drums: { kick: 'x.....x.........', hat: '..x...x...x...x.', rim: '........x.......' },
    lift: { snare: '........x.......', shaker: 'o...o..oo...o..o' },
    fill: SNARE_FILL,
  },
  pulse: {
    bass: ['1-1-8-1-1-1-8-1-', '1.8.1.8.1.8.1.>.'],
    harmony: ['1341341341341352', '1.3.5.3.2.4.5.4.'],
    drums: { kick: 'X...x...x...x...', hat: '..x...x...x...x.' },
    lift: { clap: '....x.......x...', hat: 'o..oo..oo..oo..o' },
    fill: SNARE_FILL,
  },
  funk: {
    bass: ['1--1..8...1-5.>-', '1-..1.5-..8.5->-'],
    harmony: ['c--...c-..c-....', '..c...c--...c-.c'],
    drums: { kick: 'X.....x...x.....', snare: '....X.......X...', hat: 'x.o.x.o.x.o.x.o.' },
    lift: { snare: '.......o.o......', openHat: '..............x.' },
    fill: SNARE_FILL,
  },
  shuffle: {
    bass: ['1--.3--.5--.>--.', '1--.5--.8--.5->-'],
    harmony: ['c---..c-........', '....c-......c-..', '1-3-2-3-1-3-2-3-'],
    drums: { kick: 'x.......o.......', shaker: 'x...x.o.x...x.o.', rim: '....x.......x...' },
    lift: { hat: '....x.......x...', snare: '..............o.' },
    fill: { snare: 'o.o.x.x.', kick: 'x.......' },
  },
  bounce: {
    bass: ['1-..5-..1-..5-..', '1-.15-..1-.15->-'],
    harmony: ['..c...c...c...c.', '1.3.2.3.1.3.2.4.'],
    drums: { kick: 'x.......x.......', clap: '....x.......x...', hat: '..o...o...o...o.' },
    lift: { shaker: 'x..ox..ox..ox..o', drip: '..............x.' },
    fill: HAND_FILL,
  },
  gallop: {
    bass: ['1-111-111-115->-', '1-1-8-1-1-8-1-5-'],
    harmony: ['c--c--c-....c-..', '1231231212312342'],
    drums: { kick: 'X.....x.x.x.....', snare: '....X.......X...', hat: 'x.o.x.o.x.o.x.o.' },
    lift: { lowTom: '...x..........xo', openHat: '......x.........' },
    fill: SNARE_FILL,
  },
  battle: {
    bass: ['1-1-8-1-1-8-1-8-', '1-11-11-1-115->-'],
    harmony: ['1321321313213243', 'c-.c-.c-c-.c-.c-'],
    drums: { kick: 'X...x..xx...x...', snare: '....X.......X...', hat: 'x.x.x.x.x.x.x.x.' },
    lift: { snare: '.........o.....o', openHat: '..x.......x.....' },
    fill: { snare: 'Xxxx....', highTom: '....Xx..', lowTom: '......XX', kick: 'x.x.x.x.' },
  },
  battleWaltz: {
    bass: ['1-1-8-1-5->-', '1-111-115-8-'],
    harmony: ['132132143243', 'c-..c-c-c-..'],
    drums: { kick: 'X.....x.....', snare: '....x...X...', hat: 'x.x.x.x.x.x.' },
    lift: { lowTom: 'x.........xo' },
    fill: SNARE_FILL,
  },
} satisfies Record<string, Groove>;
