import type { Mention } from './clause.ts';
import { isEverydayWord } from './dictionary.ts';
import { SYLLABLE } from './language.ts';
import { categoryOf } from './nouns.ts';
import { isEmoji } from './phrases.ts';
import type { Reading } from './reading.ts';
import type { Tongue } from './sense.ts';
import { isOwned, isScenery } from './slots.ts';
import { BREAKS, FEATURES, hasFrame, is, quote, type Term, thingOf } from './term.ts';
import { bare, tokenise } from './tokens.ts';

const MEANINGFUL = [
  ...([
    'thing',
    'place',
    'season',
    'palette',
    'hat',
    'part',
    'unit',
    'quantity',
    'endless-lives',
    'peaceful',
    'nothing',
  ] as const),
  ...(['difficulty', 'kind', 'other-kind', 'famous', 'name', 'title'] as const),
  ...FEATURES,
];

/** Tells the maker about whatever they named that found no place in the game. */
export function noteLeftovers(
  mentions: readonly Mention[],
  uncast: readonly Mention[],
  hasPlace: boolean,
  reading: Reading,
): void {
  const { text, notebook } = reading;
  for (const mention of uncast) {
    const { phrase, slot } = mention;
    if (isOwned(phrase) && categoryOf(thingOf(phrase.head)) === 'person') continue;
    const about = quote(text, phrase);
    const isListed = thingOf(phrase.head) !== undefined;
    if (slot === 'held' || slot === 'worn' || slot === 'ammunition') notebook.leftOut(about);
    else if (slot === 'setting' && isListed && !isScenery(phrase)) notebook.leftOut(about);
    else if (
      slot === 'setting' &&
      !hasPlace &&
      categoryOf(thingOf(phrase.head)) !== 'plant' &&
      (phrase.determiners.length > 0 || reading.tongue === 'vi')
    )
      notebook.noPlace(about);
    else if (slot === 'setting' && !isListed && phrase.plural) notebook.leftOut(about);
    else if (
      (slot === 'with' || slot === 'goal') &&
      isListed &&
      !isOwned(phrase) &&
      categoryOf(thingOf(phrase.head)) !== 'plant'
    )
      notebook.leftOut(about);
    else if (!isListed && isWishedFor(mention, text)) notebook.unknownThing(about);
  }
  for (const mention of mentions) {
    const { phrase, objectOf, slot, claim } = mention;
    if (phrase.negated) continue;
    const isDoneTo = slot === 'with' && claim === 0 && !uncast.includes(mention) && reading.tongue !== 'abroad';
    if (objectOf && hasFrame(objectOf, 'unknown') && isDoneTo && phrase.start - objectOf.end < 8)
      notebook.notUnderstood(objectOf.text);
  }
}

/** Whether an unlisted noun was asked for, as in "add a zipline", and is not just part of the maker's talk. */
function isWishedFor({ phrase, slot, objectOf }: Mention, text: string): boolean {
  if (phrase.head.possessive || phrase.determiners.some((term) => is(term, 'my'))) return false;
  if (slot === 'with' || slot === 'goal') return true;
  if (slot === 'setting') return phrase.determiners.some((term) => is(term, 'a'));
  if (slot !== 'open') return false;
  const isListItem = /(,|\band|\bvà) (an? |some )?$/i.test(text.slice(Math.max(0, phrase.start - 12), phrase.start));
  const isCounted = phrase.plural || phrase.determiners.some((term) => is(term, 'a', 'classifier'));
  return hasFrame(objectOf, 'wish') || (isListItem && isCounted);
}

/** Notes each clause that meant nothing, unless the maker is only talking about themselves. */
export function noteStrayWords(
  terms: readonly Term[],
  castWords: ReadonlySet<Term>,
  isBlank: boolean,
  { text, tongue, notebook }: Reading,
): void {
  const isUnderstood = (term: Term): boolean =>
    is(term, ...MEANINGFUL) || term.implies !== undefined || castWords.has(term);
  const isUnknown = (term: Term): boolean => (is(term, 'unknown') || hasFrame(term, 'unknown')) && !term.negated;
  if (isBlank && notebook.notes.length === 0) {
    const asksForAnyGame = terms.some(
      (term) => (is(term, 'game', 'kind', 'famous', 'name', 'given') && !term.guessed) || term.phrase === 'surprise me',
    );
    if (!asksForAnyGame) {
      notebook.notUnderstood(text);
      return;
    }
  }
  if (tongue === 'abroad') {
    // Little of the language is listed, so every word that was passed over is owned up to.
    const passed = terms.filter((term) => isUnknown(term) && !castWords.has(term));
    if (passed.length > 0) notebook.notUnderstood(passed.map((term) => term.text).join(', '));
    return;
  }
  for (const clause of splitClauses(terms)) {
    const [first, last] = [clause[0], clause.at(-1)];
    const unknowns = clause.filter((term) => isUnknown(term) && !isEmoji(term));
    if (!first || !last || unknowns.length === 0) continue;
    const isChat =
      clause.some((term) => is(term, 'my', 'player', 'them')) &&
      !clause.some((term) => hasFrame(term, 'wish') || /^(can|should|must)$/.test(term.phrase));
    if (isChat) continue;
    const passed = clause.some(isUnderstood)
      ? unknowns.filter((term) => !castWords.has(term) && isOutlandish(term, tongue)).map((term) => term.text)
      : [quote(text, first, last)];
    for (const about of passed)
      if (!notebook.notes.some((note) => about.includes(note.about) || note.about.includes(about)))
        notebook.notUnderstood(about);
  }
}

/** Among words that were understood, an everyday one is only talk, but a rare one was chosen to ask for something. */
function isOutlandish({ text }: Term, tongue: Tongue): boolean {
  const keys = tokenise(text).map(({ key }) => key);
  return keys.some((key) => key.length > 3 && !isEverydayWord(key) && (tongue === 'en' || !SYLLABLE.test(bare(key))));
}

function splitClauses(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  for (const term of terms) {
    if (is(term, ...BREAKS)) clauses.push([]);
    else clauses.at(-1)?.push(term);
  }
  return clauses;
}
