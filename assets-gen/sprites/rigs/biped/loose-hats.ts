import type { HATS } from '../../types.ts';
import { CELL, type Part } from './part.ts';
import * as hats from './parts/hats.ts';

/** Lowers a hat from the biped's head, where its brim ends above the row `brim`, to the ground. */
function takenOff(hat: Part, brim: number): string {
  return `<g transform="translate(0 ${32 - brim * CELL})">${hat('side')}</g>`;
}

/** Hats for anything with a head 16 units wide, the middle of the brim at (16, 32). */
export const HAT_SVGS: Record<(typeof HATS)[number], string> = {
  crown: takenOff(hats.crown('gold'), 4),
  'top-hat': takenOff(hats.topHat('black', 'red'), 6),
  cap: takenOff(hats.cap('blue', 'gold'), 6),
  'wizard-hat': takenOff(hats.pointedHat('purple', 'navy', 'gold'), 6),
  'straw-hat': takenOff(hats.strawHat('straw', 'red'), 6),
  'party-hat': takenOff(hats.partyHat('rose', 'sky', 'gold'), 4),
  'pirate-hat': takenOff(hats.pirateHat('black', 'gold'), 6),
  'santa-hat': takenOff(hats.floppyHat('red', 'white', 'white'), 6),
  'cowboy-hat': takenOff(hats.cowboyHat('brown', 'cream'), 6),
  helmet: takenOff(hats.hornedHelmet('silver', 'amber'), 6),
  bow: takenOff(hats.bigBow('rose', 'pink'), 6),
};
