export const YARD = { columns: 30, rows: 18 };

/**
 * Plans of the farmyard, each used as drawn or mirrored. A letter is the cell that a thing stands on: H house door,
 * B bin, S stall, W workbench, T trough, L lamp, V visitor, C scarecrow, o sprinkler, f fish, a animal, @ farmer.
 * W and T are two cells wide, and reach to the east.
 */
export const YARDS: readonly (readonly string[])[] = [
  [
    '..............................',
    '.....................+++++++++',
    '.....................+..T....+',
    '......H...B...S......+a.a.a.a+',
    '...L..:...:...:..W...+.a.a.a.+',
    '..::::@:::::::::::::::..a.a.a+',
    '......:....L..V....:.+a.a.a.a+',
    'xxxxxx:xxxxxx......:.+++++++++',
    'x,,,,,:,,,,,x......:..........',
    'x,,o,,:,,o,,x......:..........',
    'x,,,,,:,,,,,x.....L:..........',
    '::::::C:::::::::::::..........',
    'x,,,,,:,,,,,x......:..........',
    'x,,o,,:,,o,,x....~~=~~~.......',
    'x,,,,,:,,,,,x...~~~=~f~~......',
    'xxxxxx:xxxxxx...~f~~~~~f~.....',
    '.................~~f~f~~......',
    '...................~~~........',
  ],
  [
    '......................~~~~....',
    '....................~~~~f~~~..',
    '...................~~f~~~~f~~.',
    '....S...B....H.....~~~f~=~~f~.',
    '.V..:...:....:..L...~~~~=~~~..',
    '..:::::::::::@....W.....:.....',
    '......L...:..::::::::::::.....',
    '..........:..xxxxxx:xxxxxx....',
    '+++++++++.:..x,,,,,:,,,,,x....',
    '+..T....+.:..x,,o,,:,,o,,x....',
    '+a.a.a.a+.:L.x,,,,,:,,,,,x....',
    '+.a.a.a.:::::::::::C::::::....',
    '+a.a.a.a+....x,,,,,:,,,,,x....',
    '+.a.a.a.+....x,,o,,:,,o,,x....',
    '+++++++++....x,,,,,:,,,,,x....',
    '.............xxxxxx:xxxxxx....',
    '..............................',
    '..............................',
  ],
];

/** The ground under each letter that does not stand on grass. */
export const GROUND_UNDER: Record<string, string> = { '@': ':', C: ':', f: '~', a: '"' };

/** Inside the house: D is the way out and Z the foot of the bed. */
export const ROOM: readonly string[] = [
  '##########',
  '##########',
  '##########',
  '#________#',
  '#______Z_#',
  '#________#',
  '#________#',
  '####D#####',
];
