import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import { STAND_INS } from '../theme/stand-ins.ts';
import type { Mention } from './clause.ts';
import { categoryOf, isLively, isRoyal } from './nouns.ts';
import type { NounPhrase } from './phrases.ts';
import type { Reading } from './reading.ts';
import { hasFrame, is, quote, thingOf } from './term.ts';

/** Verbs for winning a fight, not only for having one. */
export const CONQUERS =
  /^(defeat|beat|slay|vanquish|conquer|wipe out|take down|bring down|đánh bại|đánh thắng|chiến thắng|hạ gục|tiêu diệt|quét sạch|diệt sạch)$/;
const EACH_LEVEL = /^\W*(\S+ ){0,4}(every|each|per|mỗi) (level|stage|world|màn)/i;

/** One foe "at the end" is a boss. So is one monster that is merely there, but a princess is not. */
export function isBossLike({ phrase, slot, claim }: Mention): boolean {
  const id = thingOf(phrase.head);
  if (phrase.plural || phrase.negated || is(phrase.head, 'part')) return false;
  if (slot === 'enemy') return true;
  if (!isLively(id) || slot === 'friend' || claim > 0) return false;
  if (phrase.words.some((word) => /^(friendly|kind|gentle|nice|good)$/.test(word.phrase))) return isMighty(phrase);
  if (slot === 'goal') return isMighty(phrase) || id === 'dragon';
  return slot === 'threat' || isMighty(phrase) || categoryOf(id) === 'monster' || id === 'dragon';
}

/** With no boss named, the one foe who must be beaten is it: "defeat the witch", "fights a giant crab". */
export function promoteLoneFoe(mentions: readonly Mention[]): void {
  if (
    mentions.some(
      ({ slot, phrase }) => (slot === 'boss' || phrase.part === 'boss') && (phrase.negated || !is(phrase.head, 'part')),
    )
  )
    return;
  const chief = mentions.findLast(({ phrase, slot, objectOf }) => {
    const isOne = !phrase.plural && !phrase.negated && !is(phrase.head, 'part');
    if (!isOne || slot !== 'enemy' || !hasFrame(objectOf, 'fight')) return false;
    // A bare Vietnamese noun may be many, unless it is the only one who is "đánh bại".
    const isSingled =
      phrase.determiners.length > 0 || phrase.givenName !== undefined || objectOf?.phrase === 'đánh bại';
    return phrase.outfit !== undefined && isMighty(phrase)
      ? true
      : isSingled && (isMighty(phrase) || CONQUERS.test(objectOf?.phrase ?? ''));
  });
  if (chief) chief.slot = 'boss';
}

/** Whether a boss was asked for or refused by the bare word. A named one replaces this. */
export function unnamedBoss(mentions: readonly Mention[], { text, notebook }: Reading): Pick<PlatformerBrief, 'boss'> {
  const said = mentions.map(({ phrase }) => phrase).filter((phrase) => phrase.part === 'boss');
  for (const phrase of said.filter(({ negated }) => !negated)) {
    const isMany =
      phrase.plural ||
      EACH_LEVEL.test(text.slice(phrase.end)) ||
      /(every|each|mỗi) (level|stage|màn)( \S+){0,3} $/i.test(text.slice(Math.max(0, phrase.start - 40), phrase.start));
    if (isMany) notebook.oneBoss(quote(text, phrase.determiners.find((term) => is(term, 'number')) ?? phrase, phrase));
  }
  const last = said.findLast(({ head }) => is(head, 'part'));
  const isPictured = mentions.some(({ slot, phrase }) => slot === 'boss' && !is(phrase.head, 'part'));
  if (last?.givenName && !isPictured)
    return { boss: { art: { id: STAND_INS.boss[0] }, name: notebook.shorten(last.givenName, MAX_NAME_LENGTH) } };
  return last ? { boss: !last.negated } : {};
}

function isMighty({ words }: NounPhrase): boolean {
  return words.some(
    (word) =>
      (word.sense.is === 'modifier' && word.sense.art.build === 'giant') ||
      (word.sense.is === 'temper' && word.sense.part === 'enemy') ||
      (words.length > 1 && isRoyal(thingOf(word))),
  );
}
