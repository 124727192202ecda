import { isEnglishWord } from './dictionary.ts';
import { recognisePortraits } from './portraits.ts';
import type { Sense, Tongue } from './sense.ts';
import { ADJECTIVES, BREAKS, DETERMINERS, hasFrame, is, type Term, thingOf } from './term.ts';
import { putVerbsFirst } from './word-order.ts';

const UNKNOWN_VERB: Sense = { is: 'verb', frame: 'unknown' };
const FILLER: Sense = { is: 'filler' };
const OWNER = /^(tôi|mình|em|tui|tớ|tao|con)$/;
const RELATIVE = /^(boy|girl|baby|mother|father|grandmother|grandfather)$/;
const MOST_SYLLABLES = 3;

/** Tells from its position whether an unlisted word is a verb or an adjective. What is left may be a noun. */
export function guessUnknowns(terms: readonly Term[], tongue: Tongue): Term[] {
  const guessed: Term[] = [];
  let hasVerb = false;
  const named = recognisePortraits(terms, tongue);
  const joined = tongue === 'vi' ? joinSyllables(named) : tongue === 'abroad' ? putVerbsFirst(named) : named;
  for (const [index, term] of joined.entries()) {
    const [previous, next] = [guessed.at(-1), joined[index + 1]];
    const guess = tongue === 'vi' ? guessVietnamese : guessEnglish;
    const isParticle = tongue === 'abroad' && term.text.length < 3;
    const sense: Sense = !is(term, 'unknown') ? term.sense : isParticle ? FILLER : guess(term, previous, next, hasVerb);
    const used: Sense = otherUseOf(term, previous, next, tongue) ?? sense;
    const result: Term = used === term.sense ? term : { ...term, sense: used };
    guessed.push(result);
    hasVerb = is(result, 'verb') ? !hasFrame(result, 'wish', 'be') : hasVerb && !is(result, ...BREAKS, 'game', 'kind');
  }
  return guessed;
}

/** "Gets chased" is passive, and in "a flying pig" or "falling stars" the verb only describes. */
function otherUseOf(term: Term, previous: Term | undefined, next: Term | undefined, tongue: Tongue): Sense | undefined {
  // "Mẹ em" and "con gái tôi": after a relative, a pronoun is an owner.
  if (
    tongue === 'vi' &&
    is(term, 'player', 'quality') &&
    OWNER.test(term.phrase) &&
    RELATIVE.test(thingOf(previous) ?? '')
  )
    return { is: 'mine' };
  if (tongue !== 'en') return undefined;
  // "A unicorn that poops rainbows": a noun is used as a verb.
  if (is(term, 'thing') && term.plural && is(previous, 'which') && is(next, 'thing', ...DETERMINERS))
    return UNKNOWN_VERB;
  if (!is(term, 'verb')) return undefined;
  if (
    /^(get|got)$/.test(term.phrase) &&
    is(next, 'verb', 'unknown') &&
    /(ed|en|t|ung)( up)?$/i.test(next?.text ?? '')
  ) {
    return { is: 'verb', frame: 'be' };
  }
  const followsNoun =
    is(previous, 'thing', 'unknown', 'name', 'them', 'player', 'place', 'hat') || hasFrame(previous, 'be');
  const isDue =
    is(previous, ...DETERMINERS, ...ADJECTIVES, 'over', 'with') ||
    hasFrame(previous, 'collect', 'avoid', 'fight', 'rescue');
  const describes = /(ing|ed|en)$/i.test(term.text) && is(next, 'thing', 'part', ...ADJECTIVES) && !followsNoun;
  return describes && (isDue || hasFrame(term, 'move')) ? { is: 'quality' } : undefined;
}

function guessEnglish(term: Term, previous: Term | undefined, next: Term | undefined, hasVerb: boolean): Sense {
  const word = term.phrase;
  if (/...ly$/.test(word) && isEnglishWord(word) && !is(previous, ...DETERMINERS)) return FILLER;
  const objectNext = is(next, ...DETERMINERS, 'them');
  if (is(previous, 'player', 'them', 'which', 'to', 'name') || (objectNext && !is(previous, ...DETERMINERS)))
    return UNKNOWN_VERB;
  if (is(previous, 'and') && /(s|ing)$/.test(word) && is(next, 'thing')) return UNKNOWN_VERB;
  if (!is(previous, 'thing', 'unknown') || previous?.possessive) return term.sense;
  if (/(ing|ed)$/.test(word) || previous?.plural) return UNKNOWN_VERB;
  return !hasVerb && term.plural && !is(next, 'verb') && isEnglishWord(word) ? UNKNOWN_VERB : term.sense;
}

function guessVietnamese(term: Term, previous: Term | undefined, next: Term | undefined): Sense {
  if (!is(previous, 'thing', 'name', 'player', 'them', ...ADJECTIVES)) return term.sense;
  return is(next, 'thing', ...DETERMINERS) || is(previous, 'player', 'them') ? UNKNOWN_VERB : term.sense;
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
