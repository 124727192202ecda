import pluralize from 'pluralize';
import { bare } from './tokens.ts';

/** How a typed word differs from the listed one. */
export type Change = 'plural' | 'tense' | 'degree' | 'spelling';

export interface Form {
  key: string;
  changes: Change[];
}

/** They only look like plurals or tenses. */
const UNINFLECTED =
  /^(his|its|is|as|has|was|this|does|us|yes|hes|shes|bed|red|seed|weed|king|ring|wing|news|owner|robin|cabin|basin|satin|raisin|goblin|puffin|muffin|pumpkin|penguin|dolphin)$/;

/** Gatito, ratinho, Bärchen. */
const DIMINUTIVE = /(?<=...)(?:(?:c?it|z?inh)([oa])s?|chen|lein)$/;

/** Korean joins its particles to the noun, and Russian its cases. */
const KOREAN_PARTICLE = /(?<=.)들?(이랑|에서|에게|하고|으로|[이가은는을를과와랑도만의에로])?$/;
const RUSSIAN_CASE = /(?<=...)([ая]ми|[ая][мх]|[ое][вйм]|[аеиуыюя])?$/;

export function englishForms(key: string): Form[] {
  if (UNINFLECTED.test(key) || !/[a-z]$/.test(key)) return [{ key, changes: [] }];
  const singulars = [
    pluralize.singular(key),
    key.replace(/(?<=..[^sz])[sz]$/, ''),
    key.replace(/(?<=..[sxho])es$/, ''),
  ];
  const stem = /^(.{2,})(ing|(?<=...)in|ed|er|est)$/.exec(key)?.[1];
  const stems = stem ? [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')] : [];
  return [
    { key, changes: [] },
    ...formsOf(
      key,
      ['$1$1', '$1'].map((letters) => key.replace(/(.)\1{2,}/g, letters)),
      'spelling',
    ),
    ...formsOf(key, singulars, 'plural'),
    ...formsOf(key, stems, /(er|est)$/.test(key) ? 'degree' : 'tense'),
  ];
}

/** The plural and diminutive endings of Spanish, French, Portuguese, German and Italian, and Korean and Russian endings. */
export function foreignForms(key: string): Form[] {
  if (/^[가-힣]+$/.test(key))
    return [...new Set([key, key.replace(KOREAN_PARTICLE, '')])].map((stem) => ({ key: stem, changes: [] }));
  if (key.length <= 3) return [{ key, changes: [] }];
  const singulars = [/[sx]$/, /es$/, /[ne]$/, /e[nr]$/].map((ending) => key.replace(ending, ''));
  const all = [
    ...singulars,
    ...singulars.map(bare),
    key.replace(/i$/, 'o'),
    key.replace(/e$/, 'a'),
    key.replace(/([уы]|ами|ой)$/, 'а'),
    key.replace(/ью$/, 'ь'),
    key.replace(/(?<=[а-я])$/, 'а'),
    ...(/[а-я]$/.test(key) ? ['', 'а', 'я', 'ь'].map((ending) => key.replace(RUSSIAN_CASE, ending)) : []),
    bare(key.replace(/ern$/, '')),
  ];
  const fullSize = DIMINUTIVE.test(key) ? ['$1', 'e', ''].map((ending) => key.replace(DIMINUTIVE, ending)) : [];
  return [
    { key, changes: [] },
    ...formsOf(key, all, 'plural'),
    ...fullSize.map((word): Form => ({ key: word.replace(/qu(?=[oa]$)/, 'c'), changes: [] })),
  ];
}

/** Sounds that one Vietnamese accent or another merges, and that are therefore spelt for each other. */
const MERGED: readonly (readonly [RegExp, string])[] = [
  [/c$/, 't'],
  [/t$/, 'c'],
  [/ng$/, 'n'],
  [/n$/, 'ng'],
  [/(?<=u\u031b)u$/, 'o\u031bu'],
  [/^k(?=[aou])/, 'c'],
  [/^f/, 'ph'],
  [/^w/, 'qu'],
  [/^ch/, 'tr'],
  [/^tr/, 'ch'],
  [/^s/, 'x'],
  [/^x/, 's'],
  [/^(d|z)/, 'gi'],
  [/^(gi|z)/, 'd'],
  [/(?<=[^n])g$/, 'ng'],
  [/\u0309/, '\u0303'],
  [/\u0303/, '\u0309'],
];

/** Without the last letter's repeats: "mèoo". */
export function unstretch(key: string): string {
  return key
    .normalize('NFD')
    .replace(/([a-z])(\p{M}*)\1+$/u, '$1$2')
    .normalize('NFC');
}

export function vietnameseForms(key: string): Form[] {
  const apart = key.normalize('NFD');
  const alike = MERGED.map(([sound, other]) => apart.replace(sound, other).normalize('NFC'));
  return [{ key, changes: [] }, ...formsOf(key, [unstretch(key), ...alike], 'spelling')];
}

function formsOf(typed: string, keys: string[], change: Change): Form[] {
  return [...new Set(keys)].filter((key) => key !== typed).map((key) => ({ key, changes: [change] }));
}
