import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { MAX_PER_ROLE, type Wish } from '../schema/brief-base.ts';
import { HABITATS } from '../theme/habitats.ts';
import { unnamedBoss } from './boss.ts';
import type { Mention } from './clause.ts';
import { findHero, isBystander, isLoved } from './hero.ts';
import { categoryOf, isLively } from './nouns.ts';
import { isDefinite, type NounPhrase } from './phrases.ts';
import type { Reading } from './reading.ts';
import type { Bilingual, Part } from './sense.ts';
import { isOwned, partOf } from './slots.ts';
import { hasFrame, is, quote, thingOf } from './term.ts';
import { wishFor } from './wish.ts';

export type Cast = Pick<PlatformerBrief, 'hero' | 'enemies' | 'pickups' | 'hazards' | 'friend' | 'boss'> & {
  towers?: Wish[];
};

interface Casting {
  cast: Cast;
  /** What was named and got no part. */
  uncast: Mention[];
}

const LISTS = { enemy: 'enemies', pickup: 'pickups', hazard: 'hazards', tower: 'towers' } as const;
const LIST_NAMES: Record<(typeof LISTS)[keyof typeof LISTS], Bilingual> = {
  enemies: { en: 'enemy', vi: 'kẻ địch' },
  pickups: { en: 'pickup', vi: 'vật phẩm' },
  hazards: { en: 'hazard', vi: 'chướng ngại vật' },
  towers: { en: 'tower', vi: 'tháp' },
};

/** Picks the hero, and gives everyone else the part that their slot and nature call for. */
export function castMentions(mentions: readonly Mention[], peace: Cast, reading: Reading): Casting {
  const cast: Cast = { ...peace, ...emptiedLists(mentions), ...unnamedBoss(mentions, reading) };
  const isPeaceful = cast.enemies !== undefined;
  const refusals = mentions.filter(({ phrase }) => phrase.negated);
  // "His game had a robot, but I don't want a robot": what is refused is not cast for having been mentioned.
  const isPassing = ({ phrase, slot, claim }: Mention): boolean =>
    claim === 0 && (slot === 'open' || slot === 'with') && refusals.some((refusal) => isSame(refusal.phrase, phrase));
  const wanted = mentions.filter(
    (mention) => !mention.phrase.negated && !is(mention.phrase.head, 'part') && !isPassing(mention),
  );
  const hero = findHero(wanted);
  const taken = new Set(wanted.flatMap(({ phrase }) => thingOf(phrase.head) ?? []));
  const wish = ({ phrase }: Mention, part: Part): Wish => {
    const made = wishFor(phrase, part, taken, reading);
    taken.add(made.art.id);
    return made;
  };
  if (hero) {
    const named = wanted.find(
      ({ phrase, slot }) => phrase.givenName && slot === 'open' && (isSame(phrase, hero.phrase) || isOwned(phrase)),
    );
    hero.phrase.givenName ??=
      categoryOf(thingOf(named?.phrase.head)) === 'animal' && !isSame(hero.phrase, named?.phrase)
        ? undefined
        : named?.phrase.givenName;
    cast.hero = wish(hero, 'hero');
  }
  const alike = Map.groupBy(wanted, ({ phrase }) => nounOf(phrase));
  const uncast: Mention[] = [];
  const overflow = new Map<keyof typeof LIST_NAMES, string[]>();
  for (const mention of wanted) {
    if (mention === hero || isRepeat(mention, alike.get(nounOf(mention.phrase)) ?? [], hero)) continue;
    if (isBystander(mention)) continue;
    const { phrase, slot } = mention;
    const about = quote(reading.text, phrase);
    const isPartner = hero !== undefined && isBesideHero(mention, hero, reading.text);
    const isFavourite =
      (slot === 'open' || slot === 'with') &&
      HABITATS.get(cast.hero?.art.id ?? '')?.pickup === (thingOf(phrase.head) ?? '');
    const isDear = isLoved(mention) && isLively(thingOf(phrase.head));
    const natural =
      isPartner || (isDear && !isFavourite && thingOf(phrase.head) !== 'fish' && !cast.friend)
        ? 'friend'
        : isFavourite
          ? 'pickup'
          : partOf(slot, phrase);
    const isUnasked = natural === 'enemy' && (slot === 'open' || slot === 'with');
    const part = isUnasked && isPeaceful ? (cast.friend ? 'pickup' : 'friend') : natural;
    if (!part) uncast.push(mention);
    else if (part === 'friend') {
      if (cast.friend) reading.notebook.onlyOne(about, { en: 'friend to rescue', vi: 'người bạn để giải cứu' });
      else if (isPartner) reading.notebook.secondHero(about);
      else if (phrase.count) reading.notebook.clamp(about, phrase.count, 1);
      cast.friend ??= wish(mention, part);
    } else if (part === 'boss' && typeof cast.boss !== 'object') cast.boss = wish(mention, part);
    else {
      const list = LISTS[part === 'boss' ? 'enemy' : part];
      const members = cast[list] ?? [];
      cast[list] = members;
      if (members.length >= MAX_PER_ROLE) overflow.set(list, [...(overflow.get(list) ?? []), about]);
      else members.push(wish(mention, part));
      if (part === 'boss') reading.notebook.oneBoss(about);
    }
  }
  for (const [list, words] of overflow)
    reading.notebook.tooMany([...new Set(words)].join(', '), MAX_PER_ROLE, LIST_NAMES[list]);
  return { cast, uncast };
}

/** "No enemies" is an empty list, and so is "no spikes", which are what hazards usually are. */
function emptiedLists(mentions: readonly Mention[]): Cast {
  const cast: Cast = {};
  for (const { phrase } of mentions.filter((mention) => mention.phrase.negated)) {
    const part = is(phrase.head, 'part') ? phrase.part : thingOf(phrase.head) === 'spikes' ? 'hazard' : undefined;
    if (part === 'enemy' || part === 'pickup' || part === 'hazard') cast[LISTS[part]] = [];
  }
  return cast;
}

/** The second of "a cat and a dog", who cannot be played as well. */
function isBesideHero({ phrase, slot }: Mention, hero: Mention, text: string): boolean {
  const isJoined = /^ (and|&|và|cùng|với) (\S+ )?$/i.test(text.slice(hero.phrase.end, phrase.start));
  return isJoined && (slot === 'open' || slot === 'with') && isLively(thingOf(phrase.head)) && !phrase.plural;
}

/** Someone named twice is cast once, by the mention that says most: "a dragon took him… she fights the dragon". */
function isRepeat(mention: Mention, alike: readonly Mention[], hero: Mention | undefined): boolean {
  const weight = ({ slot }: Mention): number =>
    slot === 'boss' ? 2 : ['enemy', 'threat', 'pickup', 'hazard', 'friend'].includes(slot) ? 1 : 0;
  if (
    hero &&
    weight(mention) === 0 &&
    thingOf(mention.phrase.head) === thingOf(hero.phrase.head) &&
    (!mention.phrase.plural || hero.phrase.plural || hasFrame(mention.objectOf, 'wish'))
  ) {
    return is(hero.phrase.head, 'thing');
  }
  return alike.some((other) => {
    if (other === mention || other === hero) return false;
    if (other.slot === 'boss' && mention.slot !== 'boss') return !mention.phrase.plural;
    if (!isSame(other.phrase, mention.phrase)) return false;
    const [mine, theirs] = [partOf(mention.slot, mention.phrase), partOf(other.slot, other.phrase)];
    if (theirs === undefined || (weight(mention) === 1 && weight(other) === 1 && mine !== theirs)) return false;
    return (
      weight(other) > weight(mention) ||
      (weight(other) === weight(mention) && other.phrase.start < mention.phrase.start)
    );
  });
}

function nounOf({ head }: NounPhrase): string {
  return thingOf(head) ?? head.phrase;
}

function isSame(a: NounPhrase, b: NounPhrase | undefined): boolean {
  if (!b || nounOf(a) !== nounOf(b)) return false;
  const looks = ({ words, outfit }: NounPhrase): string =>
    [outfit, ...words.filter((word) => is(word, 'modifier'))].map((word) => word?.phrase ?? '').join('');
  const isStandIn = [a, b].some(({ head }) => head.sense.is === 'thing' && head.sense.standIn);
  return (
    (looks(a) === looks(b) || isDefinite(a.start > b.start ? a : b)) && (!isStandIn || a.head.phrase === b.head.phrase)
  );
}
