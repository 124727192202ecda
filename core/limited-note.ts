import type { Language, Note } from './schema/vocabulary.ts';

/** Tells the maker that a number did not fit the assembled game. */
export function limitedNote(language: Language, about: string, wanted: number, given: number): Note {
  const message = {
    en: `${about}: ${wanted} does not fit this game, so it is ${given}.`,
    vi: `${about}: ${wanted} không vừa với trò chơi này, nên mình dùng ${given}.`,
  }[language];
  return { code: 'limited', about, message };
}
