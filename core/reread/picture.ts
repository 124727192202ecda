import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Art } from '../schema/vocabulary.ts';
import { gatherEvidence } from '../understand/evidence.ts';
import { lookUp } from '../understand/lookup.ts';
import { thingOf } from '../understand/term.ts';
import { tokenise } from '../understand/tokens.ts';

export interface Picture {
  art: Art;
  /** It shows a relative of what was meant. */
  standIn: boolean;
}

/** The picture for a noun that a model gave in English. */
export function pictureOf(noun: string | undefined): Picture | undefined {
  const words = noun
    ?.match(/[\p{L}\d]+/gu)
    ?.join(' ')
    .toLowerCase();
  if (!words) return undefined;
  const [match, ...rest] = lookUp(words, tokenise(words), 'en');
  // A word such as "key" or "bomb" has other senses, which a whole reading might choose.
  const sense =
    rest.length === 0 && match?.candidates.find(({ sense, guessed }) => sense.is === 'thing' && !guessed)?.sense;
  if (sense && sense.is === 'thing') return { art: { id: sense.id }, standIn: sense.standIn ?? false };
  const hero = gatherEvidence(`you are a ${words}`).nouns.find(({ cast }) => cast?.field === 'hero');
  if (!hero?.cast || hero.phrase.head.guessed || !findThing(thingOf(hero.phrase.head) ?? '')) return undefined;
  return { art: hero.cast.wish.art, standIn: !hero.isSure };
}
