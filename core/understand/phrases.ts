import { categoryOf, isLively, isRoyal } from './nouns.ts';
import type { Part, Tongue } from './sense.ts';
import { ADJECTIVES, DETERMINERS, is, type Term, thingOf } from './term.ts';
import type { Span } from './tokens.ts';

/** A noun with everything that describes it: "three tiny pink dragons", "chú mèo nông dân". */
export interface NounPhrase extends Span {
  sense: { is: 'phrase' };
  /** A thing, an unlisted word, or a part such as "the enemies". */
  head: Term;
  /** The head with its adjectives and other nouns, in order, without determiners. */
  words: Term[];
  /** The person whose clothes an animal head wears. */
  outfit?: Term;
  determiners: Term[];
  plural: boolean;
  count?: number;
  /** The part that its own words give it: "spider boss", "angry tomatoes". */
  part?: Part;
  givenName?: string;
  negated: boolean;
}

export type Item = Term | NounPhrase;

/** Vietnamese nouns that begin the names of their kinds, as cá does in cá trê. */
export const GENERIC: RegExp = /^(cá|chim|bánh|hoa|xe|kẹo|bọ|ốc|sâu|tàu|máy|rau|cây|đá)$/;
const YOUNG = /^(puppy|pup|dog|kitten|chick|calf|foal)$/;
const LONGEST_PHRASE = 10;
const NOUNS = ['thing', 'unknown', 'part'] as const;

export function isPhrase(item: Item | undefined): item is NounPhrase {
  return item?.sense.is === 'phrase';
}

/** Gathers each noun with its determiners, adjectives and given name. Other terms pass through. */
export function groupPhrases(terms: readonly Term[], tongue: Tongue): Item[] {
  const items: Item[] = [];
  const origins: Term[] = [];
  let run: Term[] = [];
  const close = (): void => {
    const phrase = toPhrase(run, tongue);
    items.push(...(phrase ? [phrase] : run));
    run = [];
  };
  for (const [index, term] of terms.entries()) {
    // "A big and angry dog", "a very brave goose", "a space cat": these do not end the phrase.
    const awaitsNoun = run.length > 0 && !run.some((word) => is(word, ...NOUNS));
    const joinsAdjectives =
      is(term, 'and', 'comma') && is(run.at(-1), ...ADJECTIVES) && is(terms[index + 1], ...ADJECTIVES);
    if (awaitsNoun && (joinsAdjectives || (is(term, 'very') && is(terms[index + 1], ...ADJECTIVES)))) continue;
    const isOrigin = tongue === 'en' && is(term, 'place') && isLively(thingOf(terms[index + 1]));
    if (
      (awaitsNoun || is(terms[index - 1], 'comma')) &&
      isOrigin &&
      !terms.slice(Math.max(0, index - run.length - 1), index).some((word) => is(word, 'in', 'to', 'over', 'from'))
    ) {
      origins.push(term);
      continue;
    }
    if (is(term, 'mine')) {
      run.unshift({ ...term, sense: { is: 'my' } });
      close();
      continue;
    }
    if (!is(term, ...NOUNS, ...DETERMINERS, ...ADJECTIVES)) {
      close();
      items.push(term);
      continue;
    }
    const before = items.at(-1);
    const isGoverned = !isPhrase(before) && is(before, 'verb', 'over', 'in', 'and');
    if (run.length >= LONGEST_PHRASE || !continues(run, term, terms[index + 1], tongue, isGoverned)) close();
    run.push(term);
  }
  close();
  // Where a creature hails from sets the scene only if nothing else does, so it comes last.
  return [...attachNames(items), ...origins];
}

function continues(run: Term[], term: Term, next: Term | undefined, tongue: Tongue, isGoverned: boolean): boolean {
  const noun = run.findLast((word) => is(word, ...NOUNS));
  if (!noun) return true;
  if (is(term, ...DETERMINERS) || noun.possessive) return false;
  if (is(term, ...ADJECTIVES)) {
    if (tongue !== 'en' || is(noun, 'unknown', 'part')) return true;
    return is(term, 'temper') && (noun.plural || !is(next, 'thing'));
  }
  if (is(term, 'part') || is(noun, 'part')) return !noun.plural;
  if (isEmoji(noun) || isEmoji(term)) return thingOf(noun) !== undefined && thingOf(noun) === thingOf(term);
  if (isOutfit(noun, term) || isOutfit(term, noun)) return !noun.plural;
  if (tongue === 'vi')
    return is(term, 'unknown')
      ? GENERIC.test(noun.phrase)
      : is(noun, 'thing') && isLively(thingOf(term)) && !isLively(thingOf(noun));
  if (tongue === 'abroad' || (noun.plural && is(noun, 'thing')) || is(run.at(-1), 'temper'))
    return is(noun, 'unknown') && tongue === 'en';
  // "Monkey bananas snakes" is a list, but "collects dinosaur eggs" is one thing.
  return isGoverned || !isLively(thingOf(noun)) || !term.plural;
}

function toPhrase(run: Term[], tongue: Tongue): NounPhrase | undefined {
  const words = run.filter((term) => !is(term, ...DETERMINERS));
  const determiners = run.filter((term) => is(term, ...DETERMINERS));
  const nouns = words.filter((term) => is(term, 'thing', 'unknown'));
  const ordered = tongue === 'en' ? nouns.toReversed() : nouns;
  const wearer = nouns.find((noun) => nouns.some((other) => other !== noun && isOutfit(noun, other)));
  // A penguin chick is a penguin, and a corgi dog a corgi.
  const species =
    YOUNG.test(ordered[0]?.phrase ?? '') && categoryOf(thingOf(ordered[1])) === 'animal' ? ordered[1] : undefined;
  const head = wearer ?? species ?? ordered[0] ?? words.find((term) => is(term, 'part'));
  const [first, last] = [words[0], words.at(-1)];
  if (!head || !first || !last) return undefined;
  const count = determiners.flatMap(({ sense }) => (sense.is === 'number' ? [sense.value] : [])).at(-1);
  const parts = words.flatMap(({ sense }) => (sense.is === 'part' || sense.is === 'temper' ? [sense] : []));
  const isRepeated = nouns.length > 1 && nouns.every(isEmoji);
  return {
    sense: { is: 'phrase' },
    start: first.start,
    end: last.end,
    head,
    words: isRepeated ? [head] : words,
    outfit: wearer && nouns.find((other) => isOutfit(wearer, other)),
    determiners,
    plural:
      (ordered[0] ?? head).plural || isRepeated || (count ?? 1) > 1 || determiners.some((term) => is(term, 'many')),
    // "Một con mèo" is just "a cat".
    count: count === 1 && tongue === 'vi' ? undefined : count,
    part: (parts.find((sense) => sense.is === 'part') ?? parts[0])?.part,
    negated: head.negated ?? false,
  };
}

/** A name belongs to the noun beside it. One with no such noun stays, and goes to the hero. */
function attachNames(items: Item[]): Item[] {
  return items.filter((item, index) => {
    if (item.sense.is !== 'name') return true;
    const isGlue = (other: Item): boolean =>
      !isPhrase(other) &&
      (is(other, 'comma', 'which', 'filler') || (other.sense.is === 'verb' && other.sense.frame === 'be'));
    const before = items.slice(Math.max(0, index - 3), index).findLast((other) => !isGlue(other));
    const after = items.slice(index + 1, index + 4).find((other) => !isGlue(other));
    const owner = [before, after]
      .filter(isPhrase)
      .find((phrase) => !phrase.plural && (!is(phrase.head, 'part') || phrase.part === 'boss'));
    if (owner) owner.givenName ??= item.sense.text;
    return !owner;
  });
}

function isOutfit(wearer: Term, outfit: Term): boolean {
  if (categoryOf(thingOf(wearer)) === 'monster') return isRoyal(thingOf(outfit));
  return categoryOf(thingOf(wearer)) === 'animal' && categoryOf(thingOf(outfit)) === 'person';
}

/** A bare "the fox", which points back to one already named. */
export function isDefinite({ determiners, words }: NounPhrase): boolean {
  return words.length === 1 && determiners.some((term) => term.phrase === 'the');
}

export function isEmoji(term: Term): boolean {
  return /^\p{Extended_Pictographic}/u.test(term.text);
}
