import { isLively } from './nouns.ts';
import { isChiming } from './small-talk.ts';
import { DETERMINERS, hasFrame, is, isDeed, type Term, thingOf } from './term.ts';

const MOST_SYLLABLES = 4;

/** Mends the word breaks of Vietnamese, where the lexicon alone gets them wrong. */
export function regroupSyllables(terms: readonly Term[]): Term[] {
  return joinSyllables(terms.map(readChime)).flatMap(readMeal);
}

/** The "lọ" of "lọ mọ" is no jar: it is half of a word that chimes. */
function readChime(term: Term, index: number, terms: readonly Term[]): Term {
  const isChime = (at: number): boolean => {
    const [before, first, second] = [terms[at - 1], terms[at], terms[at + 1]];
    const isIdle = (is(first, 'thing') && !isLively(thingOf(first))) || hasFrame(first, 'hold', 'wear', 'wish');
    if (!isIdle || !is(second, 'unknown') || isDeed(before) || is(before, ...DETERMINERS)) return false;
    return !first?.text.includes(' ') && isChiming(`${first?.text} ${second?.text}`);
  };
  return isChime(index) || isChime(index - 1) ? { ...term, sense: { is: 'filler' } } : term;
}

/** "Ăn thịt" is to devour somebody, but with nobody to devour it is only to eat meat. */
function readMeal(term: Term, index: number, terms: readonly Term[]): Term[] {
  if (term.phrase !== 'ăn thịt') return [term];
  const isPassive = terms.slice(Math.max(0, index - 4), index).some((word) => hasFrame(word, 'suffer'));
  if (isPassive || is(terms[index + 1], 'thing', 'them', 'player', ...DETERMINERS)) return [term];
  const space = term.text.indexOf(' ');
  return [
    {
      ...term,
      sense: { is: 'verb', frame: 'collect' },
      phrase: 'ăn',
      text: term.text.slice(0, space),
      end: term.start + space,
    },
    {
      ...term,
      sense: { is: 'thing', id: 'meat' },
      phrase: 'thịt',
      text: term.text.slice(space + 1),
      start: term.start + space + 1,
    },
  ];
}

/** A Vietnamese word is often two or three syllables. */
function joinSyllables(terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    if (last && is(last, 'unknown') && is(term, 'unknown') && last.text.split(' ').length < MOST_SYLLABLES) {
      const text = `${last.text} ${term.text}`;
      joined.splice(-1, 1, { ...last, end: term.end, text, phrase: text.toLowerCase() });
    } else joined.push(term);
  }
  return joined;
}
