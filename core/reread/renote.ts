import { isFarmWork } from '../kinds/farm/read/farming.ts';
import type { Note } from '../schema/vocabulary.ts';
import { type Evidence, leadOf } from '../understand/evidence.ts';
import { hasFrame, is, quote, sensesOf, type Term } from '../understand/term.ts';
import { overlaps, type Span } from '../understand/tokens.ts';
import type { Draft } from './draft.ts';
import { openWords } from './open-words.ts';
import { covers, finderIn, isExplained } from './spans.ts';

/** What a believed reply says about the words of the sentence. */
export interface Account {
  /** Quotes that now have their place in the game. */
  granted: Span[];
  /** Quotes that mean something other than their words, or ask for nothing. */
  explained: Span[];
  unsupported: Span[];
  /** Clauses in which a thorough reply found nothing. */
  passedOver: Span[];
  /** Clauses that describe someone or imply a setting. A model quotes only the most telling words of one. */
  roundabout: Span[];
  /** The reply left out nothing that the phrasebook is sure of, so its silence counts for something. */
  isThorough: boolean;
  /** How many characters of the sentence the model was shown. */
  seen: number;
}

const ASKING = /^(can|could|should|must|able to|có thể|biết|được)$/;

/** The phrasebook's notes that still hold. */
export function standingNotes(draft: Draft, account: Account, evidence: Evidence): Note[] {
  const find = finderIn(evidence.reading.text);
  return evidence.notes.filter((note) => {
    const whole = find(note.about).slice(0, 1);
    // The words that were passed over in another language are listed in one note.
    const spans = whole.length > 0 ? whole : note.about.split(', ').flatMap((word) => find(word).slice(0, 1));
    return spans.length === 0 || !spans.every((span) => isResolved(note, span, draft, account, evidence));
  });
}

function isResolved(note: Note, span: Span, draft: Draft, account: Account, evidence: Evidence): boolean {
  const touches = (spans: readonly Span[]): boolean => spans.some((other) => overlaps(other, span));
  const words = evidence.terms.filter((term) => overlaps(term, span));
  if (span.end > account.seen) return false;
  // To be told what was left out is better than to be told that one word of it was not understood.
  if (touches(account.unsupported))
    return note.code === 'not-understood' && wishesOf(draft, account, evidence).some((wish) => covers(wish, span));
  if (note.code === 'limited' && words.some((word) => is(word, 'quantity', 'number', 'title', 'name')))
    return isExplained(span, account.explained) && !words.some((word) => is(word, 'quantity', 'title'));
  if (words.some(isKnownLack)) {
    // "Can triple jump" is no ground to be silent about it, but a word deep in a quote about something else is.
    const idioms = account.granted.filter(({ start, end }) => end - start > 3 * (span.end - span.start));
    return account.isThorough && isExplained(span, [...account.explained, ...idioms]);
  }
  if (touches(draft.recast)) return true;
  // A member that is still as the phrasebook cast it keeps its stand-in.
  if (note.code !== 'not-understood' && touches(draft.members.flatMap(({ noun }) => noun ?? []))) return false;
  if (touches(account.granted) || touches(account.explained)) return true;
  return account.isThorough && note.code !== 'limited' && (touches(account.roundabout) || !isAskedFor(span, evidence));
}

/** A feature, place or kind of game that the phrasebook knows, and knows that it cannot make. */
function isKnownLack(word: Term): boolean {
  return sensesOf(word).some(
    (sense) =>
      ['lack', 'other-kind', 'given'].includes(sense.is) ||
      (sense.is !== 'thing' && 'standIn' in sense && sense.standIn === true),
  );
}

/** Whether the sentence asks for it, as "add a zipline" does. A model's silence does not outweigh that. */
function isAskedFor(span: Span, { terms, reading }: Evidence): boolean {
  const words = [leadOf(span, terms), ...terms.filter((term) => covers(span, term))];
  const isAll = span.start === 0 && span.end >= reading.text.length - 1;
  return (
    isAll ||
    words.some((word) => hasFrame(word, 'wish', 'hold', 'wear') || is(word, 'with') || ASKING.test(word?.phrase ?? ''))
  );
}

function wishesOf(draft: Draft, { unsupported }: Account, evidence: Evidence): Span[] {
  return unsupported.filter((span) => asksForMore(span, draft, evidence));
}

/** Whether the words ask for anything that the game does not have already. */
function asksForMore(span: Span, { members }: Draft, evidence: Evidence): boolean {
  const used = [...members.flatMap(({ noun }) => noun ?? []), ...evidence.facts];
  return (
    !evidence.terms.some((term) => covers(span, term) && (is(term, 'given') || isFarmWork(term))) &&
    openWords(span, evidence).some(
      (word) => !is(word, 'quality', 'very', 'many') && !used.some((words) => covers(words, word)),
    )
  );
}

/** Tells the maker of each wish that the model found and no game can hold, unless the phrasebook has already. */
export function noteUnsupported(
  draft: Draft,
  kept: readonly Note[],
  account: Account,
  isOtherKind: boolean,
  evidence: Evidence,
): void {
  const { text } = evidence.reading;
  const noted = kept.flatMap(({ about }) => finderIn(text)(about));
  const wishes = wishesOf(draft, account, evidence).filter((span) => !noted.some((other) => overlaps(other, span)));
  const wantsAnother =
    isOtherKind && !evidence.terms.some((term) => is(term, 'other-kind') || (is(term, 'kind') && !term.negated));
  const whole = { start: 0, end: text.length };
  const isUntold =
    wantsAnother &&
    account.isThorough &&
    account.unsupported.length === 0 &&
    kept.length === 0 &&
    asksForMore(whole, draft, evidence);
  for (const [index, span] of (isUntold ? [whole] : wishes).entries()) {
    if (wantsAnother && index === 0) draft.notebook.otherKind(quote(text, span));
    else draft.notebook.leftOut(quote(text, span));
  }
}
