import { HOSTILE, termOf } from '../../../understand/clause.ts';
import { categoryOf } from '../../../understand/nouns.ts';
import { isDefinite, isEmoji } from '../../../understand/phrases.ts';
import type { Tongue } from '../../../understand/sense.ts';
import { isOwned } from '../../../understand/slots.ts';
import { BREAKS, hasFrame, is, thingOf } from '../../../understand/term.ts';
import type { FarmRole } from '../theme.ts';
import type { Placed } from './company.ts';
import { isFarming, isGround } from './farming.ts';
import { FIXTURES, FORAGERS, isCreature, isFish, isProduce, LIVESTOCK, VERMIN } from './species.ts';

const TAME = /^(pet|friendly|tame|cute|kind|nice|gentle|hiền|dễ thương|đáng yêu|cưng)$/;
const SHUT_OUT = /^\s*(away|out|off|from|at bay)\b/i;
const TACKED_ON = /([.!;]|, (có|co|there are|theres|there's)|\b(but|nhưng|nhung|mà|ma)( có| co| there are)?) $/i;
const SWARM = /^(lũ|bọn|tụi|đám|nhiều)$/;
const YIELDS = /^(lay|give|make|đẻ|cho|lấy)$/;

export interface Circumstances {
  text: string;
  tongue: Tongue;
  isPeaceful: boolean;
  hasCrops: boolean;
  /** Vietnamese without diacritics, where many a short word is spelt like a fruit or an animal. */
  isAmbiguous: boolean;
}

/** A role, and whether the sentence gives it. Otherwise it follows from what the thing is. */
export interface Casting {
  role: FarmRole;
  isSaid: boolean;
}

export function castingOf(placed: Placed, circumstances: Circumstances): Casting | undefined {
  const { id, phrase, governor, isDirect, listed } = placed;
  const isShort =
    circumstances.isAmbiguous &&
    !phrase.head.text.includes(' ') &&
    !isEmoji(phrase.head) &&
    phrase.determiners.length === 0;
  const isIntroduced =
    (governor?.implies?.is === 'farming' || is(governor, 'with') || hasFrame(governor, 'avoid', 'fight', 'suffer')) &&
    (isDirect || listed.every(({ head }) => is(head, 'thing')));
  if (isShort && !isIntroduced && !isRaiding(placed)) return undefined;
  if (id === '') return castUnlisted(placed);
  return isCreature(id) ? castCreature(placed, circumstances) : castThing(placed);
}

function castUnlisted(placed: Placed): Casting | undefined {
  const { phrase, governor, isDirect, next, deeds, namesGround, mention } = placed;
  const endsItem =
    next === undefined || is(termOf(next), ...BREAKS, 'and', 'in', 'with') || isFarming(next, 'grow', 'keep');
  const isItem = isDirect || (endsItem && deeds.length === 0 && (is(mention.lead, 'and') || phrase.plural));
  if ((phrase.head.talk && !isDirect) || namesGround || !isItem) return undefined;
  if (isFarming(governor, 'grow')) return { role: 'crop', isSaid: true };
  if (isFarming(governor, 'keep') && (phrase.plural || (isDirect && /^nuôi/.test(governor?.phrase ?? ''))))
    return { role: 'animal', isSaid: true };
  return undefined;
}

/** Anything can be grown. What is only named is a crop if real farms grow it. */
function castThing({ id, phrase, governor, isDirect, namesGround, mention }: Placed): Casting | undefined {
  const isGrown =
    namesGround ||
    phrase.part === 'crop' ||
    mention.slot === 'crop' ||
    (isFarming(governor, 'grow') && (isDirect || !FIXTURES.has(id)));
  if (isGrown) return namesGround && id === 'egg' ? undefined : { role: 'crop', isSaid: true };
  if (phrase.part === 'enemy' || (mention.slot === 'enemy' && phrase.plural && !isProduce(id)))
    return { role: 'enemy', isSaid: true };
  const isPicked = isFarming(governor, 'keep') || /^(harvest|thu hoạch)$/.test(governor?.phrase ?? '');
  if (FIXTURES.has(id)) return undefined;
  return isProduce(id) || (isPicked && isDirect) ? { role: 'crop', isSaid: isPicked } : undefined;
}

function castCreature(placed: Placed, { text, tongue, isPeaceful, hasCrops }: Circumstances): Casting | undefined {
  const { id, phrase, governor, isDirect, listed, deeds, namesGround, mention } = placed;
  const said = (role: FarmRole): Casting => ({ role, isSaid: true });
  if (isCrawling(placed)) return undefined;
  if (LIVESTOCK.has(id)) return said('animal');
  if (phrase.part === 'boss' && !isFish(id)) return said('enemy');
  if (mention.slot === 'crop' || mention.slot === 'animal') return said(mention.slot);
  const isShutOut = SHUT_OUT.test(text.slice(phrase.end, phrase.end + 10)) && isFarming(governor, 'keep');
  const isHostile = isShutOut || isRaiding(placed) || (isFought(placed) && !(isPeaceful && hasFrame(deeds[0], 'be')));
  const isInList = !isHostile && deeds.length === 0 && !(VERMIN.has(id) && is(mention.lead, 'comma'));
  if (
    isFarming(governor, 'grow') &&
    (isDirect || (isInList && listed.every(({ head }) => !isProduce(thingOf(head) ?? ''))))
  )
    return said('crop');
  const isKept =
    namesGround ||
    phrase.part === 'animal' ||
    (isFarming(governor, 'keep', 'chore') && !isShutOut && (isDirect || isInList));
  // Fish are in the water of every farm.
  if (isFish(id)) return isKept && id !== 'fish' ? said('animal') : undefined;
  if (categoryOf(id) === 'person' && id !== 'thief') return isHostile && !phrase.head.talk ? said('enemy') : undefined;
  if (isKept && !(namesGround && isHostile)) return said('animal');
  if (isHostile) return said('enemy');
  const isException = /^(except|ngoại trừ)$/.test(governor?.phrase ?? '');
  const isTame =
    (isPeaceful && !isException) ||
    isOwned(phrase) ||
    phrase.givenName !== undefined ||
    phrase.words.some((word) => TAME.test(word.phrase));
  if (isTame) return { role: 'animal', isSaid: false };
  if (VERMIN.has(id) || categoryOf(id) === 'monster' || isException) return { role: 'enemy', isSaid: false };
  if (FIXTURES.has(id) || is(governor, 'like')) return undefined;
  // "The rabbits think it's a buffet": wildlife with a clause of its own is up to something.
  const isBusy =
    (placed.hasClause && (phrase.plural || tongue !== 'en' || isDefinite(phrase))) ||
    phrase.determiners.some((word) => SWARM.test(word.phrase)) ||
    deeds.some((deed) => !isFarming(deed, 'grow', 'keep', 'chore') && !hasFrame(deed, 'wish')) ||
    listed.some(({ head }) => VERMIN.has(thingOf(head) ?? ''));
  const isPest = isBusy || isAfterthought(placed, text) || (hasCrops && !isInvited(placed));
  return { role: FORAGERS.has(id) && isPest ? 'enemy' : 'animal', isSaid: false };
}

/** Bò is a cow, but straight after a snail it is "to crawl". */
function isCrawling({ phrase, listed }: Placed): boolean {
  const subject = listed.at(-1);
  return phrase.head.phrase === 'bò' && subject?.end === phrase.start - 1 && VERMIN.has(thingOf(subject.head) ?? '');
}

/** Wildlife beside crops has come to eat them, unless it is asked for or listed with the herds. */
function isInvited({ governor, listed, next, phrase, mention }: Placed): boolean {
  const isAmongHerds = listed.some(({ head }) => LIVESTOCK.has(thingOf(head) ?? ''));
  const isAsked = is(governor, 'with') || hasFrame(governor, 'wish', 'hold');
  const isOne = !phrase.plural && phrase.determiners.some((word) => is(word, 'a'));
  const isRemark = is(mention.lead, 'comma') || (next !== undefined && !is(termOf(next), 'and', 'in', ...BREAKS));
  return isAmongHerds || isOne || phrase.head.talk === true || (isAsked && !isRemark);
}

/** Wildlife that is tacked on alone, as in "trồng chuối, có khỉ". A rabbit is as likely a pet. */
function isAfterthought({ id, phrase, next }: Placed, text: string): boolean {
  const start = (phrase.determiners[0] ?? phrase).start;
  return (
    id !== 'rabbit' &&
    TACKED_ON.test(text.slice(Math.max(0, start - 16), start)) &&
    (next === undefined || is(termOf(next), 'stop'))
  );
}

/** It steals, attacks or eats. */
function isRaiding({ deeds, phrase, id }: Placed): boolean {
  const isWild = VERMIN.has(id) || FORAGERS.has(id) || phrase.plural;
  return (
    phrase.part === 'enemy' ||
    deeds.some(
      (deed) =>
        (hasFrame(deed, ...HOSTILE) && !/^(guard|canh|canh giữ|follow|chase|đuổi)$/.test(deed.phrase)) ||
        (isWild && hasFrame(deed, 'collect') && !deed.implies && !YIELDS.test(deed.phrase)),
    )
  );
}

function isFought({ governor, mention, isDirect }: Placed): boolean {
  if (
    hasFrame(governor, 'fight', 'avoid', 'suffer') ||
    (isDirect && /^(chase|đuổi|catch|bắt|trap)$/.test(governor?.phrase ?? ''))
  )
    return true;
  return (mention.slot === 'enemy' || (mention.slot === 'threat' && is(governor, 'from', 'by'))) && !isGround(governor);
}
