import { hex } from '../../image.ts';
import { block, type Cel, centreOf, colourAt, type Point, paint, stacked, stepOf } from '../cel.ts';
import { INK, luma, WHITE } from '../colours.ts';

export type Mood = 'calm' | 'fierce' | 'dazed';

const TONGUE = hex('#f2588e');
const INKS: Record<string, number> = { k: INK, w: WHITE, r: TONGUE };

/** A map of an eye and of a mouth, for an actor and for a boss. */
const FEATURES: Record<Mood, readonly [small: readonly [string, string], large: readonly [string, string]]> = {
  calm: [
    ['.ww. wwkk wwkk wwkk .ww.', 'k..k .kk.'],
    ['..www.. .wwwww. wwwkkkw wwkkwkk wwkkkkk wwkkkkk wwwkkkw .wwwww. ..www..', 'kkkkkkkk kwwkkwwk .kkrrkk. ..kkkk..'],
  ],
  fierce: [
    ['kk.. wkkk wwkk wwkk .ww.', '.kk. kkkk .rr.'],
    [
      'kk..... kkkk... wwkkkkk wwwkkkk wwkkwkk wwkkkkk wwwkkkw .wwwww. ..www..',
      '.kkkkkk. kwwkkwwk kkkkkkkk kkrrrrkk .kkkkkk.',
    ],
  ],
  dazed: [
    ['.ww. kwkw wkww kwkw .ww.', '.kk. .kk.'],
    ['..www.. .wwwww. wkkwkkw wwkkkww wwwkwww wwkkkww wkkwkkw .wwwww. ..www..', '..kkkk.. .kkkkkk. .kkrrkk. ..kkkk..'],
  ],
};

function stamp(map: string, left: number, top: number): Cel {
  const rows = map.split(' ');
  const bounds = { left, top, right: left + (rows[0]?.length ?? 0), bottom: top + rows.length };
  return paint(bounds, (x, y) => INKS[rows[y - top]?.[x - left] ?? ''] ?? 0);
}

/** The point between the eyes: where a face fits best, a little above and ahead of the middle. */
export function findFace(cel: Cel): Point {
  const step = stepOf(cel);
  const centre = centreOf(cel);
  const wanted = { x: centre.x + step, y: centre.y - 2 * step };
  let best = { ...wanted, score: Number.NEGATIVE_INFINITY };
  for (let y = wanted.y - 6 * step; y <= wanted.y + 6 * step; y += step) {
    for (let x = wanted.x - 5 * step; x <= wanted.x + 5 * step; x += step) {
      let score = (-2 * (Math.abs(x - wanted.x) + Math.abs(y - wanted.y))) / step;
      for (let row = -3; row <= 4; row++) {
        for (let column = -5; column <= 4; column++) if (colourAt(cel, x + column * step, y + row * step)) score++;
      }
      if (score > best.score) best = { x, y, score };
    }
  }
  return { x: best.x, y: best.y };
}

export function withFace(cel: Cel, { x, y }: Point, mood: Mood, step: number): Cel {
  const [eye, mouth] = FEATURES[mood][step === 1 ? 0 : 1];
  const eyeWidth = eye.indexOf(' ');
  const top = y - 2 * step;
  const lips = stamp(mouth, x - 2 * step + 1, top + 5 * step + (step === 1 ? 1 : 0));
  const hasChin = colourAt(cel, lips.left, lips.bottom) && colourAt(cel, lips.right - 1, lips.bottom);
  const eyes = [stamp(eye, x - eyeWidth - step + 1, top), stamp(eye, x + 1, top)];
  return stacked(cel, ...eyes, ...(hasChin ? [lips] : []));
}

/** An emoji's eye comes out as one pixel, which looks blank beside a rig's. */
export function withBolderEyes(cel: Cel, specks: readonly Point[]): Cel {
  const eyes = specks.filter(({ x, y }) => luma(colourAt(cel, x, y)) < 0.2);
  if (eyes.length > 2) return cel;
  const lone = eyes.filter(({ x, y }) => [-1, 1].every((dy) => luma(colourAt(cel, x, y + dy)) > 0.2));
  return stacked(cel, ...lone.map(({ x, y }) => block(INK, x, y, 1, 2)));
}
