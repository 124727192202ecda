import { stamp } from '../../scenery/paint/brushes.ts';
import type { Canvas } from '../../scenery/paint/canvas.ts';
import { INK } from '../../scenery/paint/inks.ts';
import { choose, mottle } from '../../scenery/paint/noise.ts';
import type { Homestead } from '../homesteads.ts';
import { inlay } from '../inlay.ts';
import { PIXEL } from './fields.ts';
import { GREENERY, surfaceOf, WATER } from './surfaces.ts';

export const LILY_PADS = ['..5555.. .566554. 55554... 4554444. a344443a .aaaaaa.', '.565. 55.44 a443a .aaa.'] as const;
const REEDS = '...C..... ...B...C. .C.B...B. .B.4...B. .B.4.5.4. .4.4.4.4. 54.3.4.3. .3435343. .d33d33d. ..ddddd..';
const BOULDER = '..1111.. .166541. 15554431 14443321 h122221h .hhhhhh.';
export const WAVES = ['66..66 ..66..', '.666. 6...6', '5555', '666..5', '555... ..5555'] as const;

/** A shelf of ice along every shore. */
export function freeze({ inks, width, bottom }: Canvas, offshore: Uint8Array): void {
  for (let y = 0; y < bottom; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      const out = offshore[index] ?? 0;
      if (out === 0 || out > 13 * PIXEL || surfaceOf(inks[index] ?? 0) !== WATER) continue;
      const beyond = out / PIXEL - 7 - Math.round(mottle(x, y) * 2) * 1.5;
      if (beyond < 0) inks[index] = WATER + (beyond > -1.2 || (x + y * 2) % 29 < 2 ? 7 : 6);
      else if (beyond < 1.2) inks[index] = WATER + 3;
    }
  }
}

function billow(canvas: Canvas, x: number, y: number, radius: number): void {
  canvas.oval(x, y, radius, radius * 0.7, (px, py, under) => {
    if (px < 0 || px >= canvas.width || surfaceOf(under) !== WATER) return under;
    const away = ((px - x) / radius + 0.2) ** 2 + ((py - y) / (radius * 0.7) + 0.45) ** 2;
    return WATER + (away < 0.42 ? 7 : away < 0.95 ? 6 : away < 1.5 ? 5 : 4);
  });
}

/** Paints one thing on the water, `out` pixels from the shore. `lush` waters grow plants. */
export function float(
  canvas: Canvas,
  x: number,
  y: number,
  { out, luck, lush }: { out: number; luck: number; lush: boolean },
  liquid: Homestead['liquid'],
): void {
  const { season } = canvas;
  const shape = luck * 997;
  if (liquid === 'cloud') {
    if (lush || out < 12) billow(canvas, x, y, 7 + luck * 7);
  } else if (liquid === 'fresh' && lush && out > 2 && out < 7 && luck < 0.6) {
    inlay(canvas, x, y, [season === 'spring' || season === 'summer' ? GREENERY : INK.gold, WATER, INK.bark + 1], REEDS);
  } else if (liquid === 'fresh' && lush && out > 7 && out < 22 && luck < 0.45 && season !== 'winter') {
    inlay(canvas, x, y + 3, [GREENERY, WATER + 2], choose(LILY_PADS, shape));
    if (luck < 0.14 && season !== 'autumn') inlay(canvas, x, y, [INK.pink, INK.gold], '.7.7. 67g76 .565.');
  } else if (out > 7 && out < 16 && luck > 0.965) {
    inlay(canvas, x, y + 3, [INK.rock, WATER], BOULDER);
  } else if (out > 13 && luck > 0.68) {
    if (liquid === 'thick' && luck > 0.88) stamp(canvas, x, y, WATER, '.66. 6745 6445 .22.');
    else if (season === 'winter' && liquid !== 'thick' && luck > 0.95)
      stamp(canvas, x, y, WATER, '..7777.. 77777777 67777766 .266662.');
    else stamp(canvas, x, y, WATER, choose(WAVES, shape));
  }
}
