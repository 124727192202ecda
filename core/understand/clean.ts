import { stripVTControlCharacters } from 'node:util';
import { PlayseedError } from '../errors.ts';
import { MAX_SENTENCE_LENGTH } from '../schema/vocabulary.ts';
import { EMOJI } from './tokens.ts';

/** No honest spelling of a character takes more code units than this, so longer texts are refused unread. */
const UNITS_PER_CHARACTER = 8;
/** Emoji and signs such as ™ would be spelt out by normalising, so they stay. */
const STYLED = /[[\p{L}\p{N}\p{So}\uFF01-\uFF5E]--[\p{ASCII}\p{Extended_Pictographic}]]+/gv;
/** An emoji is matched whole, so that the invisible joiners inside it are kept. */
const INVISIBLE = new RegExp(
  String.raw`(${EMOJI}|\uFE0F\u20E3)|[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]`,
  'gv',
);
const LINE_BREAKS = /[\s\u0085]+/g;

/** The text as the maker would have typed it on a plain keyboard, on one line. Refuses what cannot be read. */
export function cleanText(text: string): string {
  if (text.length > MAX_SENTENCE_LENGTH * UNITS_PER_CHARACTER) throw tooLong();
  const clean = stripVTControlCharacters(text)
    .replaceAll('\uFEFF', '')
    .replace(LINE_BREAKS, ' ')
    .replace(STYLED, (letters) => letters.normalize('NFKC'))
    .replace(INVISIBLE, '$1')
    .normalize('NFC')
    .replace(/ +/g, ' ')
    .trim();
  if (clean === '') {
    throw new PlayseedError(
      'empty-sentence',
      'The sentence is empty. Describe a game, such as "a fox collects apples".',
    );
  }
  if ([...clean].length > MAX_SENTENCE_LENGTH) throw tooLong();
  return clean;
}

export function straightenQuotes(text: string): string {
  return text.replace(/[‘’‚‛ʼ]/g, "'").replace(/[“”„‟]/g, '"');
}

function tooLong(): PlayseedError {
  const limit = MAX_SENTENCE_LENGTH.toLocaleString('en');
  return new PlayseedError('sentence-too-long', `The sentence is too long. Keep it to ${limit} characters or fewer.`);
}

/** A title keeps the quotes that it was typed with. */
export function straightenOutside(text: string, title: string | undefined): string {
  return title === undefined ? straightenQuotes(text) : text.split(title).map(straightenQuotes).join(title);
}
