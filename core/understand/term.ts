import type { Candidate, Match } from './lookup.ts';
import type { Frame, Sense } from './sense.ts';
import type { Span } from './tokens.ts';

/** A word or phrase of the sentence, in the one meaning that fits there. */
export interface Term extends Candidate, Span {
  text: string;
  possessive: boolean;
  /** Within reach of a "no" or "without". */
  negated?: boolean;
  /** It tells of the maker's own life, and not of the game. */
  talk?: boolean;
  /** The thing that a feature's word also names, as "bombs" does. */
  picture?: string;
}

type Is = Sense['is'];

export const DETERMINERS: readonly Is[] = ['a', 'the', 'my', 'many', 'classifier', 'number'];
export const ADJECTIVES: readonly Is[] = ['modifier', 'quality', 'temper'];
export const FEATURES: readonly Is[] = ['ability', 'idea', 'feel', 'goal', 'assist', 'given', 'lack'];
export const BREAKS: readonly Is[] = ['comma', 'stop', 'link'];

export function is(term: Term | undefined, ...kinds: readonly Is[]): boolean {
  return term !== undefined && kinds.includes(term.sense.is);
}

export function couldBe(match: Match | undefined, ...kinds: readonly Is[]): boolean {
  return match?.candidates.some(({ sense }) => kinds.includes(sense.is)) ?? false;
}

export function hasFrame(term: Term | undefined, ...frames: readonly Frame[]): boolean {
  return term?.sense.is === 'verb' && frames.includes(term.sense.frame);
}

/** Whether it is one of the things that a hero does in a game. */
export function isDeed(term: Term | undefined): boolean {
  return hasFrame(term, 'collect', 'avoid', 'fight', 'rescue');
}

/** What the word means, and what it asks for besides. */
export function sensesOf({ sense, implies }: Term): Sense[] {
  return implies ? [sense, implies] : [sense];
}

export function isFeature(term: Term | undefined): boolean {
  return term !== undefined && sensesOf(term).some((sense) => FEATURES.includes(sense.is));
}

export function isPossessive(term: Term | undefined): boolean {
  return is(term, 'my') || (is(term, 'the') && /^(his|her|your|their|its)$/.test(term?.phrase ?? ''));
}

export function thingOf(term: Term | undefined): string | undefined {
  return term?.sense.is === 'thing' ? term.sense.id : undefined;
}

/** The words that the maker typed from the first span to the last. */
export function quote(text: string, first: Span, last: Span = first): string {
  return text.slice(first.start, last.end);
}
