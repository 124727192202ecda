import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { foldForSearch } from '../library/search.ts';
import type { Language } from '../schema/vocabulary.ts';
import { isEnglishWord } from '../understand/dictionary.ts';
import { findQuotes } from '../understand/quotes.ts';
import { hasFrame, is, isDeed, type Term } from '../understand/term.ts';
import { overlaps, type Span, tokenise } from '../understand/tokens.ts';
import { termsOf } from './hear-character.ts';
import { KIN, kinPattern, relationsOf } from './kin.ts';
import { type Found, type Known, speciesOf } from './known.ts';
import { ME, wordsLike } from './patterns.ts';

const MOST_NAME_WORDS = 5;
const CLASSIFIER = '(?:(?:con|chú|bé|em|cô|cậu) )?';

/** Words that stand for a remembered character. */
export type Reference = Span & Found;

/** What the phrasebook alone makes of the words, which tells a name from the common word that it is spelt like. */
export interface Context {
  text: string;
  language: Language;
  terms: readonly Term[];
  /** Whether the phrasebook finds a hero in other words than these. */
  hasOtherHero(span: Span): boolean;
}

/** In the order of the text: "Miso", "my cat", "Miso's brother", "em trai của con mèo nhà tôi". */
export function findReferences(context: Context, known: Known): Reference[] {
  const { text, terms } = context;
  const titles = [...findQuotes(text), ...terms.filter((term) => is(term, 'title'))];
  const named = [...owned(context, known), ...names(context, known)];
  const found = [...named, ...theirKin(named, context, known)]
    .filter((reference) => !titles.some((title) => overlaps(title, reference)))
    .map((reference) => followLinks(reference, context, known))
    .toSorted((a, b) => a.start - b.start || b.end - a.end);
  return found.filter((reference, at) => !found.slice(0, at).some((other) => overlaps(other, reference)));
}

/** Every run of up to so many words, without a closing "'s". */
export function runsOf(text: string, most: number): Span[] {
  const tokens = tokenise(text);
  return tokens.flatMap(({ start }, at) =>
    tokens.slice(at, at + most).map(({ end, possessive }) => ({ start, end: possessive ? end - 2 : end })),
  );
}

function names(context: Context, known: Known): Reference[] {
  const all = known.all('character').map(({ belief }) => foldForSearch(belief.name));
  const folded = foldForSearch(context.text);
  const present = new Set(all.filter((name) => folded.includes(name)));
  if (present.size === 0) return [];
  return runsOf(context.text, MOST_NAME_WORDS).flatMap((span) => {
    const typed = context.text.slice(span.start, span.end);
    const found = present.has(foldForSearch(typed)) ? known.named(typed) : undefined;
    return found && isName(span, context) ? [{ ...span, ...found }] : [];
  });
}

/** A name that is also a word must stand as a name does: "Pepper in space", but not "a cat collects pepper". */
function isName(span: Span, { text, language, terms, hasOtherHero }: Context): boolean {
  const typed = text.slice(span.start, span.end);
  const alone = termsOf(typed.toLowerCase(), language);
  const isUnlisted = alone.every((term) => is(term, 'unknown') || term.guessed);
  const [before, next] = [terms.findLast(({ end }) => end <= span.start), terms.find(({ start }) => start >= span.end)];
  // "Miso soup".
  if (/^\p{Ll}/u.test(typed) && before && is(next, 'thing') && text[span.end] === ' ') return false;
  const isWord =
    !isUnlisted ||
    (language === 'en' ? isEnglishWord(typed.toLowerCase()) : /^\p{L}{1,5}$/u.test(typed) && /[^ -~]/.test(typed));
  if (!isWord || (language === 'en' && typed.includes(' ') && alone.length > 1 && /^\p{Lu}/u.test(typed))) return true;
  const within = terms.find((term) => overlaps(term, span));
  if (is(within, 'name')) return true;
  const isCapital = /^\p{Lu}/u.test(typed) && / \p{Ll}{3}|^[^ ]+$|^[^ ]+ \p{Ll}/u.test(text);
  const opens = !before || is(before, 'stop');
  const isCounted = is(before, 'a', 'the', 'many', 'number');
  if (isCapital && !opens) return !isCounted;
  if (within && (within.start < span.start || within.end > span.end + 2) && !isCapital) return false;
  if (isCounted || is(before, 'classifier', 'modifier', 'quality')) return false;
  const isNoun = alone.every((term) => is(term, 'thing', 'unknown') || term.guessed);
  if (!opens) return (isUnlisted && isDeed(before)) || (isNoun && hasFrame(before, 'rescue'));
  if (isDeed(next) || within?.possessive || (isCapital && is(next, 'and'))) return isNoun || isCapital;
  return !hasOtherHero(span) && (isNoun || (isCapital && (!next || is(next, 'in', 'verb', 'with'))));
}

/** "My cat", unless the sentence goes on to name another. */
function owned({ text, language, terms }: Context, known: Known): Reference[] {
  const mine = known.all('link').filter(({ belief }) => belief.of === null);
  const relations = new Set([...mine.map(({ belief }) => belief.relation), ...(mine.length > 0 ? ['pet'] : [])]);
  return [...relations].flatMap((relation) => {
    const found = known.related(null, [relation]);
    const words = KIN[relation]?.[language].split(',') ?? findThing(relation)?.names[language] ?? [];
    const noun = words.filter((word) => /^[\p{L} -]+$/u.test(word)).join('|');
    if (!found || noun === '') return [];
    const pattern =
      language === 'en'
        ? `(?:my|our) (?:(?:little|big|pet|own) )?(?:${noun})`
        : `${CLASSIFIER}(?:${noun}) (?:cưng )?(?:(?:của|nhà) (?:${ME})|tôi|tớ|tui)`;
    return [...text.matchAll(wordsLike(pattern, 'g'))]
      .map(({ 0: words, index }) => ({ start: index, end: index + words.length, ...found }))
      .filter(({ end }) => !terms.some((term) => is(term, 'name') && term.start >= end && term.start <= end + 2));
  });
}

/** "His brother" is that of whoever was last spoken of, if they have one. */
function theirKin(named: readonly Reference[], { text, language }: Context, known: Known): Reference[] {
  if (named.length === 0) return [];
  const pattern =
    language === 'en'
      ? `(?:his|her|its) (?:(?:little|big) )?(${kinPattern('en')})`
      : `(${kinPattern('vi')}) của (?:nó|mình)`;
  return [...text.matchAll(wordsLike(pattern, 'g'))].flatMap(({ 0: words, 1: kin = '', index }) => {
    const owner = named.toSorted((a, b) => a.start - b.start).findLast(({ end }) => end <= index);
    const found = owner && known.related(owner.character.name, relationsOf(kin));
    return found ? { start: index, end: index + words.length, ...found } : [];
  });
}

/** Kin of whom nothing is known are of the same species, and go by the words that named them. */
function followLinks(reference: Reference, context: Context, known: Known): Reference {
  const { text, language } = context;
  const { start, end, character, through } = reference;
  const after = wordsLike(`^['’]s (?:(?:little|big|baby|older|younger) )?(${kinPattern('en')})`).exec(text.slice(end));
  const lead = language === 'en' ? `the (${kinPattern('en')}) of` : `(${kinPattern('vi')}) của`;
  const before = after ? null : wordsLike(`${lead} $`).exec(text.slice(0, start));
  const [words = '', kin] = after ?? before ?? [];
  if (kin === undefined) return reference;
  const span = after ? { start, end: end + words.length } : { start: start - words.length, end };
  const found = known.related(character.name, relationsOf(kin));
  if (found)
    return followLinks(
      { ...span, character: found.character, through: [...through, ...found.through] },
      context,
      known,
    );
  const name = (language === 'en' ? `${character.name}’s ${kin}` : `${kin} của ${character.name}`).slice(0, 40);
  const art = character.art.own ? character.art : { id: speciesOf(character.art.id) };
  return {
    ...span,
    character: { type: 'character', name: name.replace(/^./u, (first) => first.toUpperCase()), art },
    through,
  };
}

/** The text with each span, of which none overlap, replaced by its words. */
export function rewrite(text: string, changes: readonly (Span & { words: string })[]): string {
  return changes
    .toSorted((a, b) => b.start - a.start)
    .reduce((written, { start, end, words }) => written.slice(0, start) + words + written.slice(end), text);
}
