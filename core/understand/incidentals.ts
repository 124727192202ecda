import { CLAIM, type Mention } from './clause.ts';
import { isEnglishWord } from './dictionary.ts';
import { findHero, isLoved } from './hero.ts';
import { categoryOf, isHarmful, isLively } from './nouns.ts';
import type { Reading } from './reading.ts';
import { isOwned } from './slots.ts';
import { hasFrame, is, isDeed, thingOf } from './term.ts';

const BODY = /^(eye|tooth|lips|hand|foot|nose|ear|brain|paw-print)$/;
const HOMES =
  /^(house|cottage|hut|barn|nest|beehive|doghouse|birdhouse|igloo|bed|treehouse|bird-cage|fish-tank|school)$/;
const SHOTS = /^(lightning|fireball|flame|arrow|cannonball|sparkle)$/;
const ENDS_ITEM = /^ ?([,.!?]|$|(và|với|va|voi) )/;
const PASSING = ['open', 'with', 'held', 'setting', 'goal', 'victim', 'aside'];

/** Leaves out the nouns that only tell the story or describe someone. They are neither cast nor noted. */
export function withoutIncidentals(mentions: readonly Mention[], reading: Reading): Mention[] {
  const hero = findHero(
    mentions.filter(({ phrase }) => !phrase.head.talk && !phrase.negated && is(phrase.head, 'thing')),
  );
  const hasHero =
    hero !== undefined && (hero.claim >= CLAIM.acts || (isLively(thingOf(hero.phrase.head)) && !hero.phrase.plural));
  const hasCreature = mentions.some(
    ({ phrase }) => isLively(thingOf(phrase.head)) && categoryOf(thingOf(phrase.head)) !== 'person',
  );
  return mentions.filter((mention, index) => {
    const { head, negated, givenName } = mention.phrase;
    if (negated || is(head, 'part')) return true;
    if (isAnothersGear(mention, mentions[index - 1], hero)) return false;
    if (!head.talk) return is(head, 'thing') ? !isDetail(mention) : isSomething(mention, mentions[index + 1], reading);
    if (is(head, 'unknown')) return isLoved(mention) && !hasHero && !hasCreature;
    return !hasHero || isLoved(mention) || (givenName !== undefined && thingOf(head) === thingOf(hero.phrase.head));
  });
}

/** What a foe carries only describes them. */
function isAnothersGear({ slot }: Mention, holder: Mention | undefined, hero: Mention | undefined): boolean {
  return (
    slot === 'held' &&
    hero !== undefined &&
    holder !== hero &&
    isLively(thingOf(holder?.phrase.head)) &&
    (holder?.phrase.start ?? 0) > hero.phrase.start
  );
}

/** A part of the body, a home, something underfoot, or what a weapon fires. */
function isDetail({ phrase, slot, claim, lead, objectOf }: Mention): boolean {
  const id = thingOf(phrase.head) ?? '';
  if (SHOTS.test(id) && lead === objectOf && lead?.implies?.is === 'ability' && lead.implies.ability === 'shoot')
    return true;
  if (!PASSING.includes(slot)) return false;
  if (BODY.test(id))
    return !(slot === 'open' && (claim >= CLAIM.described || phrase.start < 12)) && !(phrase.plural && !lead);
  if (claim > 0) return false;
  if (HOMES.test(id))
    return slot === 'goal' || isOwned(phrase) || is(lead, 'from') || (id === 'bed' && phrase.determiners.length === 0);
  if (slot !== 'setting' && slot !== 'goal') return false;
  if (slot === 'goal')
    return categoryOf(id) === 'plant' && is(lead, 'to') && phrase.determiners.length === 0 && !phrase.plural;
  // With no "in" or "on", it is where they go, or half of an idiom.
  const isMet =
    isHarmful(id) || phrase.plural || (categoryOf(id) === 'vehicle' && !/^(wait|chờ|đợi)/.test(lead?.phrase ?? ''));
  if (!is(lead, 'in', 'and', 'comma') && !isMet) return true;
  if (/^made/.test(lead?.phrase ?? '')) return false;
  if (/^(mud|puddle|water|smoke|bùn|vũng bùn)$/.test(phrase.head.phrase) || (is(lead, 'from') && !phrase.plural))
    return true;
  const isRidden = categoryOf(id) === 'vehicle' && /^(on|in|trên|trong)$/.test(lead?.phrase ?? '');
  return categoryOf(id) === 'plant'
    ? !/cactus/.test(id)
    : isOwned(phrase) && !isRidden && categoryOf(id) !== 'animal' && categoryOf(id) !== 'monster';
}

/** Whether unlisted words stand where only a noun can. */
function isSomething(
  { phrase, slot, lead, claim }: Mention,
  next: Mention | undefined,
  { text, tongue }: Reading,
): boolean {
  if (tongue === 'abroad' || phrase.part !== undefined || phrase.givenName !== undefined) return true;
  if (phrase.words.some((word) => is(word, 'thing'))) return true;
  if (tongue === 'en') {
    const isOnTheWay =
      slot === 'goal' || (slot === 'setting' && !/^(in|on|at|inside|set in|through|made .*)$/.test(lead?.phrase ?? ''));
    const isAbstract = slot === 'held' && phrase.determiners.length === 0 && !phrase.plural && phrase.words.length > 1;
    return !((isOnTheWay || isAbstract) && isEnglishWord(phrase.head.phrase));
  }
  // With no dictionary of Vietnamese, an unlisted word is a noun only after a classifier or a word that needs one.
  if (phrase.determiners.length > 0) return true;
  if (next && next.lead === undefined && next.slot === slot && next.phrase.start - phrase.end < 8) return false;
  if (slot === 'open')
    return claim >= CLAIM.described
      ? is(lead, 'verb')
      : phrase.start === 0 || is(lead, 'game') || hasFrame(lead, 'wish');
  if (slot === 'setting') return /^(trong|trên|ở|tại|dưới|giữa)$/.test(lead?.phrase ?? '');
  if (hasFrame(lead, 'suffer') || lead?.phrase === 'sợ') return false;
  return (
    isDeed(lead) ||
    hasFrame(lead, 'steal', 'hold', 'wear', 'be') ||
    is(lead, 'with') ||
    (is(lead, 'and', 'comma') &&
      slot !== 'with' &&
      slot !== 'goal' &&
      ENDS_ITEM.test(text.slice(phrase.end, phrase.end + 6)))
  );
}
