import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { type Cue, type CueList, cueFinder } from './cues.ts';
import { isLively } from './nouns.ts';
import { once } from './once.ts';
import type { Sense, Tongue } from './sense.ts';
import { ADJECTIVES, BREAKS, DETERMINERS, hasFrame, is, isPossessive, type Term, thingOf } from './term.ts';
import { overlaps, type Span, tokenise } from './tokens.ts';
import { PORTRAITS, type Portrait, SOMEBODY } from './words/portraits.ts';

/** With no portrait, it is a word such as "animal". */
interface Trait {
  portrait?: Portrait;
  weight: number;
}

/** The words that a description hangs on. */
interface Sitter extends Span {
  /** The evidence that it takes. */
  needs: number;
  /** The picture that the words already name. */
  kin?: string;
}

const SURE = 2;
/** How many characters before its noun a trait may stand: "the eight-legged thing". */
const LEAD = 24;
const LONG_HINT = 10;
const GENERAL = new Set(PORTRAITS.flatMap(({ kin }) => kin));
const SCENE = ['place', 'season', 'palette', 'ability', 'idea', 'quantity', 'name', 'title', ...BREAKS] as const;

function listsOf({ en, vi }: Pick<Portrait, 'en' | 'vi'>, portrait?: Portrait): CueList<Trait>[] {
  return [SURE, 1].map((weight, half) => ({
    label: { portrait, weight },
    en: en.split(';')[half],
    vi: vi.split(';')[half],
  }));
}

const findTraits = cueFinder([...PORTRAITS.flatMap((portrait) => listsOf(portrait, portrait)), ...listsOf(SOMEBODY)]);

/** Names whoever is only described: "the animal that says moo", or "you", with a peg leg. */
export function recognisePortraits(terms: readonly Term[], tongue: Tongue): readonly Term[] {
  if (tongue === 'abroad') return terms;
  const tokensOf = once(tokenise);
  const tokens = terms
    .filter((term) => !is(term, 'name', 'title') && !(term.sense.is === 'thing' && term.sense.described))
    .flatMap(({ text, start }) =>
      tokensOf(text).map(({ kind, key, possessive, start: from, end }) => ({
        kind,
        key,
        possessive,
        start: start + from,
        end: start + end,
      })),
    );
  const cues = findTraits(tokens, tongue);
  // In "lily pad" or "sea dog" a part of a listed name is no trait.
  const traits = cues.filter((cue) => cue.label.portrait && !terms.some((term) => isInside(cue, term, tongue)));
  if (traits.length === 0) return terms;
  const sitters = sittersOf(terms, cues, traits);
  const others = terms.filter(
    (term) => isLively(thingOf(term)) && !term.guessed && !traits.some((trait) => overlaps(trait, term)),
  );

  let named = terms;
  for (const sitter of sitters) {
    const until = [...sitters, ...others].reduce(
      (least, { start }) => (start >= sitter.end ? Math.min(least, start) : least),
      Number.POSITIVE_INFINITY,
    );
    const opening = terms.findLast((term) => term.end <= sitter.start && is(term, ...DETERMINERS, ...BREAKS, 'verb'));
    const from = Math.max(sitter.start - LEAD, opening?.end ?? 0);
    const own = traits.filter(
      (trait) => trait.start >= from && trait.start < until && (sitter.kin === undefined || !isObject(trait, terms)),
    );
    const shown = likeliest(own, sitter);
    if (shown) named = erase(replace(named, sitter, shown.id), shown.traits);
  }
  return named === terms && !others.some((term) => couldBeHero(term, terms)) ? addHero(terms, traits, others) : named;
}

function isInside(cue: Span, term: Term, tongue: Tongue): boolean {
  if (term.start > cue.start || cue.end > term.end) return false;
  const isPart = cue.end - cue.start < term.text.length;
  // Without diacritics "gau" is a bear, and not a dog's "gâu".
  const isRespelt = tongue === 'vi' && term.text.toLowerCase() !== term.phrase;
  return is(term, 'thing') && (isPart || isRespelt);
}

function sittersOf(terms: readonly Term[], cues: readonly Cue<Trait>[], traits: readonly Span[]): Sitter[] {
  const vague = cues
    .filter((cue) => !cue.label.portrait)
    .filter((cue) => {
      const next = terms.find((term) => term.start >= cue.end);
      const isNamed = terms.some(
        (term) => overlaps(cue, term) && is(term, 'thing', 'part', 'game', 'filler', 'player'),
      );
      return (cue.label.weight === SURE || !isNamed) && !is(next, 'thing', 'unit', 'game');
    })
    .map(({ start, end, label }): Sitter => ({ start, end, needs: label.weight === SURE ? 1 : 1.5 }));
  const general = terms
    .filter((term, index) => GENERAL.has(thingOf(term) ?? '') && !isPossessive(terms[index - 1]))
    .map((term): Sitter => ({ start: term.start, end: term.end, needs: SURE, kin: thingOf(term) }));
  return [...vague, ...general]
    .filter((sitter) => !traits.some((trait) => trait.start < sitter.start && sitter.end < trait.end))
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter((sitter, index, all) => !all.slice(0, index).some((earlier) => overlaps(earlier, sitter)));
}

/** The portrait with the most evidence, if it has enough. Overlapping phrases count once. */
function likeliest(
  traits: readonly Cue<Trait>[],
  { needs, kin }: Pick<Sitter, 'needs' | 'kin'>,
): { id: string; traits: Cue<Trait>[] } | undefined {
  const scored = [...Map.groupBy(traits, ({ label }) => label.portrait)].flatMap(([portrait, own]) => {
    if (!portrait || (kin && !portrait.kin.includes(kin))) return [];
    const counted = own
      .toSorted((a, b) => b.label.weight - a.label.weight)
      .filter((trait, index, all) => !all.slice(0, index).some((other) => overlaps(other, trait)));
    return [{ id: portrait.id, traits: own, score: counted.reduce((sum, trait) => sum + weigh(trait), 0) }];
  });
  return scored.filter(({ score }) => score >= needs).toSorted((a, b) => b.score - a.score)[0];
}

/** A long hint, such as "fire-breathing", says more than "green" does. */
function weigh({ label, start, end }: Cue<Trait>): number {
  return Math.max(label.weight, end - start > LONG_HINT ? 1.5 : 1);
}

function governorOf({ start }: Span, terms: readonly Term[]): Term | undefined {
  return terms.findLast((term) => term.end <= start && !is(term, ...DETERMINERS, ...ADJECTIVES, 'filler'));
}

/** Whether it is gathered or met, and so is in the game rather than in a description. */
function isObject(span: Span, terms: readonly Term[]): boolean {
  const governor = governorOf(span, terms);
  return hasFrame(governor, 'collect', 'avoid', 'fight', 'rescue', 'touch') || is(governor, 'over', 'by', 'from');
}

function couldBeHero(term: Term, terms: readonly Term[]): boolean {
  const next = terms.find((word) => word.start >= term.end && !is(word, 'filler') && !hasFrame(word, 'be'));
  const isPlayer = /^(son|daughter|kid|child|grand(son|daughter))$/.test(term.phrase);
  return !term.plural && !isPlayer && !isObject(term, terms) && !hasFrame(next, 'attack', 'steal', 'capture');
}

/** With nobody to hang on, the traits are the player's own. */
function addHero(terms: readonly Term[], traits: readonly Cue<Trait>[], others: readonly Term[]): readonly Term[] {
  const isFree = (trait: Span): boolean => {
    const opening = terms.findLast((term) => term.end <= trait.start && is(term, ...BREAKS, 'player'));
    return !others.some(({ start }) => start >= (opening?.end ?? 0) && start < trait.start);
  };
  const free = traits.filter(isFree);
  const shown = likeliest(free, { needs: SURE });
  const isThing = (term: Term, index: number): boolean =>
    is(term, 'thing', 'unknown') &&
    (isLively(thingOf(term)) || !free.some((trait) => overlaps(trait, term))) &&
    is(terms[index - 1], 'a', 'classifier') &&
    (index === 1 || hasFrame(terms[index - 2], 'be', 'become') || is(terms[index - 2], 'link'));
  const last = terms.at(-1);
  // A reindeer hints at Santa, unless the sentence is about the reindeer.
  const isSubject = (term: Term, index: number): boolean =>
    isLively(thingOf(term)) &&
    !term.plural &&
    free.some(({ start }) => start === term.start) &&
    (index === 0 || is(terms[index - 1], 'classifier', ...BREAKS));
  if (terms.some(isSubject)) return terms;
  if (!shown || !last || shown.traits.every((trait) => isObject(trait, terms)) || terms.some(isThing)) return terms;
  const unsaid = { start: last.end, end: last.end, text: '', phrase: '', plural: false, guessed: false };
  const word = (sense: Sense): Term => ({ ...unsaid, sense, possessive: false });
  return [
    ...erase(terms, shown.traits),
    word({ is: 'stop' }),
    word({ is: 'verb', frame: 'become' }),
    word({ is: 'thing', id: shown.id, described: true }),
  ];
}

/** A trait has done its work, unless it also sets the scene or is there to be gathered. */
function erase(terms: readonly Term[], traits: readonly Span[]): Term[] {
  const spent = traits.filter((trait) => {
    const first = terms.find((term) => overlaps(trait, term));
    return !hasFrame(first, 'collect') && !(is(first, 'thing') && isObject(trait, terms));
  });
  // The unlisted words around a trait belong to the same description.
  const isLoose = (term: Term): boolean =>
    is(term, 'unknown', 'modifier') &&
    spent.some(({ start, end }) => overlaps({ start: start - LEAD, end: end + LEAD }, term));
  const isSpent = (term: Term): boolean =>
    (spent.some((trait) => overlaps(trait, term)) || isLoose(term)) &&
    !(term.sense.is === 'thing' && term.sense.described) &&
    (is(term, 'palette') ? term.phrase.includes(' ') : !is(term, ...SCENE) && !hasFrame(term, 'move'));
  return terms.map((term) => (isSpent(term) ? { ...term, sense: { is: 'filler' }, implies: undefined } : term));
}

function replace(terms: readonly Term[], sitter: Span, id: string): Term[] {
  const head = terms.findLast((term) => overlaps(sitter, term));
  const phrase = findThing(id)?.names.en[0] ?? id;
  return terms.flatMap((term): Term[] => {
    if (term !== head) return overlaps(sitter, term) ? [] : [term];
    const plural = term.plural || /s$/i.test(term.text);
    return [{ ...term, sense: { is: 'thing', id, described: true }, implies: undefined, phrase, plural }];
  });
}
