import type { Paint } from '../paints.ts';
import { face, front, type Part, shape, side } from '../part.ts';

export type Gaze = 'open' | 'shut' | 'wince' | 'out';
export type Eyes = Record<Gaze, Part>;

/** Eyes that are `open` as given, and otherwise drawn as lines in `paint` about the row `top`. */
export function eyesOf(open: Part, paint: Paint = 'ink', top = 8): Eyes {
  return {
    open,
    shut: shape(face(top + 1, '11..'))(paint),
    wince: shape(face(top - 1, '1... 1.. 1...'))(paint),
    out: shape(front(top - 1, '1.1. 1.. 1.1.'), side(top - 1, '1.1..1.1 .1....1 1.1..1.1', 9))(paint),
  };
}

export const DOT_EYES = eyesOf(shape(face(8, '1..*2'))('ink'));

const withWhites = shape(front(8, '21..*2'), side(8, '21..21*2', 10));

export const BRIGHT_EYES = eyesOf(withWhites('ink', 'white'));

export function colouredEyes(pupil: Paint, white: Paint): Eyes {
  return eyesOf(withWhites(pupil, white));
}

export function glowingEyes(paint: Paint): Eyes {
  return eyesOf(shape(face(7, '11..*2'))(paint), paint, 7);
}

export const SOCKETS = eyesOf(shape(face(6, 'kkk. krk. kkk.'))(), 'ink', 7);
export const ALIEN_EYES = eyesOf(shape(face(6, 'kk... kwk.. kkkk. kkk.'))());
export const ODD_EYES = eyesOf(shape(face(7, 'www www.. www', 8), face(8, '.k...wk .....ww', 9))());
