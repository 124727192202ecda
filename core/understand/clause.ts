import { type Item, isPhrase, type NounPhrase } from './phrases.ts';
import type { Frame, Part } from './sense.ts';
import type { Slot } from './slots.ts';
import type { Term } from './term.ts';

/** A noun phrase, and what the sentence does with it. */
export interface Mention {
  phrase: NounPhrase;
  slot: Slot;
  /** How surely it is the hero; the highest becomes it. */
  claim: number;
  /** The verb that it follows. */
  objectOf?: Term;
  /** The word just before it, apart from fillers. */
  lead?: Term;
  /** It is the subject of "wants" or "loves". */
  wishes?: boolean;
}

export const CLAIM = { declared: 10, described: 6, acts: 5, suspect: 4, alone: 3, faint: 1 } as const;

export interface Clause {
  subjects: Mention[];
  /** The subjects that "that" or "who" set aside. */
  outer?: Mention[];
  /** Where the next noun phrase goes. */
  slot: Slot;
  verb?: Term;
  /** The subject is "I" or "you". */
  isPlayer: boolean;
  /** Its subject "has to" or "tries to", as heroes do. */
  isBound?: boolean;
}

export const HOSTILE: readonly Frame[] = ['attack', 'steal', 'capture'];

export function termOf(item: Item | undefined): Term | undefined {
  return isPhrase(item) ? undefined : item;
}

export function setPart(mention: Mention, part: Part): void {
  mention.slot = part === 'hero' ? 'open' : part;
  mention.claim = part === 'hero' ? CLAIM.declared : 0;
}

/** Leaves it out of the cast. */
export function setAside(mention: Mention): void {
  mention.slot = 'aside';
  mention.claim = 0;
}
