import type { Match } from './lookup.ts';
import type { Tongue } from './sense.ts';
import { ADJECTIVES, BREAKS, couldBe, DETERMINERS, FEATURES, hasFrame, is, isFeature, type Term } from './term.ts';

/** What the neighbours of a word say about it. */
export interface Context {
  tongue: Tongue;
  match: Match;
  previous: Term | undefined;
  beforeLast: Term | undefined;
  next: Match | undefined;
  afterNext: Match | undefined;
  /** Follows "3" or "3 short". */
  afterNumber: boolean;
  /** The verb or preposition that the word hangs on. */
  governor: Term | undefined;
  /** The governor of the whole list that the word is in. */
  listGovernor: Term | undefined;
  /** Follows "dash," or "ladders and". */
  afterFeature: boolean;
  afterNoun: boolean;
  /** A noun is due: after "the", or a verb that needs an object. */
  nounDue: boolean;
  /** Follows "X and" or "X,". */
  inList: boolean;
  nounNext: boolean;
  opensClause: boolean;
  closesClause: boolean;
  /** A "no" comes shortly before, in the same clause. */
  isRefused: boolean;
}

const TRANSITIVE = ['collect', 'avoid', 'fight', 'rescue', 'touch', 'steal', 'become', 'suffer', 'hold', 'be'] as const;
const IN_PHRASE = [...DETERMINERS, ...ADJECTIVES, 'and'] as const;
const BEFORE_NOUN = new Set([...IN_PHRASE, ...FEATURES, 'season', 'palette', 'very', 'hat', 'scenery', 'of']);
const IN_LIST = new Set([...IN_PHRASE, 'thing', 'unknown', 'comma']);
const AFTER_NO = new Set([...IN_PHRASE, 'with', 'part', 'filler']);

export function contextOf(before: Term[], match: Match, after: readonly Match[], tongue: Tongue): Context {
  const [next, afterNext] = after;
  const isEnd = (word: Match | undefined): boolean => word === undefined || couldBe(word, 'comma', 'stop');
  const previous = before.at(-1);
  const isNoun = (term: Term | undefined): boolean =>
    is(term, 'thing', 'name', 'unknown') || (tongue === 'vi' && is(term, ...ADJECTIVES));
  const inList = is(previous, 'and', 'comma') && isNoun(before.at(-2));
  const governor = before.findLast(({ sense }) => !BEFORE_NOUN.has(sense.is));
  const mustBeOther =
    tongue === 'vi' &&
    !isEnd(afterNext) &&
    couldBe(next, 'verb', 'and', 'in', 'link') &&
    next?.text.toLowerCase() !== 'con';
  return {
    tongue,
    match,
    previous,
    beforeLast: before.at(-2),
    next,
    afterNext,
    afterNumber: is(previous, 'number') || (is(previous, 'quality', 'difficulty') && is(before.at(-2), 'number')),
    governor,
    listGovernor: before.findLast(({ sense }) => !IN_LIST.has(sense.is)),
    afterFeature: is(previous, 'and', 'comma') && isFeature(before.at(-2)),
    inList,
    isRefused: is(
      before.findLast((term) => !AFTER_NO.has(term.sense.is) && !hasFrame(term, 'wish')),
      'not',
    ),
    afterNoun: isNoun(previous),
    nounDue:
      is(previous, ...DETERMINERS, 'over', 'by') ||
      hasFrame(previous, ...TRANSITIVE) ||
      (is(previous, 'with') && previous?.text.toLowerCase() === 'co') ||
      (tongue !== 'vi' && is(previous, ...ADJECTIVES)),
    nounNext: couldBe(next, 'thing', 'classifier', 'part') && !mustBeOther,
    closesClause: isEnd(next),
    opensClause: previous === undefined || is(previous, ...BREAKS),
  };
}
