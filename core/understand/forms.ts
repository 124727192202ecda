import pluralize from 'pluralize';
import { bare } from './tokens.ts';

/** How a typed word differs from the listed one. */
export type Change = 'plural' | 'tense' | 'degree' | 'spelling';

export interface Form {
  key: string;
  changes: Change[];
}

/** They only look like plurals or tenses. */
const UNINFLECTED = /^(his|its|is|as|has|was|this|does|us|yes|hes|shes|bed|red|seed|weed|king|ring|wing|news|owner)$/;

export function englishForms(key: string): Form[] {
  if (UNINFLECTED.test(key) || !/[a-z]$/.test(key)) return [{ key, changes: [] }];
  const singulars = [pluralize.singular(key), key.replace(/(?<=..[^s])s$/, ''), key.replace(/(?<=..[sxho])es$/, '')];
  const stem = /^(.{2,})(ing|ed|er|est)$/.exec(key)?.[1];
  const stems = stem ? [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')] : [];
  return [
    { key, changes: [] },
    ...formsOf(key, singulars, 'plural'),
    ...formsOf(key, stems, /(er|est)$/.test(key) ? 'degree' : 'tense'),
  ];
}

/** The plural endings of Spanish, French, Portuguese, German and Italian. */
export function foreignForms(key: string): Form[] {
  if (key.length <= 3) return [{ key, changes: [] }];
  const singulars = [/[sx]$/, /es$/, /[ne]$/, /e[nr]$/].map((ending) => key.replace(ending, ''));
  const all = [
    ...singulars,
    ...singulars.map(bare),
    key.replace(/i$/, 'o'),
    key.replace(/e$/, 'a'),
    key.replace(/[уы]$/, 'а'),
  ];
  return [{ key, changes: [] }, ...formsOf(key, all, 'plural')];
}

function formsOf(typed: string, keys: string[], change: Change): Form[] {
  return [...new Set(keys)].filter((key) => key !== typed).map((key) => ({ key, changes: [change] }));
}
