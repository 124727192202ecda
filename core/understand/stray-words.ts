import { isAsking } from './backstory.ts';
import type { Mention } from './clause.ts';
import { isEnglishWord } from './dictionary.ts';
import { SYLLABLE } from './language.ts';
import { isEmoji } from './phrases.ts';
import type { Reading } from './reading.ts';
import type { Tongue } from './sense.ts';
import { BREAKS, FEATURES, hasFrame, is, isDeed, quote, type Term } from './term.ts';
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

const ABLE = /^(can|able to|should|có thể|biết|thêm)$/;
const ASKING = /^(can|should|must|có thể|được|có)$/;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
/** A wish that is simply listed, such as "ziplines please", has no more words. */
const LONGEST_ITEM = 3;
const LONGEST_DEED = 4;

function isUnknown(term: Term): boolean {
  return (is(term, 'unknown') || hasFrame(term, 'unknown')) && !term.negated && !term.talk;
}

/** Notes what the hero is meant to do and cannot: "can rewind time", "juggles apples". */
export function noteUnknownDeeds(
  terms: readonly Term[],
  mentions: readonly Mention[],
  uncast: readonly Mention[],
  { text, tongue, notebook }: Reading,
): void {
  if (tongue === 'abroad') return;
  const hasPlay = terms.some(isDeed);
  for (const [index, term] of terms.entries()) {
    if (!isUnknown(term)) continue;
    const previous = terms
      .slice(Math.max(0, index - 2), index)
      .findLast((word) => !/^(chế độ|also|even)$/.test(word.phrase));
    if (ABLE.test(previous?.phrase ?? '') && !previous?.negated && !is(terms[index + 1], 'player')) {
      const rest = terms.slice(index, index + LONGEST_DEED);
      const end = rest.findIndex((word) => is(word, ...BREAKS, 'and', 'in', 'with', 'to'));
      notebook.leftOut(quote(text, term, rest.at(end < 0 ? -1 : end - 1)));
      continue;
    }
    // What happened before, or what it is all for, is only the story.
    const isStory = /ed$/.test(term.phrase) || is(previous, 'to', 'link') || (hasPlay && !is(previous, 'and', 'which'));
    const isDoneTo = (mention: Mention): boolean =>
      mention.lead === term && mention.slot === 'with' && mention.claim === 0 && !uncast.includes(mention);
    if (!isStory && mentions.some(isDoneTo)) notebook.notUnderstood(term.text);
  }
}

/** Notes each clause that may have asked for something and meant nothing. */
export function noteStrayWords(
  terms: readonly Term[],
  castWords: ReadonlySet<Term>,
  isBlank: boolean,
  { text, tongue, notebook }: Reading,
): void {
  const isUnderstood = (term: Term): boolean =>
    is(term, ...MEANINGFUL) || term.implies !== undefined || castWords.has(term);
  if (isBlank && notebook.notes.length === 0) {
    const asksForAnyGame = terms.some(
      (term) =>
        (is(term, 'game', 'kind', 'famous', 'name', 'given') && !term.guessed) ||
        (/^(surprise me|something|anything)$/.test(term.phrase) && !terms.some(isUnknown)),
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
  for (const { joint, words } of splitClauses(terms)) {
    const [first, last] = [words[0], words.at(-1)];
    const unknowns = words.filter((term) => isUnknown(term) && !isEmoji(term));
    if (!first || !last || unknowns.length === 0) continue;
    const asks = words.some((term) => isAsking(term) || ASKING.test(term.phrase));
    const isOfSomeone = words.some((term) => is(term, 'my', 'player', 'them'));
    if (isOfSomeone && (!asks || words.some((term) => hasFrame(term, 'move') || isDeed(term)))) continue;
    const isNames = joint?.text === ',' && unknowns.every((term) => CAPITALISED.test(term.text));
    const isNarrative =
      !asks &&
      (isNames || words.length > LONGEST_ITEM || is(joint, 'link') || words.some((term) => isTold(term, tongue)));
    const passed =
      isNarrative || words.some(isUnderstood)
        ? unknowns.filter((term) => !castWords.has(term) && isOutlandish(term, words, tongue)).map((term) => term.text)
        : [quote(text, first, last)];
    for (const about of passed)
      if (!notebook.notes.some((note) => about.includes(note.about) || note.about.includes(about)))
        notebook.notUnderstood(about);
  }
}

/** A word of a clause that tells something, where a bare list item would ask for it. */
function isTold(term: Term, tongue: Tongue): boolean {
  if (is(term, 'verb')) return !hasFrame(term, 'unknown');
  return is(term, 'not', 'very') || (tongue === 'vi' && is(term, 'quality', 'for', 'classifier'));
}

/** Among words that were understood, a real one is only talk, and so is a name. One that is neither may be a wish. */
function isOutlandish(term: Term, clause: readonly Term[], tongue: Tongue): boolean {
  const index = clause.indexOf(term);
  if (is(clause[index - 1], 'like') && /^\p{Lu}/u.test(term.text)) return true;
  if (CAPITALISED.test(term.text)) return false;
  return tokenise(term.text).some(
    ({ key }) => key.length > 3 && !isEnglishWord(key) && (tongue === 'en' || !SYLLABLE.test(bare(key))),
  );
}

function splitClauses(terms: readonly Term[]): { joint?: Term; words: Term[] }[] {
  const clauses: { joint?: Term; words: Term[] }[] = [{ words: [] }];
  for (const term of terms) {
    if (is(term, ...BREAKS)) clauses.push({ joint: term, words: [] });
    else clauses.at(-1)?.words.push(term);
  }
  return clauses;
}
