import pluralize from 'pluralize';
import { isEnglishWord, respell } from './dictionary.ts';
import { type Branch, type LexiconName, lexicon, type Meaning } from './lexicon.ts';
import type { Sense, Tongue } from './sense.ts';
import { bare, type Span, type Token } from './tokens.ts';

/** How a typed word differs from the listed one. */
type Change = 'plural' | 'tense' | 'spelling';

export interface Candidate extends Meaning {
  plural: boolean;
  /** Found only by changing its spelling. */
  guessed: boolean;
}

/** A word or phrase of the sentence, with everything that it could mean. */
export interface Match extends Span {
  text: string;
  possessive: boolean;
  candidates: [Candidate, ...Candidate[]];
}

interface Form {
  key: string;
  changes: Change[];
}

/** One way to look words up: where, and in which forms. */
interface Pass {
  lexicon: LexiconName;
  forms(key: string): Form[];
}

interface Found {
  length: number;
  candidates: Candidate[];
}

/** Bounds the work on a long run of nonsense. */
const MOST_RESPELLINGS = 12;
const TENSED: readonly Sense['is'][] = ['verb', 'lack', 'filler'];
const COUNTABLE: readonly Sense['is'][] = [
  ...TENSED,
  ...(['thing', 'place', 'part', 'unit', 'hat', 'scenery', 'game', 'colours', 'kind'] as const),
  ...(['other-kind', 'ability', 'palette', 'number', 'many', 'the'] as const),
];

/** Splits the sentence into the longest phrases that are listed, always of whole words. */
export function lookUp(text: string, tokens: readonly Token[], tongue: Tongue): Match[] {
  const passes = passesFor(tongue);
  const accented = tokens.filter(({ kind, key }) => kind === 'word' && bare(key) !== key).length * 5 > tokens.length;
  const matches: Match[] = [];
  let index = 0;
  for (let token = tokens[0]; token; token = tokens[index]) {
    const found = tongue === 'vi' ? findVietnamese(tokens, index, accented) : findFirst(tokens, index, passes);
    const last = tokens[index + Math.max(found.length, 1) - 1] ?? token;
    const [first = unlisted(token), ...others] = found.candidates;
    const [start, end] = [token.start, last.end];
    matches.push({
      start,
      end,
      text: text.slice(start, end),
      possessive: last.possessive,
      candidates: [first, ...others],
    });
    index += Math.max(found.length, 1);
  }
  return matches;
}

function passesFor(tongue: Tongue): Pass[] {
  const english: Pass = { lexicon: 'en', forms: once(englishForms) };
  const abroad: Pass = { lexicon: 'abroad', forms: once(foreignForms) };
  if (tongue === 'abroad') return [abroad, english];
  let respellings = 0;
  const respelt = once((key): Form[] => {
    const forms = english.forms(key);
    if (isEnglishWord(key) || forms.some((form) => lexicon('en').next.get(form.key)?.meanings.length)) return forms;
    if (respellings++ >= MOST_RESPELLINGS) return forms;
    const guesses = forms.flatMap(({ key: stem, changes }): Form[] => {
      const word = changes.includes('tense') && !/(ing|ed)$/.test(key) ? undefined : respell(stem);
      return word === undefined ? [] : [{ key: word, changes: [...changes, 'spelling'] }];
    });
    return [...forms, ...guesses.toReversed()];
  });
  return [{ lexicon: 'en', forms: respelt }];
}

function findFirst(tokens: readonly Token[], index: number, passes: readonly Pass[]): Found {
  return passes
    .map((pass) => find(tokens, index, pass))
    .reduce((best, found) => (found.length > best.length ? found : best));
}

/**
 * Diacritics that were typed are believed: cáo is a fox and cao is tall. They are set aside only in a sentence that
 * has few, or for a longer phrase, where a slip cannot make another word. English loan words come last.
 */
function findVietnamese(tokens: readonly Token[], index: number, accented: boolean): Found {
  const exact = find(tokens, index, { lexicon: 'vi', forms: (key) => [{ key, changes: [] }] });
  const loose = find(tokens, index, { lexicon: 'bare-vi', forms: (key) => [{ key: bare(key), changes: [] }] });
  const typed = tokens.slice(index, index + loose.length).map((token) => token.key);
  const isPlain = typed.every((key) => bare(key) === key);
  const isSlip =
    loose.length > exact.length &&
    (isPlain || (loose.length > 1 && !tokens.slice(index, index + loose.length).every(isListedVietnamese)));
  if (isSlip || (isPlain && !accented)) {
    const first = loose.length === exact.length ? exact.candidates : [];
    const others = loose.candidates.filter(({ phrase }) => !first.some((candidate) => candidate.phrase === phrase));
    if (loose.length > 0) return { length: loose.length, candidates: [...first, ...others] };
  }
  const isSyllable = (tokens[index]?.key.length ?? 0) < 4 && tokens[index]?.kind === 'word';
  return exact.length > 0 || isSyllable ? exact : find(tokens, index, { lexicon: 'en', forms: englishForms });
}

function isListedVietnamese({ key }: Token): boolean {
  return lexicon('vi').next.has(key);
}

function find(tokens: readonly Token[], start: number, pass: Pass): Found {
  let best: Found = { length: 0, candidates: [] };
  let paths: { branch: Branch; changes: Change[] }[] = [{ branch: lexicon(pass.lexicon), changes: [] }];
  for (let index = start, token = tokens[index]; token && paths.length > 0; token = tokens[++index]) {
    const forms = pass.forms(token.key);
    paths = paths.flatMap((path) =>
      forms.flatMap(({ key, changes }) => {
        const branch = path.branch.next.get(key);
        return branch ? [{ branch, changes: [...path.changes, ...changes] }] : [];
      }),
    );
    const candidates = paths.flatMap(({ branch, changes }) =>
      branch.meanings.flatMap((meaning) => admit(meaning, changes)),
    );
    if (candidates.length > 0) best = { length: index - start + 1, candidates };
  }
  return best;
}

function admit(meaning: Meaning, changes: Change[]): Candidate[] {
  const { is } = meaning.sense;
  if (changes.includes('tense') && !TENSED.includes(is)) return [];
  if (changes.includes('plural') && !COUNTABLE.includes(is)) return [];
  return [{ ...meaning, plural: changes.includes('plural'), guessed: changes.includes('spelling') }];
}

function englishForms(key: string): Form[] {
  const singulars = [pluralize.singular(key), key.replace(/(?<=..[^s])s$/, ''), key.replace(/(?<=..[sxho])es$/, '')];
  const stem = /^(.{2,})(ing|ed)$/.exec(key)?.[1];
  const stems = stem ? [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')] : [];
  return [{ key, changes: [] }, ...formsOf(key, singulars, 'plural'), ...formsOf(key, stems, 'tense')];
}

/** The plural endings of Spanish, French, Portuguese, German and Italian. */
function foreignForms(key: string): Form[] {
  const singulars = [/[sx]$/, /es$/, /[ne]$/, /e[nr]$/].map((ending) => key.replace(ending, ''));
  const all =
    key.length > 3 ? [...singulars, ...singulars.map(bare), key.replace(/i$/, 'o'), key.replace(/e$/, 'a')] : [];
  return [{ key, changes: [] }, ...formsOf(key, all, 'plural')];
}

function formsOf(typed: string, keys: string[], change: Change): Form[] {
  return [...new Set(keys)].filter((key) => key !== typed).map((key) => ({ key, changes: [change] }));
}

function unlisted({ kind, key }: Token): Candidate {
  const senses: Record<Token['kind'], Sense> = {
    number: { is: 'number', value: Number(key.replace(/[,.](?=\d{3}\b)/g, '')) },
    comma: { is: 'comma' },
    stop: { is: 'stop' },
    word: { is: 'unknown' },
    emoji: { is: 'unknown' },
  };
  return { sense: senses[kind], phrase: key, plural: kind === 'word' && /[^su]s$/.test(key), guessed: false };
}

function once(forms: (key: string) => Form[]): (key: string) => Form[] {
  const seen = new Map<string, Form[]>();
  return (key) => {
    const result = seen.get(key) ?? forms(key);
    seen.set(key, result);
    return result;
  };
}
