import { CLAIM, HOSTILE, type Mention } from '../clause.ts';
import { isEverydayWord } from '../dictionary.ts';
import { isLively } from '../nouns.ts';
import { isEmoji } from '../phrases.ts';
import type { Tongue } from '../sense.ts';
import { DETERMINERS, hasFrame, is, isDeed, type Term } from '../term.ts';
import { type List, pictureOf } from './lists.ts';

/** "Catch apples but not bombs" wants bombs to keep away from, where "no bombs" wants none. */
export function shunExceptions(terms: readonly Term[]): Term[] {
  let [isGathering, isShunned] = [false, false];
  return terms.map((term, at) => {
    if (is(term, 'verb', 'stop')) isGathering = hasFrame(term, 'collect') && !term.negated;
    const isException = isGathering && /^(not|never|trừ|ngoại trừ)$/.test(term.phrase);
    const object = isException ? terms.slice(at + 1, at + 4).find((word) => !is(word, ...DETERMINERS)) : undefined;
    if (is(object, 'thing', 'temper')) {
      isShunned = true;
      return { ...term, sense: { is: 'verb', frame: 'avoid' } };
    }
    isShunned &&= term.negated === true;
    return isShunned ? { ...term, negated: false } : term;
  });
}

/** Makers explain the rules of these games, in plain words that name nobody: "the line behind her", "rơi vỡ". */
export function passOverRules(terms: readonly Term[], tongue: Tongue): Term[] {
  return terms.map((term, at) => {
    if (!is(term, 'unknown') || tongue === 'abroad') return term;
    const previous = terms[at - 1];
    const isAsked =
      is(previous, 'a', 'with', 'classifier', 'many', 'number') || hasFrame(previous, 'wish', 'become', 'collect');
    const isPlain =
      tongue === 'en'
        ? isEverydayWord(term.phrase) && !term.plural && !is(terms[at + 1], 'thing')
        : !isDeed(previous) && !is(previous, 'thing', 'and', 'comma', 'unknown') && previous !== undefined;
    return isPlain && !isAsked ? { ...term, sense: { is: 'scenery' } } : term;
  });
}

/** What stands before the game's name is no small talk: "a fruit catcher game". */
export function keepThemes(terms: readonly Term[]): Term[] {
  return terms.map((term, at) =>
    term.talk && is(term, 'thing') && is(terms[at + 1], 'kind', 'game') ? { ...term, talk: false } : term,
  );
}

/** An emoji of something that is also named in words is only decoration. */
export function isEcho(mention: Mention, mentions: readonly Mention[]): boolean {
  return (
    isEmoji(mention.phrase.head) &&
    mentions.some((other) => !isEmoji(other.phrase.head) && pictureOf(other) === pictureOf(mention))
  );
}

/** A noun after "with" or "and" may be a subject too: "with police cars chasing me", "pizza falls and a cat eats it". */
export function findLateSubjects(lists: readonly List[]): void {
  for (const { members, next, lead } of lists) {
    for (const mention of members.filter((one) => one.claim === 0 && isLively(pictureOf(one)))) {
      if (mention.slot !== 'with' && !(mention.slot === 'open' && is(lead, 'and'))) continue;
      if (mention.phrase.plural && hasFrame(next, ...HOSTILE)) mention.slot = 'threat';
      else if (!mention.phrase.plural && isDeed(next)) mention.claim = CLAIM.acts + 0.4;
    }
  }
}
