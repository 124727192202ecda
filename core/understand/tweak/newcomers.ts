import { MAX_COUNT, type Wish } from '../../schema/brief-base.ts';
import type { Part } from '../../schema/vocabulary.ts';
import { isHarmful, isLively } from '../nouns.ts';
import { wishFor } from '../wish.ts';
import { has, is, type Word } from './cue.ts';
import { pictureOf } from './nouns.ts';
import type { Talk } from './talk.ts';

export function wishOf(noun: Word, role: Part, talk: Talk): Wish | undefined {
  const taken = new Set(talk.scene.cast.map(({ art }) => art.id));
  return noun.phrase && pictureOf(noun) ? wishFor(noun.phrase, role, taken, talk.reading) : undefined;
}

/** How many of a newcomer are asked for. "Một con sói" is only "a wolf". */
export function countOf(noun: Word, words: readonly Word[], talk: Talk): number | undefined {
  const [figure, lead] = words
    .slice(0, words.indexOf(noun))
    .filter((word) => !is(word, 'the'))
    .reverse();
  // "Swap fish 4 candy."
  if (is(lead, 'noun') && has(words, 'swap')) return undefined;
  if (!is(figure, 'number') || !figure?.value || /^m[oộ]t$/i.test(figure.text)) return undefined;
  return talk.reading.notebook.clamp(talk.quote(words), figure.value, MAX_COUNT);
}

/** The part that a thing would play if nothing else were said. */
export function naturalRole(picture: string | undefined): 'enemy' | 'hazard' | 'pickup' {
  return isLively(picture) ? 'enemy' : isHarmful(picture) ? 'hazard' : 'pickup';
}
