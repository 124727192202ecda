import { capitalise } from '../theme/grammar.ts';
import { isEnglishWord } from './dictionary.ts';
import { categoryOf, isLively } from './nouns.ts';
import type { Tongue } from './sense.ts';
import { ADJECTIVES, BREAKS, DETERMINERS, hasFrame, is, isDeed, type Term, thingOf } from './term.ts';
import type { Span } from './tokens.ts';

/** A name or title, and the stretch of the sentence that it takes up. */
interface Label extends Span {
  is: 'name' | 'title';
  text: string;
}

interface Sentence {
  text: string;
  terms: readonly Term[];
  quotes: readonly Span[];
  tongue: Tongue;
  /** False when every word has a capital, which then marks no name. */
  capitalsCount: boolean;
}

const MOST_NAME_WORDS = 3;
const INTRODUCES = /^(meet|im|bé|bạn|chú|nàng|cậu)$/;
const HONORIFIC = /^(mr|mrs|ms|dr|st)$/i;
const TITLE_END =
  /[,。]|; (?=[a-z]+ [a-z])|\.(?= |$)(?<!\b(?:mr|mrs|ms|dr|st)\.)| [-–—] |(?<=[!?]) | (?:where|about|in which|starring|featuring|please|trong đó|nhé|nha)(?= |$)| and (?:it['’]?s|it|you|he|she|i|make|there)(?= )| (?:with|and|in|for|có|với|về) (?:an?|no|my|\d+|con|chú|một) /i;

/** Replaces the words of each title and given name with one term, so that they become neither cast nor place. */
export function markNames(text: string, terms: readonly Term[], quotes: readonly Span[], tongue: Tongue): Term[] {
  const capitalsCount = terms.some((term) => /^\p{Ll}/u.test(term.text) && !is(term, 'a', 'the', 'in', 'and', 'of'));
  const sentence: Sentence = { text, terms, quotes, tongue, capitalsCount };
  const marked: Term[] = [];
  const names = new Set<string>();
  let resume = 0;
  for (const [index, term] of terms.entries()) {
    if (term.start < resume) continue;
    const label =
      quoted(sentence, term, marked) ?? announced(sentence, index, marked) ?? unannounced(sentence, index, marked);
    if (names.has(term.text)) marked.push({ ...term, sense: { is: 'them' }, implies: undefined });
    else if (!label) marked.push(term);
    else {
      const { is: kind, text: words, start, end } = label;
      marked.push({
        sense: { is: kind, text: words },
        start,
        end,
        text: words,
        phrase: words,
        plural: false,
        guessed: false,
        possessive: false,
      });
      if (kind === 'name') names.add(words);
      resume = end;
    }
  }
  // A name may be used before it is explained.
  return marked.map((term) =>
    !is(term, 'name') && names.has(term.text) ? { ...term, sense: { is: 'them' }, implies: undefined } : term,
  );
}

/** A quotation that opens at this term: a name after a creature, plain words after a verb, else the title. */
function quoted({ text, quotes }: Sentence, term: Term, before: Term[]): Label | undefined {
  const span = quotes.find(({ start, end }) => start < term.start && term.start < end);
  if (!span || isDeed(before.at(-1))) return undefined;
  const previous = before.at(-1);
  if (previous && previous.start > span.start) return undefined;
  const isName = isCreature(previous) && !hasVerb(before);
  return { is: isName ? 'name' : 'title', text: text.slice(span.start + 1, span.end - 1).trim(), ...span };
}

/** What follows "called", "named" or "title:". */
function announced(sentence: Sentence, index: number, before: Term[]): Label | undefined {
  const { text, terms, quotes } = sentence;
  const cue = terms[index];
  if (!cue || !is(cue, 'named', 'titled')) return undefined;
  const kind =
    is(cue, 'named') &&
    (/ (him|her|me)$|^tên \S+ .*là$/.test(cue.phrase) || namesSomeone(before) || isBeforeItsNoun(terms, index))
      ? 'name'
      : 'title';
  const from = cue.end + (/^[ :=,]*(?:(?:is|là) )?/i.exec(text.slice(cue.end))?.[0].length ?? 0);
  const span = quotes.find(({ start }) => start === from);
  if (span) return { is: kind, text: text.slice(from + 1, span.end - 1).trim(), start: cue.start, end: span.end };
  const rest = text.slice(from);
  const end =
    kind === 'name'
      ? nameEnd(
          sentence,
          terms.findIndex((term) => term.end > from),
        )
      : from + titleLength(rest);
  if (end <= from) return undefined;
  const words = text.slice(from, end).trim();
  // "Quên tên rồi": a bare "name" before a function word announces nothing.
  if (
    terms
      .filter((term) => term.end > from && term.start < end)
      .every((term) => is(term, 'link', 'filler') && !isCapital(term))
  )
    return undefined;
  return { is: kind, text: kind === 'name' ? asName(words) : words, start: cue.start, end };
}

/** Chinese names come first: 叫小白的兔子. */
function isBeforeItsNoun(terms: readonly Term[], index: number): boolean {
  return terms.slice(index + 2, index + 6).some((term) => term.text === '的') && /叫/.test(terms[index]?.text ?? '');
}

function titleLength(rest: string): number {
  const clause = rest.slice(0, TITLE_END.exec(rest)?.index);
  // In a title with capitals, a small "with" and a small word after it go on with the sentence.
  return (
    (/^\p{Lu}/u.test(clause) ? / (?:with|that|có|với) (?!the )\p{Ll}/u.exec(clause)?.index : undefined) ?? clause.length
  );
}

function namesSomeone(before: Term[]): boolean {
  const owner = before.findLast(
    (term) => !is(term, ...ADJECTIVES, 'which', 'filler', 'with', 'hat') && !hasFrame(term, 'be'),
  );
  if (is(owner, 'the', 'my')) return !/^(the|its)$/.test(owner?.phrase ?? '');
  if (is(owner, 'comma', 'and')) return isCreature(before.at(-2)) && !hasVerb(before);
  if (is(owner, 'them')) return owner?.phrase !== 'it';
  if (is(owner, 'thing', 'unknown'))
    return (
      isCreature(owner) ||
      (isLively(thingOf(owner)) && !hasVerb(before) && !before.some((term) => is(term, 'game', 'kind'))) ||
      (!owner?.plural && !hasVerb(before))
    );
  // Whatever describes a creature may stand between it and its name.
  const subject = before.slice(-5).findLast((term) => isCreature(term) || is(term, 'game', 'kind', 'place', ...BREAKS));
  return is(owner, 'part', 'player', 'classifier') || isCreature(subject);
}

/** "My cat Miso", "Hazel the badger" and "Sir Waddles, a goose". */
function unannounced(sentence: Sentence, index: number, before: Term[]): Label | undefined {
  const { text, terms, tongue, capitalsCount } = sentence;
  const [term, next, previous] = [terms[index], terms[index + 1], before.at(-1)];
  if (!term || !/^\p{L}/u.test(term.text)) return undefined;
  const label = (end: number): Label => ({
    is: 'name',
    text: asName(text.slice(term.start, end)),
    start: term.start,
    end,
  });
  const katakana = /^[\p{sc=Katakana}ー]{2,8}(?=という|って)/u.exec(tongue === 'abroad' ? text.slice(term.start) : '');
  if (katakana) return label(term.start + katakana[0].length);
  const isOdd = (is(term, 'unknown') && tongue === 'en' && !isEnglishWord(term.phrase)) || term.guessed;
  if (isCreature(previous) && !previous?.possessive) {
    const isMine = before.slice(-4).some((word) => is(word, 'my'));
    const standsOut =
      capitalsCount &&
      (tongue !== 'abroad' || (isMine && is(term, 'unknown'))) &&
      isCapital(term) &&
      (is(term, 'unknown') ||
        !previous ||
        !isCapital(previous) ||
        (tongue === 'vi' && previous.start === 0 && is(term, 'classifier', 'quality')) ||
        (isRank(previous) && !isLively(thingOf(term))));
    const isPetName =
      isMine &&
      !term.plural &&
      (isOdd || (is(term, 'thing', 'unknown') && is(next, 'verb') && !isLively(thingOf(term))));
    const canName =
      (standsOut || !is(term, 'verb')) && !is(term, 'player', 'kind', 'famous', 'game', 'other-kind', 'the', 'them');
    if (canName && (standsOut || isPetName)) {
      const name = label(nameEnd(sentence, index));
      return previous && isRank(previous) ? { ...name, text: `${previous.text} ${name.text}` } : name;
    }
  }
  // "Our rabbit, Clover, hops".
  const isSetOff = previous?.text === ',' && isCreature(before.at(-2)) && capitalsCount && isCapital(term);
  if (isSetOff && isPlainWord(term) && (!term.plural || next?.text === ',')) return label(nameEnd(sentence, index));
  // "Meet Rocky", "I'm Max", "bé Bắp".
  const isIntroducedBy =
    INTRODUCES.test(previous?.phrase ?? '') && (before.length === 1 || previous?.phrase !== 'meet');
  if (isIntroducedBy && capitalsCount && isCapital(term) && isPlainWord(term) && !is(next, 'thing'))
    return label(nameEnd(sentence, index));
  const opensPhrase =
    !previous ||
    is(previous, ...BREAKS, 'verb', 'of', 'and') ||
    (capitalsCount && is(previous, 'classifier', 'player'));
  // Most Vietnamese given names are everyday words too.
  const isIntroduced = tongue === 'vi' && hasFrame(next, 'be') && is(term, 'verb', 'season');
  // Nobody dashes a dog, so "Dash the dog" is a name.
  const isNickname =
    term.implies?.is === 'ability' && hasFrame(term, 'move') && next?.phrase === 'the' && isCreature(terms[index + 2]);
  if (
    !opensPhrase ||
    !(isOdd || isNickname || (isCapital(term) && (isIntroduced || is(term, 'unknown', 'thing', 'quality', 'modifier'))))
  )
    return undefined;
  const end = nameEnd(sentence, index);
  const [link, ...after] = terms.slice(index, index + 10).filter((word) => word.start >= end);
  const noun = after.find((word) => !is(word, ...DETERMINERS, ...ADJECTIVES, 'very', 'place'));
  const isAnything =
    link?.phrase === 'the' && (is(term, 'unknown') ? !isEnglishWord(term.phrase) || isCreature(noun) : true);
  const isApposed =
    (is(link, 'comma') || hasFrame(link, 'be')) &&
    is(after[0], 'a', 'my', 'classifier', 'number') &&
    (is(term, 'unknown') ||
      isOdd ||
      end > term.end ||
      // "Pickle, my tortoise".
      ((hasFrame(link, 'be') || (is(after[0], 'my') && isCreature(noun) && !term.plural)) && !isLively(thingOf(term))));
  return (isAnything || isApposed) && is(noun, 'thing') && !noun?.plural && !(term.guessed && is(term, 'verb'))
    ? label(end)
    : undefined;
}

/** A name runs on through capitals and through whatever is joined to it, as in "BOLT-9". */
function nameEnd({ text, terms, capitalsCount }: Sentence, index: number): number {
  const first = terms[index];
  if (!first) return 0;
  const unspaced = /^(?:[\p{sc=Katakana}ー]{2,8}|[\p{sc=Han}--[的]]{1,3}(?=[的,.。 ]|$))/v.exec(
    text.slice(first.start),
  );
  if (unspaced) return first.start + unspaced[0].length;
  let last = first;
  let words = 1;
  for (const term of terms.slice(index + 1, index + 8)) {
    const isJoined =
      !text.slice(last.end, term.start).includes(' ') && !is(term, ...BREAKS) && /^[\w\p{sc=Latin}]/u.test(term.text);
    const isTitled = HONORIFIC.test(last.text);
    if (isTitled && term.text === '.') continue;
    const goesOn = isTitled || (capitalsCount && isCapital(first) && isCapital(term) && !is(term, 'player'));
    if (!isJoined && !(goesOn && words++ < MOST_NAME_WORDS)) break;
    last = term;
  }
  return last.possessive ? last.end - 2 : last.end;
}

function asName(words: string): string {
  const isCareless = words === words.toLowerCase() || (words === words.toUpperCase() && /^[\p{L} ]{3,}$/u.test(words));
  return isCareless ? capitalise(words.toLowerCase(), 'en') : words;
}

/** A word that, with a capital, is likelier somebody's name than what it says. */
function isPlainWord(term: Term): boolean {
  return is(term, 'thing', 'unknown', 'quality', 'modifier') && !isLively(thingOf(term));
}

function isCapital(term: Term): boolean {
  return /^\p{Lu}/u.test(term.text);
}

/** The first word of "Princess Lily". */
function isRank(term: Term): boolean {
  return isCapital(term) && categoryOf(thingOf(term)) === 'person';
}

function isCreature(term: Term | undefined): boolean {
  return isLively(thingOf(term)) && !term?.plural;
}

/** Whether the clause so far has a verb that takes the cast as its object. */
function hasVerb(before: Term[]): boolean {
  const clause = before.slice(before.findLastIndex((term) => is(term, 'stop', 'link')) + 1);
  return clause.some((term) => hasFrame(term, 'collect', 'avoid', 'fight'));
}
