import pluralize from 'pluralize';
import type { Wish } from '../schema/brief-base.ts';
import { type Art, type Language, MAX_NAME_LENGTH } from '../schema/vocabulary.ts';
import { noun } from '../suggest/phrases.ts';
import { capitalise } from '../theme/grammar.ts';
import { isLively } from '../understand/nouns.ts';
import { thingOf } from '../understand/term.ts';
import type { Span } from '../understand/tokens.ts';
import { restyled, termsOf } from './hear-character.ts';
import { type Held, speciesOf } from './known.ts';
import type { Met } from './learnt-words.ts';
import type { Reference } from './references.ts';

/** Creatures that suggest no kind of game, place or part. */
const NEUTRAL = ['wombat', 'capybara', 'koala', 'sloth', 'otter', 'badger', 'raccoon', 'hedgehog'];

/** Words that the phrasebook knows, put in place of words that only memory does. */
export interface StandIn extends Span {
  words: string;
  /** How to know the wish that is read from them. */
  as: { id: string; name?: string };
  wish: Wish;
  through: Held[];
}

/** Hands out nouns that nothing else in the sentence or the game has. */
export class Speller {
  readonly #language: Language;
  readonly #taken: Set<string>;

  constructor(language: Language, taken: Iterable<string>) {
    this.#language = language;
    this.#taken = new Set(taken);
  }

  /** Its own species where that can bear a name, so that a cow is read as cows are. */
  named({ start, end, character: { name, art }, through }: Reference, isDescribed = false): StandIn {
    const species = speciesOf(art.id);
    const own = !art.own && isLively(species) && this.#reads(species) ? species : 'cat';
    // The phrasebook would take two of one picture for one.
    const id = this.#taken.has(own) ? this.#neutral() : own;
    this.#taken.add(id);
    const plain = name.replace(/["“”'’]/g, '').trim() || 'Someone';
    const words =
      this.#language === 'vi'
        ? `con ${noun(id).vi} tên "${plain}"`
        : `${noun(id)[isDescribed ? 'one' : 'a']} named "${plain}"`;
    return { start, end, words, as: { id, name: plain }, wish: { name, art }, through };
  }

  /** For the reader of changes, which takes a given name for an order to rename. */
  unnamed({ start, end, character: { name, art }, through }: Reference): StandIn {
    const id = this.#neutral();
    const words = this.#language === 'vi' ? `con ${noun(id).vi}` : noun(id).a;
    return { start, end, words, as: { id }, wish: { name, art }, through };
  }

  meant({ start, end, fact }: Met<'picture'>, text: string): StandIn {
    const { word, value: art } = fact.belief;
    const id = art.own || this.#taken.has(art.id) || !this.#reads(art.id) ? this.#neutral() : art.id;
    const typed = text.slice(start, end).toLowerCase();
    const words =
      this.#language === 'vi' ? noun(id).vi : noun(id)[pluralize.singular(typed) === typed ? 'one' : 'many'];
    const name = capitalise(word, this.#language).slice(0, MAX_NAME_LENGTH);
    return { start, end, words, as: { id }, wish: { name, art }, through: [fact] };
  }

  #reads(id: string): boolean {
    const words = this.#language === 'vi' ? `con ${noun(id).vi}` : noun(id).a;
    return thingOf(termsOf(words, this.#language).at(-1)) === id;
  }

  #neutral(): string {
    const id = NEUTRAL.find((each) => !this.#taken.has(each) && this.#reads(each)) ?? 'wombat';
    this.#taken.add(id);
    return id;
  }
}

export function standInFor(wish: Wish, standIns: readonly StandIn[]): StandIn | undefined {
  return (
    standIns.find(({ as }) => as.name === wish.name && as.id === wish.art.id) ??
    standIns.find(({ as }) => as.name === undefined && as.id === wish.art.id)
  );
}

/** The remembered one, in whatever the words dressed the stand-in. */
export function inPlaceOf<Read extends Wish>(read: Read, { wish }: StandIn): Read {
  const { id, ...worn }: Art = read.art;
  return { ...read, name: wish.name, art: restyled(wish.art, worn) };
}

/** Quotes what the maker typed, and not what stood in for it. */
export function asTyped(words: string, standIns: readonly StandIn[], text: string): string {
  return standIns.reduce((written, { start, end, words: put }) => {
    const typed = (): string => text.slice(start, end);
    return written.replaceAll(put, typed).replaceAll(put.replace(/^(an?|con) /, ''), typed);
  }, words);
}
