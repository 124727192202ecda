/** Rhythms of one bar, a character a step: `x` starts a note, `-` holds it and `.` rests. */
export interface Phrasing {
  /** The first bar of a motif. */
  calls: string[];
  /** Its second bar, which leaves room to breathe. */
  replies: string[];
  /** The last bar of a phrase. */
  cadences: string[];
  /** Longer notes, which set the bridge apart. */
  broad: string[];
}

export const PHRASINGS = {
  skipping: {
    calls: [
      'x-x-x---x-x-x---',
      'x---x-x-x---x-x-',
      'x--xx-x-x---x---',
      'x-x-x-x-x-----x-',
      'x-..x-x-x-x-x---',
      'x-----x-x-x-x-x-',
    ],
    replies: ['x---x-x-x-----..', 'x-x-x---x---....', 'x-----x-x---..x-', 'x-x-x-x-x-----..'],
    cadences: ['x-----------....', 'x---x---x-----..', 'x-x-x-------....'],
    broad: ['x-------x---x---', 'x-----x-x-------', 'x-----x-----x---'],
  },
  flowing: {
    calls: ['x-----x-x---x---', 'x---x-x-x-------', 'x---x---x-----x-', 'x-x-x-------x-x-', 'x-----x-----x-x-'],
    replies: ['x-------x-----..', 'x---x-x-------..', 'x-----x-x-----..', 'x---------..x-x-'],
    cadences: ['x-----------....', 'x---x---------..'],
    broad: ['x-------x---x---', 'x-----------x-x-', '....x---x---x---'],
  },
  syncopated: {
    calls: [
      'x--x--x-x-x-x---',
      'x-x---x---x-x---',
      '..x-x-x---x-x-x-',
      'x--x--x---x-x-x-',
      'x-..x-x-..x-x---',
      'x--x--x-..x-x---',
    ],
    replies: ['x--x--x-------..', 'x-x---x-----....', 'x--x--x-x---..x-', 'x---..x-x-x---..'],
    cadences: ['x--x--x-----....', 'x-x-------......', 'x-----------....'],
    broad: ['x-----x-----x---', 'x-----x---x-x---', 'x---------x-x---'],
  },
  marching: {
    calls: ['x--xx---x---x--x', 'x---x--xx---x---', 'x-----xxx---x---', 'x---x-xxx-x-x---', 'x-xxx-x-x---x---'],
    replies: ['x---x--xx-----..', 'x-------x---..xx', 'x--xx---x-----..'],
    cadences: ['x---x--xx-----..', 'x-----------....'],
    broad: ['x-------x-----x-', 'x-----x-x---x---', 'x-------x--xx---'],
  },
  winding: {
    calls: ['x---xxx-x---x-x-', 'x-xxx---x-xxx---', 'x-----xxx-x-x---', 'x--xx-x-x---xxx-'],
    replies: ['x-xxx---x-----..', 'x---xxx-------..', 'x-x-x-xxx-----..'],
    cadences: ['xxx-x-------....', 'x-----------....'],
    broad: ['x-------x-xxx---', 'x-----x-----x---', 'x---------xxx---'],
  },
  waltzing: {
    calls: ['x-----x-x---', 'x---x-x-x---', 'x-x-x---x---', 'x---x---x-x-'],
    replies: ['x-------x-..', 'x---x-----..', 'x-x-x-----..'],
    cadences: ['x-------....', 'x---------..'],
    broad: ['x-------x---', 'x-------x-x-'],
  },
} satisfies Record<string, Phrasing>;

export interface Beat {
  step: number;
  length: number;
  symbol: string;
}

/** Any character but `-` and `.` starts a note. */
export function readRhythm(pattern: string): Beat[] {
  return Array.from(pattern.matchAll(/[^.-]-*/g), ({ index, 0: held }) => ({
    step: index,
    length: held.length,
    symbol: held.charAt(0),
  }));
}
