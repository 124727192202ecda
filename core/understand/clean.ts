import { PlayseedError } from '../errors.ts';
import { MAX_SENTENCE_LENGTH } from '../schema/vocabulary.ts';

/** No honest spelling of a character takes more code units than this, so longer texts are refused unread. */
const UNITS_PER_CHARACTER = 8;
const STYLED = /[\p{L}\p{N}\p{So}\uFF01-\uFF5E]/gu;
/** An emoji is matched whole, so that the invisible joiners inside it are kept. */
const INVISIBLE = /(\p{RGI_Emoji})|[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gv;
const LINE_BREAKS = /[\s\u0085]+/g;

/** The text as the maker would have typed it on a plain keyboard, on one line. Refuses what cannot be read. */
export function cleanText(text: string): string {
  if (text.length > MAX_SENTENCE_LENGTH * UNITS_PER_CHARACTER) throw tooLong();
  const clean = text
    .replaceAll('\uFEFF', '')
    .replace(LINE_BREAKS, ' ')
    .replace(/[^ -~]+/g, (run) => run.replace(STYLED, unstyle))
    .replace(/[\d#*]?[^ -~]+/g, (run) => run.replace(INVISIBLE, '$1'))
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

/** Emoji and signs such as ™ would be spelt out by normalising, so they stay. */
function unstyle(character: string): string {
  return /\p{Extended_Pictographic}/u.test(character) ? character : character.normalize('NFKC');
}

function tooLong(): PlayseedError {
  const limit = MAX_SENTENCE_LENGTH.toLocaleString('en');
  return new PlayseedError('sentence-too-long', `The sentence is too long. Keep it to ${limit} characters or fewer.`);
}
