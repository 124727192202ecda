import { CLAIM, type Mention } from '../clause.ts';
import { isBystander } from '../hero.ts';
import { isLively } from '../nouns.ts';
import { ADJECTIVES, DETERMINERS, hasFrame, is, type Term, thingOf } from '../term.ts';

/** Nouns that share a part in their clause, as "cats, dogs and frogs" do. */
export interface List {
  members: [Mention, ...Mention[]];
  /** The verb or preposition before it. */
  lead?: Term;
  /** The word after it, which is its verb if it is a subject. */
  next?: Term;
  /** The list before it. */
  previous?: List;
}

const PASSED = ['filler', 'quality', 'which', 'name', 'named', 'very', 'not'] as const;

/** The nouns that are not refused, in their lists. */
export function listsOf(mentions: readonly Mention[], terms: readonly Term[]): List[] {
  const lists: List[] = [];
  for (const mention of mentions.filter(({ phrase }) => !phrase.negated)) {
    const [previous, next] = [lists.at(-1), wordAfter(mention, terms)];
    if (previous && goesOn(previous, mention, next)) {
      previous.members.push(mention);
      previous.next = next;
    } else lists.push({ members: [mention], lead: mention.lead, next, previous });
  }
  return lists;
}

function goesOn({ members, next: joint }: List, { lead, objectOf }: Mention, next: Term | undefined): boolean {
  if (!lead || lead !== joint || objectOf !== members[0].objectOf) return false;
  if (is(lead, 'comma')) return lead.text === ',' && !is(next, 'verb');
  return is(lead, 'and') || (lead.phrase === 'với' && objectOf !== undefined);
}

function wordAfter({ phrase }: Mention, terms: readonly Term[]): Term | undefined {
  const from = terms.indexOf(phrase.words.findLast(({ end }) => end === phrase.end) ?? phrase.head) + 1;
  const [first, second] = terms.slice(from, from + 6).filter((term) => !is(term, ...PASSED, 'mine'));
  // "Are marching" and "want to eat".
  return hasFrame(first, 'be') && is(second, 'verb') ? second : first;
}

export function pictureOf(mention: Mention | undefined): string {
  return thingOf(mention?.phrase.head) ?? '';
}

/** Whether it may be given any part: the maker has not said which it has. */
export function isFree(mention: Mention): boolean {
  const { phrase, slot } = mention;
  const isLabelled = slot === 'boss' || phrase.words.some((word) => is(word, 'part'));
  return is(phrase.head, 'thing') && !phrase.negated && !isLabelled && !isBystander(mention);
}

/** Whether it could be the hero: it acts, or is one creature. */
export function isPlayed(mention: Mention): boolean {
  const { phrase, slot, claim } = mention;
  if (claim >= CLAIM.described) return true;
  if (phrase.plural || (slot !== 'open' && slot !== 'with')) return false;
  return isLively(pictureOf(mention)) || claim > CLAIM.acts || (claim === CLAIM.acts && phrase.determiners.length > 0);
}

const TAKES_PLACE = /^(as|for|instead of|in place of|làm|thay|thay cho|thay vì|là|is|are|be)$/;
const PADDING = /^(should|must|will|all|thì|đều|sẽ|phải)$/;

/**
 * Whoever takes the place of a part of the game that `word` matches: "the ball is a hedgehog", "a hedgehog as the
 * ball", "a hedgehog ball".
 */
export function standingFor(word: RegExp, lists: readonly List[], terms: readonly Term[]): Mention[] {
  const words = terms.filter((term) => !is(term, ...DETERMINERS, ...ADJECTIVES, 'which') && !PADDING.test(term.phrase));
  const isWord = (at: number): boolean => word.test(words[at]?.phrase ?? '');
  const isMade = (at: number): boolean =>
    is(words[at], 'of', 'like') ||
    hasFrame(words[at], 'be') ||
    /^(:|made (out )?of|look like|bằng|làm)$/.test(words[at]?.phrase ?? '');
  if (!words.some((_, at) => isWord(at))) return [];
  return lists.flatMap(({ members }) => {
    const { end, plural } = (members.at(-1) ?? members[0]).phrase;
    const first = words.findIndex((term) => term.end > members[0].phrase.start);
    const last = words.findLastIndex(({ start }) => start < end);
    const follows = isMade(first - 1) && (isWord(first - 2) || (isMade(first - 2) && isWord(first - 3)));
    const precedes = TAKES_PLACE.test(words[last + 1]?.phrase ?? '') && isWord(last + 2);
    const isCompound =
      isWord(last + 1) &&
      !plural &&
      words[last + 1]?.start === end + 1 &&
      /^[a-z]+$/.test(words[last + 1]?.phrase ?? '');
    const standing = follows || precedes ? members : isCompound ? members.slice(-1) : [];
    return standing.filter(({ phrase }) => is(phrase.head, 'thing'));
  });
}
