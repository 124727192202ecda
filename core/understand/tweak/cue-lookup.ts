import distance from 'damerau-levenshtein';
import { FARM_CUES } from '../../kinds/farm/tweak-words.ts';
import { PLATFORMER_CUES } from '../../kinds/platformer/tweak-words.ts';
import { SHOOTER_CUES } from '../../kinds/shooter/tweak-words.ts';
import { SURVIVOR_CUES } from '../../kinds/survivor/tweak-words.ts';
import { TOPDOWN_CUES } from '../../kinds/topdown/tweak-words.ts';
import type { KindName } from '../../schema/brief.ts';
import type { Language } from '../../schema/vocabulary.ts';
import { ACTION_CUES } from '../action/tweak-words.ts';
import { isEnglishWord } from '../dictionary.ts';
import { englishForms } from '../forms.ts';
import { expand } from '../lexicon.ts';
import { bare, keysOf, type Token } from '../tokens.ts';
import type { Cue, CueEntry } from './cue.ts';
import { ARCADE_CUES } from './cues/arcade.ts';
import { BEYOND } from './cues/beyond.ts';
import { GRAMMAR } from './cues/grammar.ts';
import { LOOKS } from './cues/looks.ts';
import { MEASURES } from './cues/measures.ts';
import { VERBS } from './cues/verbs.ts';
import { WEAPONS } from './cues/weapons.ts';
import { KIND_TWEAKS } from './knobs/lookup.ts';

/** Where a phrase is listed twice, or two are alike without diacritics, the earlier wins. */
const ENTRIES = [...PLATFORMER_CUES, ...MEASURES, ...VERBS, ...LOOKS, ...GRAMMAR, ...BEYOND];
/** Every kind knows the platformer's words too, so that it can say that it has no jump. */
const OWN_CUES: Partial<Record<KindName, readonly CueEntry[]>> = {
  platformer: WEAPONS,
  farm: FARM_CUES,
  shooter: [...SHOOTER_CUES, ...ACTION_CUES, ...WEAPONS],
  topdown: [...TOPDOWN_CUES, ...ACTION_CUES, ...WEAPONS],
  survivor: [...SURVIVOR_CUES, ...ACTION_CUES, ...WEAPONS],
};
const SHORTEST_STEM = 3;
const SHORTEST_TYPO = 4;

interface Listed {
  keys: string[];
  cue: Cue;
}

export interface FoundCue {
  length: number;
  /** More than one only where diacritics were left out. The likeliest is first. */
  cues: Cue[];
}

/** Phrases by their first word without diacritics, the longest first. */
const indexes = new Map<string, Map<string, Listed[]>>();

function indexOf(language: Language, kind: KindName = 'platformer'): Map<string, Listed[]> {
  const index =
    indexes.get(`${kind}/${language}`) ??
    Map.groupBy(
      listedFor(kind, language).sort((a, b) => b.keys.length - a.keys.length),
      ({ keys }) => bare(keys[0] ?? ''),
    );
  indexes.set(`${kind}/${language}`, index);
  return index;
}

function listedFor(kind: KindName, language: Language): Listed[] {
  const listed = (entries: readonly CueEntry[]): Listed[] =>
    entries.flatMap(({ cue, [language]: phrases }) =>
      phrases
        .split(',')
        .flatMap(expand)
        .map((phrase) => ({ cue, keys: /^[^\p{L}\d]+$/u.test(phrase) ? [phrase] : keysOf(phrase) })),
    );
  // In a race, "vòng" is a lap and never a level.
  const tabled = listed(KIND_TWEAKS[kind]?.cues ?? []);
  const taken = new Set(tabled.map(({ keys }) => keys.join()));
  const others = listed([...(OWN_CUES[kind] ?? [...ARCADE_CUES, ...WEAPONS]), ...ENTRIES]);
  return [...tabled, ...others.filter(({ keys }) => !taken.has(keys.join()))];
}

/** Returns a function that finds the longest cue at a token. */
export function cueFinder(
  tokens: readonly Token[],
  language: Language,
  kind: KindName,
): (at: number) => FoundCue | undefined {
  const index = indexOf(language, kind);
  const isAccented = tokens.filter(({ key }) => bare(key) !== key).length * 5 > tokens.length;
  const forms = tokens.map(({ key }) =>
    language === 'en' ? englishForms(key).filter((form) => form.key === key || form.key.length >= SHORTEST_STEM) : [],
  );
  /** How far the typed words are from the listed ones: 0 if they are the same, undefined if they are others. */
  const strain = ({ keys, cue }: Listed, at: number): number | undefined => {
    let total = 0;
    for (const [offset, key] of keys.entries()) {
      const typed = tokens[at + offset]?.key;
      if (typed === key) continue;
      const form = forms[at + offset]?.find((each) => each.key === key);
      const fits = form
        ? !form.changes.includes('degree') || cue.is === 'quality'
        : language === 'vi' && (!isAccented || keys.length > 1) && typed === bare(key);
      if (!fits) return undefined;
      total += form?.changes.includes('degree') ? 100 : 1;
    }
    return total;
  };
  return (at) => {
    const firsts = new Set([bare(tokens[at]?.key ?? ''), ...(forms[at] ?? []).map(({ key }) => key)]);
    const found = [...firsts]
      .flatMap((first) => index.get(first) ?? [])
      .flatMap((listed) => {
        const cost = strain(listed, at);
        return cost === undefined ? [] : [{ ...listed, cost: language === 'vi' && !isAccented ? 0 : cost }];
      })
      .sort((a, b) => b.keys.length - a.keys.length || a.cost - b.cost);
    const length = found[0]?.keys.length;
    if (length === undefined) return undefined;
    const cues = found
      .filter(({ keys }) => keys.length === length)
      .map(({ cue, cost }) => (cost >= 100 ? compared(cue, tokens[at]?.key ?? '') : cue));
    return { length, cues };
  };
}

/** A superlative keeps its strength in `value`. */
function compared(cue: Cue, typed: string): Cue {
  return { ...cue, compares: true, ...(typed.endsWith('est') && { value: Number.POSITIVE_INFINITY }) };
}

let vocabulary: string[] | undefined;

/** The cue word or name in the game that a misspelt English word stands for. Real words are left alone. */
export function mendSpelling(key: string, names: readonly string[]): string {
  if (!/^[a-z]{3,16}$/.test(key) || isEnglishWord(key) || indexOf('en').has(key) || names.includes(key)) return key;
  vocabulary ??= [...indexOf('en').values()].flat().flatMap(({ keys, cue }) => {
    const [word = ''] = keys;
    if (keys.length > 1 || ['idle', 'beyond', 'story'].includes(cue.is)) return [];
    if (cue.is === 'quality' && !cue.compares)
      return [word, `${word.replace(/y$/, 'i').replace(/e$/, '').replace(/ig$/, 'igg')}er`];
    return cue.is === 'measure' ? [word, `${word}s`] : [word];
  });
  const words = [...names, ...vocabulary];
  // "Sooo" and "waaay".
  const squeezed = [key.replace(/(.)\1{2,}/g, '$1$1'), key.replace(/(.)\1+/g, '$1')];
  const plain = squeezed.find((word) => word !== key && words.includes(word));
  if (plain || key.length < SHORTEST_TYPO) return plain ?? key;
  const allowed = key.length < 7 ? 1 : 2;
  const near = words
    .filter(
      (word) => word.length >= SHORTEST_TYPO && word[0] === key[0] && Math.abs(word.length - key.length) <= allowed,
    )
    .map((word) => ({ word, steps: distance(key, word).steps }))
    .filter(({ steps }) => steps <= allowed)
    .sort((a, b) => a.steps - b.steps || b.word.length - a.word.length);
  return near[0]?.word ?? key;
}
