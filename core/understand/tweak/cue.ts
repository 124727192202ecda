import type { Art, Part } from '../../schema/vocabulary.ts';
import type { NounPhrase } from '../phrases.ts';
import type { Term } from '../term.ts';
import type { Span } from '../tokens.ts';
import type { Sort } from './knobs/table.ts';
import type { Measure, Request, Setting } from './request.ts';
import type { Member } from './scene.ts';
import type { Trait } from './traits.ts';

/** What a word does in a tweak. `cues/` shows the words of each. */
export type Tag =
  | ('and' | 'comma' | 'stop' | 'link')
  | ('a' | 'the' | 'some' | 'all' | 'to' | 'in' | 'with' | 'for' | 'by' | 'from' | 'as' | 'like' | 'than' | 'be')
  | ('me' | 'he' | 'them' | 'it' | 'everything' | 'game' | 'terrain')
  | ('not' | 'cant' | 'why' | 'off' | 'instead' | 'instead-of' | 'also' | 'only' | 'except')
  | ('wish' | 'add' | 'remove' | 'swap' | 'become' | 'keep' | 'praise' | 'dislike' | 'deed' | 'undo' | 'story')
  | ('too' | 'very' | 'bit' | 'much' | 'enough' | 'er' | 'most')
  | ('quality' | 'measure' | 'direction' | 'trouble' | 'dies' | 'number' | 'ordinal' | 'factor' | 'percent' | 'times')
  | ('feature' | 'setting' | 'field' | 'other' | 'style' | 'noun' | 'finale' | 'beyond' | 'given' | 'kind' | 'anew')
  | ('name' | 'title' | 'quote' | 'label' | 'trait' | 'topic' | 'idle' | 'unknown');

/** Scales that only stand for a Measure or a look, once it is known what they are said of. */
export type Scale = Measure | 'height' | 'length' | 'size' | 'light' | 'power' | 'price' | 'rate';

type WithoutWords<Each> = Each extends { wanted: boolean; who?: undefined } ? Omit<Each, 'words'> : never;

/** Something that a game has or has not. */
export type Feature = WithoutWords<Exclude<Request, { ask: 'dress' | 'shoots' | 'gait' | 'sort' }>>;

export interface Cue {
  is: Tag;
  scale?: Scale;
  /** Which way along its scale a word points. */
  sign?: number;
  /** "Faster" asks for a change, whereas "fast" may be a complaint. */
  compares?: boolean;
  /** "Sluggish" and "like a snail" are complaints unless they are asked for. */
  blames?: boolean;
  value?: number;
  role?: Part;
  feature?: Feature;
  setting?: Setting;
  /** Which side of an attack the word is about. A `pause` is the inverse of a `rate`. */
  weapon?: 'any' | 'rate' | 'pause' | 'shots' | 'damage' | 'range';
  /** It only stands for its role or scale, as "waves" do for enemies. */
  loosely?: boolean;
  /** Another thing is shown for it, as gliding is for flight. */
  standIn?: boolean;
  field?: 'place' | 'season' | 'palette';
  art?: Omit<Art, 'id'>;
  /** What it stands for in the kind's table of numbers. */
  topic?: string;
  /** The fixture that shows the topic, and can be given another picture. */
  picture?: string;
  sort?: Sort;
}

export interface Word extends Cue, Span {
  text: string;
  /** As the phrasebook read it. */
  term?: Term;
  /** The noun with all that describes it. */
  phrase?: NounPhrase;
  /** Who in the game the noun is. */
  member?: Member;
  /** The member was called by a name that others with its picture do not have. */
  isByName?: boolean;
  /** The noun stands for what the maker pointed at. */
  pointed?: boolean;
  trait?: Trait;
  /** A name or title, as it is to be shown. */
  label?: { text: string; isTitle: boolean };
}

/** Phrases are listed as in the phrasebook: with commas between them, and `{a|b}` for each choice. */
export interface CueEntry {
  cue: Cue;
  en: string;
  vi: string;
}

export function cue(meaning: Tag | Cue, en: string, vi: string): CueEntry {
  return { cue: typeof meaning === 'string' ? { is: meaning } : meaning, en, vi };
}

export function is(word: Cue | undefined, ...tags: readonly Tag[]): boolean {
  return word !== undefined && tags.includes(word.is);
}

export function has(words: readonly Cue[], ...tags: readonly Tag[]): boolean {
  return words.some((word) => tags.includes(word.is));
}

export function isBoredom(word: Word): boolean {
  return is(word, 'trouble') && /bor|dull|ch[aá]n|nh[aà]m/i.test(word.text);
}

export const BREAKS: readonly Tag[] = ['and', 'comma', 'stop', 'link'];
export const COMMANDS: readonly Tag[] = ['wish', 'add', 'remove', 'swap', 'become'];
export const PRONOUNS: readonly Tag[] = ['me', 'he', 'them', 'it', 'everything'];
/** Words that can stand between any two others without parting them. */
export const SLIGHT: readonly Tag[] = ['idle', 'a', 'the', 'all', 'some', 'only', 'very', 'also'];
