import { englishForms } from './forms.ts';
import { once } from './once.ts';
import { bare } from './tokens.ts';
import { BODY_WORDS, SMALL_TALK } from './words/small-talk.ts';

const ONSET = /^(ngh?|[cgknpt]h|tr|gi|qu|[^aeiouy]?)/;

const wordsIn = once((list): Set<string> => new Set(list.split(/\s+/)));
const bareWordsIn = once((list): Set<string> => new Set([...wordsIn(list), ...wordsIn(bare(list))]));

/** Whether words that the lexicon lacks are all of the sort that asks for nothing. */
export function isSmallTalk(text: string, tongue: 'en' | 'vi'): boolean {
  const lists = [SMALL_TALK[tongue], BODY_WORDS[tongue]].map(bareWordsIn);
  const isListed = (key: string): boolean => lists.some((list) => list.has(key));
  const typed = text.toLowerCase().replace(/['’]/g, '');
  return tongue === 'en' ? englishForms(typed).some(({ key }) => isListed(key)) : typed.split(' ').every(isListed);
}

export function isSmallTalkAsTyped(syllable: string): boolean {
  return wordsIn(SMALL_TALK.vi).has(syllable);
}

export function isPartOfBody(text: string, tongue: 'en' | 'vi'): boolean {
  const listed = wordsIn(BODY_WORDS[tongue]);
  const typed = text.toLowerCase();
  return listed.has(typed) || listed.has(typed.replace(/s$/, ''));
}

/** Vietnamese makes its vivid adjectives and adverbs from two syllables that chime: cheo leo, lông lốc. */
export function isChiming(text: string): boolean {
  const sounds = bare(text.toLowerCase())
    .split(' ')
    .map((syllable) => syllable.split(ONSET).slice(-2));
  return sounds.some(([onset, rhyme], index) => {
    const [nextOnset, nextRhyme] = sounds[index + 1] ?? [];
    return onset === nextOnset || rhyme === nextRhyme;
  });
}
