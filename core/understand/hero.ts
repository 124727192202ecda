import { HABITATS } from '../theme/habitats.ts';
import { CLAIM, type Mention, setAside, setPart, termOf } from './clause.ts';
import { isEnglishWord } from './dictionary.ts';
import { categoryOf, isFearsome, isHarmful, isLively } from './nouns.ts';
import type { Item } from './phrases.ts';
import { isOwned, isScenery } from './slots.ts';
import { hasFrame, is, sensesOf, thingOf } from './term.ts';

/** Who makers say that they are, or whom they make a game for. */
const BYSTANDER = /^(teacher|mother|father|grandmother|grandfather|student|librarian|boy|girl|baby)$/;
const OPENING = 2;
const CHILDREN = /^(kid|child|children|student|pupil|toddler|học sinh|trẻ em|học trò)$/;

const LOVES = /^(love|likes|adore|(i|we) like|(mad|crazy) about|obsessed with|thích|mê|yêu)$/;

export function isLoved({ slot, objectOf }: Mention): boolean {
  return slot === 'open' && LOVES.test(objectOf?.phrase ?? '');
}

/** The mention with the best claim to be played. The first wins a tie. */
export function findHero(mentions: readonly Mention[]): Mention | undefined {
  const counts = Map.groupBy(mentions, ({ phrase }) => thingOf(phrase.head));
  const claims = mentions.map((mention) => {
    const claim = claimOf(mention);
    const id = thingOf(mention.phrase.head);
    if (claim === 0 || claim >= CLAIM.described || id === undefined) return claim;
    if (isLurking(mention, mentions)) return CLAIM.faint;
    // Between equals, the story is about whoever comes up again or follows "a game", and rather the lamb than the wolf.
    const isRepeated = (counts.get(id)?.length ?? 0) > 1 && !mention.phrase.plural;
    const isAnnounced = is(mention.lead, 'game', 'kind') && claim >= CLAIM.acts;
    return (
      claim +
      (isRepeated ? 0.25 : 0) +
      (isAnnounced ? 0.3 : 0) -
      (isFearsome(id) && mention.phrase.determiners.length > 0 ? 0.1 : 0)
    );
  });
  const strongest = Math.max(0, ...claims);
  return strongest > 0 ? mentions[claims.indexOf(strongest)] : undefined;
}

/** A predator who comes second, and gathers nothing, is there to be feared. */
function isLurking(mention: Mention, mentions: readonly Mention[]): boolean {
  if (!isFearsome(thingOf(mention.phrase.head) ?? '') || mention.phrase.givenName) return false;
  const index = mentions.indexOf(mention);
  const isPrey = ({ phrase, slot }: Mention): boolean => {
    const id = thingOf(phrase.head) ?? '';
    return slot === 'open' && !phrase.plural && !phrase.head.talk && categoryOf(id) === 'animal' && !isFearsome(id);
  };
  const isBusy = ['pickup', 'friend', 'enemy'].includes(mentions[index + 1]?.slot ?? '');
  return !isBusy && mentions.slice(0, Math.min(index, OPENING)).some(isPrey);
}

/** Someone in the maker's life: "I'm a teacher", "the kids", "mẹ em". They are the hero only if nobody else is. */
export function isBystander({ phrase, slot, claim, objectOf, wishes }: Mention): boolean {
  if (!BYSTANDER.test(thingOf(phrase.head) ?? '') || (slot !== 'open' && slot !== 'with')) return false;
  const isSaid = hasFrame(objectOf, 'be') || objectOf?.phrase === 'im';
  if (claim >= CLAIM.described) return isSaid && !/^(boy|girl|baby)$/.test(thingOf(phrase.head) ?? '');
  return (wishes === true && claim === 0) || (phrase.plural && CHILDREN.test(phrase.head.phrase));
}

/** "I'm a nurse and I'd like a game with a robin": an everyday job, said before a wish, is the maker's own. */
export function setMakerAside(mentions: readonly Mention[]): void {
  const [first, ...rest] = mentions;
  const id = thingOf(first?.phrase.head) ?? '';
  const isSaid = hasFrame(first?.objectOf, 'be') || first?.objectOf?.phrase === 'im';
  if (!first || !isSaid || first.claim < CLAIM.declared || categoryOf(id) !== 'person' || HABITATS.has(id)) return;
  const isWished = ({ phrase, slot, objectOf }: Mention): boolean =>
    slot === 'open' && hasFrame(objectOf, 'wish') && categoryOf(thingOf(phrase.head)) === 'animal';
  if (rest.some(isWished)) setAside(first);
}

/** "The witch's cat", "mèo của bà": whoever the hero or a friend belongs to is no enemy. */
export function setOwnersAside(mentions: readonly Mention[], words: readonly Item[]): void {
  for (const [at, owner] of mentions.entries()) {
    const id = thingOf(owner.phrase.head) ?? '';
    const owned = mentions[owner.phrase.head.possessive ? at + 1 : at - 1];
    if (!owned || !isOwner(owner) || owner.slot !== 'open') continue;
    const [from, to] = [words.indexOf(owner.phrase), words.indexOf(owned.phrase)];
    if (to !== (owner.phrase.head.possessive ? from + 1 : from - 2)) continue;
    const hero = findHero(mentions.filter((other) => other !== owner));
    // In "a witch's goat farm" it is the witch who is played.
    const next = termOf(words[to + 1]);
    const isFarm = next && sensesOf(next).some((sense) => sense.is === 'farming' || sense.is === 'other-kind');
    const isPet =
      categoryOf(id) === 'person' && categoryOf(thingOf(owned.phrase.head)) === 'animal' && !owned.phrase.plural;
    const isPlayed =
      owned === hero && (owned.claim >= CLAIM.acts || (isPet && owner.phrase.head.possessive && !isFarm));
    // The owner of "the dragon's prisoner" is the danger.
    const isKindly = categoryOf(id) === 'person' && !isFearsome(id);
    const isRescued = owned.slot === 'friend' && (hero?.claim ?? 0) >= CLAIM.acts && owner.objectOf && isKindly;
    if (isPlayed || isRescued) setAside(owner);
  }
}

export function isOwner({ phrase, lead }: Mention): boolean {
  return (phrase.head.possessive || lead?.phrase === 'của') && isLively(thingOf(phrase.head));
}

/** Hazards and scenery are played only as the theme of a game: "Mario with a cactus", "a game about a cloud". */
export function starInertThing(mentions: readonly Mention[], words: readonly Item[]): void {
  const first = mentions.find(({ phrase }) => !phrase.head.talk);
  if (!first || claimOf(first) > 0 || (first.slot !== 'open' && first.slot !== 'with')) return;
  const { phrase, lead } = first;
  const category = categoryOf(thingOf(phrase.head));
  const isOne = phrase.determiners.some((term) => is(term, 'a', 'classifier')) || phrase.head.phrase.startsWith('cây ');
  if (!isOne || phrase.plural || phrase.negated || !category || category === 'building') return;
  const before = words.slice(0, words.indexOf(phrase) - 1).findLast((word) => !is(termOf(word), 'link', 'comma'));
  const followsGame = lead !== undefined && is(termOf(before), 'game', 'kind', 'famous');
  // "With a rock" may well ask for an obstacle.
  const isTheme =
    is(lead, 'of') || hasFrame(lead, 'be') || (/^(with|với)$/.test(lead?.phrase ?? '') && category === 'plant');
  if (words.length === 1 || (followsGame && isTheme)) first.claim = CLAIM.faint + 0.5;
}

/** "Pong between a cat and a dog": with nobody named before them, the first is played and the second is the rival. */
export function pairRivals(mentions: readonly Mention[]): void {
  const [first, second] = mentions.filter(({ phrase }) => isLively(thingOf(phrase.head)));
  if (first?.lead?.phrase !== 'between' || !second || !is(second.lead, 'and')) return;
  if (first.phrase.plural || mentions.some(({ claim }) => claim >= CLAIM.acts)) return;
  setPart(first, 'hero');
  setPart(second, 'enemy');
}

/** "A crab guards his shells": with nobody else to play, whoever opens the story is the hero, however fierce. */
export function reprieveOpener(mentions: readonly Mention[]): void {
  const [opener, ...others] = mentions.filter(({ phrase }) => !phrase.head.talk && !phrase.negated);
  if (opener?.slot !== 'threat' || opener.objectOf || opener.lead || opener.phrase.plural) return;
  const id = thingOf(opener.phrase.head) ?? '';
  const isOne = opener.phrase.determiners.length > 0 && isLively(id) && !isFearsome(id) && !opener.phrase.part;
  const hasRival = others.some(
    (other) => claimOf(other) > CLAIM.faint + 0.5 || (!other.phrase.plural && claimOf(other) > 0),
  );
  if (isOne && !hasRival && !mentions.some(({ phrase }) => phrase.head.talk))
    Object.assign(opener, { slot: 'open', claim: CLAIM.acts });
}

function claimOf(mention: Mention): number {
  const { phrase, slot, claim } = mention;
  const id = thingOf(phrase.head);
  if (isBystander(mention)) return claim >= CLAIM.described ? 2.9 : 0.4;
  // "You're dead" and "they're dumb" name nobody.
  const isRemark = id === undefined && phrase.determiners.length === 0 && isEnglishWord(phrase.head.text);
  if (claim >= CLAIM.described) return isRemark ? 0 : claim - (id === undefined ? 0.5 : 0);
  if (slot === 'likeness') return isLively(id) ? CLAIM.faint : 0;
  if (slot === 'held') return categoryOf(id) === 'vehicle' ? CLAIM.faint : 0;
  if (slot !== 'open' && slot !== 'with' && slot !== 'victim') return 0;
  const bonus = phrase.givenName ? 2 : 0;
  // "My daughter wants a game about a cat" is about the cat.
  if (isOwned(phrase) && categoryOf(id) === 'person') return (claim > 0 ? 2.5 : 0.45) + bonus / 2;
  if (claim > 0)
    return claim + bonus - (id === undefined ? (phrase.determiners.length > 0 ? 0.5 : 2.5) : isLively(id) ? 0 : 0.25);
  const isOne = !phrase.plural && phrase.determiners.some((term) => is(term, 'a', 'classifier'));
  if (id === undefined) return isOne ? CLAIM.faint + bonus : bonus;
  if (isLively(id)) return phrase.plural ? (categoryOf(id) === 'monster' ? 0 : CLAIM.faint) : CLAIM.alone + bonus;
  if (phrase.plural || isHarmful(id) || isScenery(phrase)) return 0;
  if (isOne) return (mention.objectOf && !hasFrame(mention.objectOf, 'wish') ? 0.5 : 1.2) + bonus;
  return slot === 'open' && phrase.start === 0 ? 0.5 + bonus : bonus;
}
