import type { Sheet } from './sheet.ts';

const GRAVE = '\u0300';
const ACUTE = '\u0301';
const CIRCUMFLEX = '\u0302';
const TILDE = '\u0303';
const MACRON = '\u0304';
const BREVE = '\u0306';
const DOT = '\u0307';
const DIAERESIS = '\u0308';
const HOOK = '\u0309';
const RING = '\u030a';
const DOUBLE_ACUTE = '\u030b';
const CARON = '\u030c';
const HORN = '\u031b';
const DOT_BELOW = '\u0323';
const COMMA_BELOW = '\u0326';
const CEDILLA = '\u0327';
const OGONEK = '\u0328';

const TONES = [GRAVE, ACUTE, HOOK, TILDE];

/** Centred one pixel above the letter. Vietnamese pairs are drawn whole, since stacking them would be too tall. */
export const MARKS_ABOVE: Sheet[] = [
  {
    characters: [GRAVE, ACUTE, HOOK, TILDE, CIRCUMFLEX, BREVE, CARON, MACRON, DOT, DIAERESIS, RING, DOUBLE_ACUTE],
    top: 0,
    art: `
      .... .... ###. ...... ...... ...... ...... .... .. ...... .##. ......
      ##.. ..## ..## .##.## ..##.. #....# ##..## .... .. ...... #..# .##.##
      .##. .##. .##. ##.##. ##..## .####. ..##.. #### ## ##..## .##. ##.##.`,
  },
  {
    characters: TONES.map((tone) => CIRCUMFLEX + tone),
    top: 0,
    art: `
      .##... ...##. ...###. .##.##
      ..##.. ..##.. .....## ##.##.
      ...... ...... ....##. ......
      ..##.. ..##.. ..##... ..##..
      ##..## ##..## ##..##. ##..##`,
  },
  {
    characters: TONES.map((tone) => BREVE + tone),
    top: 0,
    art: `
      ...... ...... .###.. .##.##
      .##... ...##. ...##. ##.##.
      ..##.. ..##.. ..##.. ......
      #....# #....# #....# #....#
      .####. .####. .####. .####.`,
  },
];

/** Centred under the letter. */
export const MARKS_BELOW: Sheet[] = [
  {
    characters: [DOT_BELOW, COMMA_BELOW, CEDILLA, OGONEK],
    top: 0,
    art: `
      .. .... ..## ...##.
      ## .##. ###. ....##
      ## ##.. .... ......`,
  },
];

/** Joined to the letter's top right corner. */
export const MARKS_BESIDE: Sheet[] = [
  {
    characters: [HORN],
    top: -2,
    art: `
      .##
      .##
      ##.`,
  },
];
