import { readAppearance } from './appearance.ts';
import { isAdjective, isEnglishWord, isEverydayWord } from './dictionary.ts';
import { isLively } from './nouns.ts';
import { GENERIC } from './phrases.ts';
import { recognisePortraits } from './portraits.ts';
import type { Sense, Tongue } from './sense.ts';
import { isChiming, isSmallTalk } from './small-talk.ts';
import { regroupSyllables } from './syllables.ts';
import { ADJECTIVES, BREAKS, DETERMINERS, hasFrame, is, isDeed, type Term, thingOf } from './term.ts';
import { putVerbsFirst } from './word-order.ts';

const UNKNOWN_VERB: Sense = { is: 'verb', frame: 'unknown' };
const AVOID: Sense = { is: 'verb', frame: 'avoid' };
const FILLER: Sense = { is: 'filler' };
const QUALITY: Sense = { is: 'quality' };
const SCENERY: Sense = { is: 'scenery' };
const OWNER = /^(tôi|mình|em|tui|tớ|tao|con)$/;
const RELATIVE = /^(boy|girl|baby|mother|father|grandmother|grandfather)$/;
const CROWD =
  /^(crew|army|armada|fleet|apocalypse|invasion|outbreak|infestation|plague|uprising|horde|swarm|gang|squad|tribe|clan|pack)$/;

/** Tells from its position whether an unlisted word is a verb or an adjective. What is left may be a noun. */
export function guessUnknowns(terms: readonly Term[], tongue: Tongue): Term[] {
  const guessed: Term[] = [];
  let hasVerb = false;
  const named = recognisePortraits(terms, tongue);
  const joined = tongue === 'vi' ? regroupSyllables(named) : tongue === 'abroad' ? putVerbsFirst(named) : named;
  for (const [index, term] of joined.entries()) {
    const [previous, next] = [guessed.at(-1), joined[index + 1]];
    const guess = tongue === 'vi' ? guessVietnamese : guessEnglish;
    const isParticle = tongue === 'abroad' && term.text.length < 3;
    const sense: Sense = !is(term, 'unknown') ? term.sense : isParticle ? FILLER : guess(term, previous, next, hasVerb);
    const used: Sense = isWatchedFor(term, joined.slice(index + 1, index + 6))
      ? AVOID
      : (otherUseOf(term, previous, next, tongue) ?? sense);
    const result: Term = used === term.sense ? term : { ...term, sense: used };
    // "A skeleton crew" and "a zombie apocalypse" are many skeletons and zombies.
    const isCrowd = tongue === 'en' && CROWD.test(term.phrase) && isLively(thingOf(previous));
    if (previous && isCrowd) guessed.splice(-1, 1, { ...previous, plural: true });
    else guessed.push(result);
    hasVerb = is(result, 'verb') ? !hasFrame(result, 'wish', 'be') : hasVerb && !is(result, ...BREAKS, 'game', 'kind');
  }
  return readAppearance(guessed, tongue);
}

/** "Gets chased" is passive, and in "a flying pig" or "falling stars" the verb only describes. */
function otherUseOf(term: Term, previous: Term | undefined, next: Term | undefined, tongue: Tongue): Sense | undefined {
  // "Mẹ em" and "con gái tôi": after a relative, a pronoun is an owner.
  if (
    tongue === 'vi' &&
    ((is(term, 'player', 'quality') && OWNER.test(term.phrase)) || term.text === 'toi') &&
    RELATIVE.test(thingOf(previous) ?? '')
  )
    return { is: 'mine' };
  if (tongue === 'vi' && term.phrase === 'về' && is(previous, 'game', 'kind')) return { is: 'of' };
  // Somebody else's character, in "a spongebob type thing", is only a comparison.
  const isCompared = is(previous, 'like') || /^(type|style|vibe|ish|esque)$/.test(next?.phrase ?? '');
  if (isCompared && term.sense.is === 'thing' && term.sense.standIn && !is(next, 'verb')) return FILLER;
  if (tongue !== 'en') return undefined;
  // "Pecks up corn".
  if (
    /^(up|down)$/.test(term.phrase) &&
    hasFrame(previous, 'collect') &&
    is(next, 'thing', ...DETERMINERS, ...ADJECTIVES)
  )
    return FILLER;
  // "A little mushroom guy" is a mushroom.
  if (
    /^(guy|dude|fella|fellow|buddy|person|creature)$/.test(term.phrase) &&
    is(previous, 'thing') &&
    !previous?.plural &&
    !previous?.possessive
  )
    return QUALITY;
  // "A unicorn that poops rainbows": a noun is used as a verb.
  if (is(term, 'thing') && term.plural && is(previous, 'which') && is(next, 'thing', ...DETERMINERS))
    return UNKNOWN_VERB;
  if (!is(term, 'verb')) return undefined;
  // "Out of his cage", "goes for a swim".
  const isLast = next === undefined || is(next, ...BREAKS, 'and', 'in', 'to');
  if (isLast && is(previous, 'a', 'the', 'my') && previous?.phrase !== 'her' && !term.implies) return SCENERY;
  if (
    /^(get|got)$/.test(term.phrase) &&
    is(next, 'verb', 'unknown') &&
    /(ed|en|t|ung)( up)?$/i.test(next?.text ?? '')
  ) {
    return { is: 'verb', frame: 'be' };
  }
  const followsNoun =
    is(previous, 'thing', 'unknown', 'name', 'them', 'player', 'place', 'hat') || hasFrame(previous, 'be');
  // "A scuba diving pig".
  if (
    is(previous, 'unknown') &&
    !previous?.plural &&
    /ing$/.test(term.text) &&
    hasFrame(term, 'move') &&
    isLively(thingOf(next)) &&
    !next?.plural
  )
    return QUALITY;
  const isDue = is(previous, ...DETERMINERS, ...ADJECTIVES, 'over', 'with') || isDeed(previous);
  const describes = /(ing|ed|en)$/i.test(term.text) && is(next, 'thing', 'part', ...ADJECTIVES) && !followsNoun;
  return describes && (isDue || hasFrame(term, 'move')) ? { is: 'quality' } : undefined;
}

/** "Without the cat seeing him" and "mà không bị mèo bắt" do not refuse the cat. */
function isWatchedFor(term: Term, rest: readonly Term[]): boolean {
  if (!is(term, 'not')) return false;
  if (hasFrame(rest[0], 'suffer')) return rest.slice(1, 4).some((word) => is(word, 'thing'));
  if (term.phrase !== 'without') return false;
  const [noun, verb] = rest.filter((word) => !is(word, ...DETERMINERS, ...ADJECTIVES));
  return is(noun, 'thing') && is(verb, 'verb', 'unknown', 'filler') && /ing\b/i.test(verb?.text ?? '');
}

function guessEnglish(term: Term, previous: Term | undefined, next: Term | undefined, hasVerb: boolean): Sense {
  const word = term.phrase;
  const isAbility = /^(can|able to|should)$/.test(previous?.phrase ?? '');
  if (isAbility && !is(next, 'player')) return UNKNOWN_VERB;
  // Where nothing else can be the noun, "a sweet" or "collects mint" is one.
  const isNoun =
    is(previous, ...DETERMINERS) &&
    !is(next, 'thing', 'unknown', 'part', 'scenery', 'place', 'game', 'kind', 'comma', 'quantity', ...ADJECTIVES) &&
    !/ of$/.test(next?.phrase ?? '');
  const isParticiple =
    /ed$/.test(word) &&
    isEnglishWord(word) &&
    (hasFrame(previous, 'be') || is(previous, 'very', 'and', ...DETERMINERS)) &&
    !is(next, ...DETERMINERS);
  if (
    (isAdjective(word) && !isNoun && !is(previous, 'to', 'player') && !/^(s?he|they)$/.test(previous?.phrase ?? '')) ||
    isParticiple
  )
    return QUALITY;
  if (isSmallTalk(term.text, 'en') && !is(next, 'thing'))
    return is(previous, ...DETERMINERS, ...ADJECTIVES) ? SCENERY : FILLER;
  if (/...ly$/.test(word) && isEnglishWord(word) && !is(previous, ...DETERMINERS)) return FILLER;
  const objectNext = is(next, ...DETERMINERS, 'them');
  if (
    is(previous, 'player', 'them', 'which', 'to', 'name') ||
    (is(previous, 'part') && is(next, 'unknown', 'scenery', 'thing')) ||
    (objectNext && !is(previous, ...DETERMINERS))
  )
    return UNKNOWN_VERB;
  if (is(previous, 'and') && /(s|ing)$/.test(word) && is(next, 'thing')) return UNKNOWN_VERB;
  if (!hasVerb && term.plural && is(next, 'in', 'over') && is(previous, 'filler', 'scenery', 'hat', 'comma'))
    return UNKNOWN_VERB;
  if (!is(previous, 'thing', 'unknown') || previous?.possessive) return term.sense;
  if (/(ing|ed)$/.test(word) || previous?.plural) return UNKNOWN_VERB;
  if (!hasVerb && term.plural && !is(next, 'verb') && isEnglishWord(word)) return UNKNOWN_VERB;
  // In "a shark documentary" there is still a shark, but "a tiger barb" and "a cat barrister" are something else.
  const isPlain = word.length < 4 || (isEverydayWord(word) && !/(er|or|ist|ian|ess|man)$/.test(word));
  return isPlain && !hasVerb && isLively(thingOf(previous)) ? FILLER : term.sense;
}

function guessVietnamese(term: Term, previous: Term | undefined, next: Term | undefined): Sense {
  const isNounDue = is(previous, ...DETERMINERS) || isDeed(previous);
  if (isSmallTalk(term.text, 'vi') || (isChiming(term.text) && !isNounDue)) return FILLER;
  if (/^(để|biết|có thể)$/.test(previous?.phrase ?? '')) return UNKNOWN_VERB;
  if (is(previous, 'comma', 'link') && is(next, 'thing', ...DETERMINERS)) return UNKNOWN_VERB;
  if (!is(previous, 'thing', 'name', 'player', 'them', ...ADJECTIVES)) return term.sense;
  return is(next, 'thing', ...DETERMINERS) ||
    is(previous, 'player', 'them') ||
    (is(next, 'in') && isLively(thingOf(previous)) && !GENERIC.test(previous?.phrase ?? ''))
    ? UNKNOWN_VERB
    : term.sense;
}
