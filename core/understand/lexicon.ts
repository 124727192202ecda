import { nounsOf } from './nouns.ts';
import { once } from './once.ts';
import type { Entry, Sense, Tongue } from './sense.ts';
import { bare, keysOf } from './tokens.ts';
import { ENTRIES } from './words/index.ts';
import { RARE_SYLLABLES } from './words/rare-syllables.ts';

/** One meaning of a listed phrase. */
export interface Meaning {
  sense: Sense;
  implies?: Sense;
  /** The phrase as listed: lower case, singular and rightly spelt. */
  phrase: string;
}

/** A tree of phrases, a word at each step, so that the longest is found in one walk. */
export interface Branch {
  meanings: readonly Meaning[];
  next: ReadonlyMap<string, Branch>;
}

/** Most branches are tips, and an empty map of their own would be most of a lexicon's size. */
const TIP: Branch = { meanings: [], next: new Map() };

/** `bare-vi` is Vietnamese without diacritics. */
export type LexiconName = Tongue | 'bare-vi';

/** Accents are often left off, but a short word without them is too likely to be another. */
const ACCENTED_WORD = /^(?=.*[à-ü]).{5,}$/;

export type Lexicon = (name: LexiconName) => Branch;

/** Each language is built when first needed, so most makers never pay for the others. */
export function lexiconOf(entries: readonly Entry[], nouns: (tongue: Tongue) => Meaning[] = () => []): Lexicon {
  return once((name) => build(name as LexiconName, entries, nouns));
}

export const lexicon: Lexicon = lexiconOf(ENTRIES, nounsOf);

/** Every word that occurs in any phrase. */
export function wordsOf(branch: Branch, words = new Set<string>()): Set<string> {
  for (const [word, next] of branch.next) wordsOf(next, words.add(word));
  return words;
}

function build(name: LexiconName, entries: readonly Entry[], nouns: (tongue: Tongue) => Meaning[]): Branch {
  const tongue = name === 'bare-vi' ? 'vi' : name;
  const listed = entries.flatMap(({ sense, implies, [tongue]: phrases = '' }) =>
    phrases.split(',').flatMap((pattern) => expand(pattern).map((phrase): Meaning => ({ sense, implies, phrase }))),
  );
  const root = { ...TIP };
  for (const meaning of [...listed, ...nouns(tongue)]) {
    if (name === 'bare-vi' && RARE_SYLLABLES.has(meaning.phrase)) continue;
    const keys = keysOf(meaning.phrase);
    add(root, name === 'bare-vi' ? keys.map(bare) : keys, meaning);
    if (name === 'abroad' && ACCENTED_WORD.test(meaning.phrase)) add(root, keys.map(bare), meaning);
  }
  return root;
}

function add(root: Branch, keys: string[], meaning: Meaning): void {
  let branch = root;
  for (const key of keys) {
    if (branch.next === TIP.next) branch.next = new Map();
    const next = branch.next.get(key) ?? { ...TIP };
    (branch.next as Map<string, Branch>).set(key, next);
    branch = next;
  }
  // `push` would leave room for sixteen more.
  branch.meanings = branch.meanings.concat(meaning);
}

/** Each phrase that a pattern with `{a|b}` stands for. */
export function expand(pattern: string): string[] {
  const choices = /\{(.*?)\}/.exec(pattern);
  if (choices) return (choices[1] ?? '').split('|').flatMap((choice) => expand(pattern.replace(choices[0], choice)));
  const phrase = pattern.trim().replace(/\s+/g, ' ');
  return phrase === '' ? [] : [phrase];
}
