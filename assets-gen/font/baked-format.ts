/**
 * One record for each code point below `LETTER_COUNT`: a flag that the letter exists, its advance, the left edge and
 * the top of its cell (a signed byte each), then 16 rows of 16 bits, leftmost pixel lowest.
 */
export const LETTERS_FILE = 'letters.bin';
export const LETTER_COUNT = 0x10000;
export const LETTER_CELL = 16;
export const LETTER_HEADER_BYTES = 4;
export const LETTER_BYTES = LETTER_HEADER_BYTES + LETTER_CELL * 2;

/** Square RGBA pictures, in the order of the emoji listed in `EMOJI_INDEX_FILE`. */
export const EMOJI_FILE = 'emoji.bin';
export const EMOJI_INDEX_FILE = 'emoji.json';
export const EMOJI_SIZE = 12;
export const EMOJI_BYTES = EMOJI_SIZE * EMOJI_SIZE * 4;
