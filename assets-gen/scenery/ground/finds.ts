import { stamp } from '../paint/brushes.ts';
import type { Canvas } from '../paint/canvas.ts';
import { INK, type Ink } from '../paint/inks.ts';

function find(ramp: Ink, picture: string): (canvas: Canvas) => void {
  return (canvas) => stamp(canvas, 8, 13, ramp, picture);
}

export const BONE = find(INK.stone, '.66......66. 65556666555. .4555555554. 6554444445.. .44......44.');
export const FOSSIL = find(INK.stone, '..56665.. .6534356. 653566356 635335636 535653535 .53333554 ..4555.44');
export const FISH_BONES = find(INK.stone, '....6.6..66.. 66..5.5.6556. .565555555256 55..4.4.5555. ....4.4..44..');
export const SKULL = find(INK.stone, '.66665. 6666555 6116115 6115114 .65154. .5.5.4.');
export const POT = find(INK.brick, '.666554. ..4332.. .655443. 65262632 6554433. .54432.. ..332...');
export const WORM = find(INK.pink, '.44.....44 4..4...4.. 3...343...');
export const SHELL = find(INK.pink, '..565.. .64646. 6464645 .54543. ..333..');
export const GRATE = find(INK.metal, '5555555554 5010101013 5040404043 5040404043 5040404043 5030303033 4333333332');
export const MOUSE_HOLE = find(INK.gold, '..0000.. .000000. 00000000 00700700 00000000 00000000 00000000');

export function ore(ramp: Ink): (canvas: Canvas) => void {
  return find(ramp, '.....64... .64..532.. 6532..2... .32....64. ....5..32. ....3.....');
}
