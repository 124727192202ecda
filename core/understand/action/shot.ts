import type { Wish } from '../../schema/brief-base.ts';
import { wishOf } from '../../theme/cast.ts';
import type { Mention } from '../clause.ts';
import { categoryOf, isHarmful, isLively } from '../nouns.ts';
import type { Reading } from '../reading.ts';
import type { Roles } from '../roles.ts';
import type { Bilingual } from '../sense.ts';
import { isOwned } from '../slots.ts';
import { hasFrame, is, quote, type Term, thingOf } from '../term.ts';
import { wishFor } from '../wish.ts';

const SHOT: Bilingual = { en: 'kind of shot', vi: 'loại đạn' };
/** Verbs whose object is what flies, where that of "shoot" is mostly what is hit. */
export const THROWS: RegExp =
  /^(throw|spit|hurl|fling|lob|toss|fires?|firing|launch|sling|ném|phun|phóng|nã|quăng|bắn ra)$/;
const MISSILES =
  /^(arrow|fireball|flame|lightning|sparkle|cannonball|snowball|bubble|boomerang|shuriken|rainbow|heart)$/;
/** The usual shot is as good a picture of these as any. */
const PLAIN_SHOTS =
  /^(bullet|laser|beam|missile|torpedo|plasma|magic|spell|shot|ammo|projectile|bolt|ray|pellet|stinger|energy|đạn|tia|phép|ngư lôi)(e?s)?$/i;
/** Verbs that are listed together with what they fire. */
const IN_THE_VERB: readonly (readonly [RegExp, string])[] = [
  [/( fire|fireballs?| lửa| lua)$/i, 'fireball'],
  [/ (arrows?|cung|tên)$/i, 'arrow'],
  [/ lightning$/i, 'lightning'],
];

/** What the hero fires, and the mentions that are spent on saying so. */
export function readShot(
  terms: readonly Term[],
  { mentions, foesTerms }: Roles,
  reading: Reading,
): { shot?: Wish; spent: Mention[] } {
  const isOwn = (verb: Term | undefined): boolean => verb !== undefined && !verb.negated && !foesTerms.has(verb);
  const fired = mentions.filter(
    (mention) => isOwn(mention.objectOf) && !mention.phrase.negated && isFired(mention, mentions),
  );
  // "Shoots lasers from his eyes" tells only where they come from.
  const sources = mentions.filter(
    ({ lead, objectOf, phrase }) => isShooting(objectOf) && is(lead, 'from') && isOwned(phrase),
  );
  const spent = [...fired, ...sources];
  const [named, ...others] = fired.filter(
    ({ phrase: { head } }) => !PLAIN_SHOTS.test(head.text) && !PLAIN_SHOTS.test(head.phrase),
  );
  for (const { phrase } of others) reading.notebook.onlyOne(quote(reading.text, phrase), SHOT);
  if (named?.phrase.words.some((word) => is(word, 'thing'))) {
    const { art, name } = wishFor({ ...named.phrase, count: undefined }, 'pickup', new Set(), reading);
    return { shot: { art, name }, spent };
  }
  if (named) reading.notebook.leftOut(quote(reading.text, named.phrase));
  const verbs = terms.filter((term) => isShooting(term) && isOwn(term));
  const id = verbs.map(({ phrase }) => shotInWords(phrase)).find(Boolean);
  return { shot: id ? wishOf(id, reading.language) : undefined, spent };
}

/** The picture of what a phrase such as "breathes fire" says is fired. */
export function shotInWords(phrase: string): string | undefined {
  return IN_THE_VERB.find(([ending]) => ending.test(phrase))?.[1];
}

function isShooting(verb: Term | undefined): boolean {
  return verb?.implies?.is === 'ability' && verb.implies.ability === 'shoot' && is(verb, 'verb');
}

function isFired(mention: Mention, mentions: readonly Mention[]): boolean {
  const { phrase, slot, lead, objectOf: verb } = mention;
  const id = thingOf(phrase.head);
  if (!hasFrame(verb, 'fight') || is(phrase.head, 'part')) return false;
  if (slot === 'ammunition') return isShooting(verb);
  const isPlain = PLAIN_SHOTS.test(phrase.head.text);
  const isMissile = isPlain || MISSILES.test(id ?? '');
  // "Blasts ghosts with cupcakes", but not "with a frying pan" or "with power-ups".
  if (/^(with|using|bằng)$/.test(lead?.phrase ?? '') && slot !== 'enemy')
    return isMissile || (!isLively(id) && categoryOf(id) === 'food' && (phrase.plural || lead?.phrase === 'bằng'));
  if (!isShooting(verb) || lead !== verb || / (at|down|hạ)$/.test(verb?.phrase ?? '')) return false;
  if (isMissile || (THROWS.test(verb?.phrase ?? '') && !isLively(id))) return true;
  // "Shoots cupcakes to beat the knights": somebody else is fought.
  const isFought = (other: Mention): boolean =>
    other.slot === 'enemy' && other.objectOf !== verb && isLively(thingOf(other.phrase.head));
  return id !== undefined && !isLively(id) && !isHarmful(id) && mentions.some(isFought);
}
