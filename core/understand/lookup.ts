import { isEnglishWord, respell } from './dictionary.ts';
import { type Change, englishForms, type Form, foreignForms, unstretch, vietnameseForms } from './forms.ts';
import { type Branch, type Lexicon, type LexiconName, lexicon, type Meaning } from './lexicon.ts';
import { isLively } from './nouns.ts';
import { once } from './once.ts';
import type { Sense, Tongue } from './sense.ts';
import { isSmallTalk, isSmallTalkAsTyped } from './small-talk.ts';
import { bare, type Span, type Token } from './tokens.ts';
import { RARE_SYLLABLES } from './words/rare-syllables.ts';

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

/** One way to look words up: where, and in which forms. */
interface Pass {
  lexicon: LexiconName;
  forms(key: string): Form[];
  only?: Sense['is'];
  own?: Lexicon;
}

/** A phrase as far as it has been matched. */
interface Path {
  branch: Branch;
  changes: Change[];
}

interface Found {
  length: number;
  candidates: Candidate[];
}

const NOTHING: Found = { length: 0, candidates: [] };
/** "Cake-baking" only describes the noun that follows. */
const PARTICIPLE: Found = {
  length: 2,
  candidates: [{ sense: { is: 'quality' }, phrase: '', plural: false, guessed: false }],
};
/** Bounds the work on a long run of nonsense. */
const MOST_RESPELLINGS = 12;
/** Plurals that the catalogue lists as names. */
const IRREGULAR = /\b(mice|geese|teeth|feet|children|people|wolves|spikes)$/;
const TENSED: readonly Sense['is'][] = ['verb', 'lack', 'filler'];
const COUNTABLE: readonly Sense['is'][] = [
  ...TENSED,
  ...(['thing', 'place', 'part', 'unit', 'hat', 'scenery', 'game', 'colours', 'kind'] as const),
  ...(['other-kind', 'ability', 'idea', 'feel', 'goal', 'assist', 'given', 'aim'] as const),
  ...(['palette', 'number', 'many', 'the', 'them', 'like'] as const),
];

/** Splits the sentence into the longest phrases that are listed, always of whole words. `own` holds a kind's own meanings. */
export function lookUp(text: string, tokens: readonly Token[], tongue: Tongue, own?: Lexicon): Match[] {
  const passes = passesFor(tongue).map((pass) => ({ ...pass, own }));
  const accented =
    tongue === 'vi' &&
    tokens.filter(({ kind, key }) => kind === 'word' && bare(key) !== key).length * 5 > tokens.length;
  const byEar: Pass = { lexicon: 'vi', forms: once(vietnameseForms), own };
  const matches: Match[] = [];
  let index = 0;
  for (let token = tokens[0]; token; token = tokens[index]) {
    const findAt = (at: number, among = tokens): Found => findVietnamese(among, at, accented, byEar);
    let found = tongue === 'vi' ? findAt(index) : findFirst(tokens, index, passes);
    if (tongue === 'vi' && found.length === 2) {
      const alone = findAt(0, [token]);
      if (isWronglyPaired(found, alone, findAt(index + 1), accented)) found = alone;
    }
    if (
      tongue === 'en' &&
      offers(found, 'thing') &&
      found.length === 1 &&
      /^-[a-z]+ing [a-z]/i.test(text.slice(token.end, token.end + 20))
    )
      found = PARTICIPLE;
    if (tongue === 'en' && isNounAndPreposition(found, matches.at(-1))) {
      const alone = findFirst([token], 0, passes);
      if (offers(alone, 'thing')) found = alone;
    }
    if (tongue === 'en') found = withoutGuessedVerbs(found, token, matches.at(-1));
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
  // A near miss among words that are all unknown is only chance.
  const isUnknown = ({ candidates }: Match): boolean => candidates[0].sense.is === 'unknown';
  const isSure = (match: Match): boolean =>
    !isUnknown(match) && !match.candidates[0].guessed && /\p{L}/u.test(match.text);
  if (!matches.some(isUnknown) || matches.some(isSure)) return matches;
  return matches.map((match) => {
    const [first] = match.candidates;
    return first.guessed
      ? { ...match, candidates: [{ ...first, sense: { is: 'unknown' }, implies: undefined }] }
      : match;
  });
}

/** Where a noun is due, "fish for" and "duck under" are no verbs: "collects fish for her kittens". */
function isNounAndPreposition({ candidates }: Found, previous: Match | undefined): boolean {
  const isPhrasal = candidates.some(
    ({ sense, phrase }) => sense.is === 'verb' && /^\S+ (for|under|into|over)$/.test(phrase),
  );
  const needsNoun = ({ sense, phrase }: Candidate): boolean =>
    /^(an?|the|some)$/.test(phrase) || (sense.is === 'verb' && sense.frame === 'collect');
  return isPhrasal && (previous?.candidates.some(needsNoun) ?? false);
}

/** After an article, a made-up word is no misspelt verb: "a gloop" does not gallop, though "a jumpping cat" jumps. */
function withoutGuessedVerbs(found: Found, { key }: Token, previous: Match | undefined): Found {
  if (found.length !== 1 || /(ing?|ed)$/.test(key) || !/^(an?|the)$/i.test(previous?.text ?? '')) return found;
  const isGuessedVerb = ({ sense, guessed }: Candidate): boolean => guessed && sense.is === 'verb';
  return found.candidates.every(isGuessedVerb) ? NOTHING : found;
}

/** Whether the second of two syllables belongs with what follows it, or stands alone. */
function isWronglyPaired(pair: Found, first: Found, rest: Found, accented: boolean): boolean {
  const isCreature = ({ candidates }: Found): boolean =>
    candidates.some(({ sense }) => sense.is === 'thing' && isLively(sense.id));
  const isCounted = offers(first, 'classifier') && offers(pair, 'thing');
  // Without accents, "con cu" is likelier an owl than a spinning top.
  if (rest.length < 2)
    return (
      !accented &&
      isCounted &&
      pair.candidates[0]?.phrase.startsWith('con ') === true &&
      isCreature(rest) &&
      !isCreature(pair)
    );
  // "Bị lạc đà đuổi" has a camel in it, and nobody who is lost.
  const isLead = first.candidates.some(({ phrase }) => phrase === 'bị' || phrase === 'toàn');
  if (isLead && isCreature(rest)) return true;
  // "Vườn hoa hồng" is a garden of roses.
  if (first.candidates.some(({ implies }) => implies?.is === 'farming') && offers(rest, 'thing')) return true;
  // "Game thủ thành" has no gamer in it.
  if (offers(first, 'game') && offers(rest, 'kind')) return true;
  // "Rừng mùa thu" is no rainforest.
  if (offers(rest, 'season')) return offers(first, 'place');
  // "Ngôi sao biển" is a starfish, and "cho con gái" is for a daughter.
  return offers(rest, 'thing') && (isCounted || (offers(first, 'for') && offers(pair, 'verb')));
}

function offers({ candidates }: Found, ...kinds: Sense['is'][]): boolean {
  return candidates.some(({ sense }) => kinds.includes(sense.is));
}

function passesFor(tongue: Tongue): Pass[] {
  const english: Pass = { lexicon: 'en', forms: once(englishForms) };
  const abroad: Pass = { lexicon: 'abroad', forms: once(foreignForms) };

  let respellings = 0;
  const respelt = once((key): Form[] => {
    const forms = english.forms(key);
    const isListed = ({ key: stem, changes }: Form): boolean =>
      lexicon('en')
        .next.get(stem)
        ?.meanings.some((meaning) => admit(meaning, changes).length > 0) ?? false;
    if (forms.some(isListed) || isEnglishWord(key) || isSmallTalk(key, 'en')) return forms;
    if (respellings++ >= MOST_RESPELLINGS) return forms;
    const guesses = forms.flatMap(({ key: stem, changes }): Form[] =>
      changes.includes('degree') ? [] : respell(stem).map((word) => ({ key: word, changes: [...changes, 'spelling'] })),
    );
    return [...forms, ...guesses.toReversed()];
  });
  // Abroad, respelling finds cognates: capivara is capybara.
  const guessing: Pass = { lexicon: 'en', forms: respelt, only: tongue === 'abroad' ? 'thing' : undefined };
  return tongue === 'abroad' ? [abroad, english, guessing] : [guessing];
}

function findFirst(tokens: readonly Token[], index: number, passes: readonly Pass[]): Found {
  let best = NOTHING;
  for (const pass of passes) {
    const found = find(tokens, index, pass);
    if (found.length > best.length) best = found;
  }
  return best;
}

/**
 * Diacritics that were typed are believed: cáo is a fox and cao is tall. They are set aside only in a sentence that
 * has few, or for a longer phrase, where a slip cannot make another word. English loan words come last.
 */
function findVietnamese(tokens: readonly Token[], index: number, accented: boolean, byEar: Pass): Found {
  const { own } = byEar;
  const exact = find(tokens, index, { own, lexicon: 'vi', forms: (key) => [{ key, changes: [] }] });
  const loose = find(tokens, index, { own, lexicon: 'bare-vi', forms: (key) => [{ key: bare(key), changes: [] }] });
  const typed = tokens.slice(index, index + loose.length).map((token) => token.key);
  const isPlain = typed.every((key) => bare(key) === key);
  // "Sau" is a word as it stands, and needs no accent to make it a caterpillar.
  const isWord = loose.length === 1 && isSmallTalkAsTyped(typed.join(''));
  const isNoun = !isWord && offers(loose, 'thing', 'place', 'kind', 'season');
  const isGrammar = /^(là|và|mà|của|với|thì|để)$/.test(typed[0] ?? '');
  const isSlip =
    loose.length > exact.length &&
    ((isPlain && (!accented || isNoun || loose.length > 1)) ||
      (loose.length > 1 &&
        isNoun &&
        !isGrammar &&
        !tokens.slice(index, index + loose.length).every(isListedVietnamese)));
  if (isSlip || (isPlain && !accented)) {
    const first =
      loose.length === exact.length ? exact.candidates.filter(({ phrase }) => !RARE_SYLLABLES.has(phrase)) : [];
    const others = loose.candidates.filter(({ phrase }) => !first.some((candidate) => candidate.phrase === phrase));
    if (loose.length > 0) return { length: loose.length, candidates: [...first, ...others] };
  }
  const heard = find(tokens, index, byEar);
  if (heard.length > exact.length && isMisheard(heard, tokens, index)) return heard;
  const isSyllable = (tokens[index]?.key.length ?? 0) < 4 && tokens[index]?.kind === 'word';
  return exact.length > 0 || isSyllable ? exact : find(tokens, index, { own, lexicon: 'en', forms: englishForms });
}

/** One syllable spelt by ear is often another word, so it is mended only in a verb, after "con", or in a longer name. */
function isMisheard(heard: Found, tokens: readonly Token[], index: number): boolean {
  const { length } = heard;
  const key = tokens[index]?.key ?? '';
  if (unstretch(key) !== key || /[^n]g$|^(k[aou]|[fw])/.test(bare(key))) return true;
  if (length === 1)
    return offers(heard, 'verb') || (offers(heard, 'thing') && /^(con|nuôi|trồng)$/.test(tokens[index - 1]?.key ?? ''));
  const isAllListed = tokens.slice(index, index + length).every(isListedVietnamese);
  return offers(heard, 'thing', 'place', 'kind', 'season', 'verb') && (length > 2 || !isAllListed);
}

function isListedVietnamese({ key }: Token): boolean {
  return lexicon('vi').next.has(key);
}

/** A kind's own meanings of a phrase replace the shared ones. Other phrases that are spelt alike stay. */
function find(tokens: readonly Token[], start: number, pass: Pass): Found {
  const shared = walk(lexicon, tokens, start, pass);
  const own = pass.own ? walk(pass.own, tokens, start, pass) : NOTHING;
  if (own.length === 0 || own.length < shared.length) return shared;
  if (own.length > shared.length) return own;
  const others = shared.candidates.filter(
    ({ phrase, guessed, sense }) =>
      sense.is !== 'lack' && !own.candidates.some((one) => one.phrase === phrase || (guessed && !one.guessed)),
  );
  return { length: own.length, candidates: [...own.candidates, ...others] };
}

function walk(phrases: Lexicon, tokens: readonly Token[], start: number, pass: Pass): Found {
  let best = NOTHING;
  let paths: Path[] = [{ branch: phrases(pass.lexicon), changes: [] }];
  for (let index = start, token = tokens[index]; token && paths.length > 0; token = tokens[++index]) {
    const longer: Path[] = [];
    const candidates: Candidate[] = [];
    for (const path of paths) {
      for (const form of path.branch.next.size > 0 ? pass.forms(token.key) : []) {
        const branch = path.branch.next.get(form.key);
        if (!branch) continue;
        const changes = path.changes.concat(form.changes);
        longer.push({ branch, changes });
        for (const meaning of branch.meanings)
          if (!pass.only || meaning.sense.is === pass.only) candidates.push(...admit(meaning, changes));
      }
    }
    paths = longer;
    if (candidates.length > 0) best = { length: index - start + 1, candidates };
  }
  return best;
}

function admit(meaning: Meaning, changes: Change[]): Candidate[] {
  const { is } = meaning.sense;
  if (changes.includes('tense') && !TENSED.includes(is)) return [];
  if (changes.includes('degree') && is !== 'quality' && is !== 'difficulty') return [];
  if (changes.includes('plural') && !COUNTABLE.includes(is)) return [];
  const plural = changes.includes('plural') || (is === 'thing' && IRREGULAR.test(meaning.phrase));
  return [
    {
      sense: meaning.sense,
      implies: meaning.implies,
      phrase: meaning.phrase,
      plural,
      guessed: changes.includes('spelling'),
    },
  ];
}

function unlisted({ kind, key }: Token): Candidate {
  const sense: Sense =
    kind === 'number'
      ? { is: 'number', value: Number(key.replace(/[,.](?=\d{3}\b)/g, '')) }
      : { is: kind === 'comma' || kind === 'stop' ? kind : 'unknown' };
  return { sense, implies: undefined, phrase: key, plural: kind === 'word' && /[^su]s$/.test(key), guessed: false };
}
