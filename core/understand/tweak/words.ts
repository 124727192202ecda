import { FARM_NOUNS } from '../../kinds/farm/tweak-words.ts';
import type { Language } from '../../schema/vocabulary.ts';
import { lookUp, type Match } from '../lookup.ts';
import { isLively } from '../nouns.ts';
import { once } from '../once.ts';
import { type Term, thingOf } from '../term.ts';
import { bare, keysOf, type Token } from '../tokens.ts';
import { type Cue, has, is, PRONOUNS, type Word } from './cue.ts';
import { cueFinder, type FoundCue, mendSpelling } from './cue-lookup.ts';
import { chooseMeaning, followsClassifier } from './meaning.ts';
import { memberShowing, nameFinder } from './members.ts';
import { findPointers, pointedNoun } from './pointing.ts';
import type { Scene } from './scene.ts';
import type { Split } from './tokens.ts';
import { settleBare } from './unaccented.ts';

/** No phrase of the phrasebook is longer. */
const LONGEST_PHRASE = 8;
/** Bounds the work on a long run of nonsense. */
const MOST_RESPELLINGS = 24;

const CONTRACTED = /^(im|hes|shes|its|theyre)$/;

interface Step {
  length: number;
  word: Omit<Word, 'start' | 'end' | 'text'>;
}

/** Gives each word or phrase its one meaning: a cue, or else the phrasebook's, whichever covers more words. */
export function readWords(text: string, split: Split, language: Language, scene: Scene): Word[] {
  const own = scene.kind === 'farm' ? FARM_NOUNS : undefined;
  const typed = lookUp(text, split.tokens, language, own);
  const tokens = language === 'en' ? respelt(split.tokens, typed, scene) : split.tokens;
  const matches = new Map(
    (tokens === split.tokens ? typed : lookUp(text, tokens, language, own)).map((match) => [match.start, match]),
  );
  const matchAt = (at: number): Match | undefined =>
    matches.get(tokens[at]?.start ?? -1) ?? lookUp(text, tokens.slice(at, at + LONGEST_PHRASE), language, own)[0];
  const findCue = cueFinder(tokens, language, scene.kind);
  const cues = tokens.map((_, at) => findCue(at));
  const nameAt = nameFinder(tokens, scene.cast);
  const pointers = scene.pointed ? findPointers(text, language) : [];
  const words: Word[] = [];

  function step(at: number, token: Token, match: Match): Step {
    const quote = split.quotes.find(({ start, end }) => start < token.start && token.start < end);
    const lengthTo = (end: number): number => tokens.findLastIndex(({ start }) => start < end) - at + 1;
    if (quote) {
      const label = { text: text.slice(quote.start + 1, quote.end - 1).trim(), isTitle: true };
      return { length: lengthTo(quote.end), word: { is: 'quote', label } };
    }
    const pointer = pointers.find(({ start }) => start === token.start);
    if (pointer && scene.pointed) return { length: lengthTo(pointer.end), word: pointedNoun(scene.pointed) };
    if (token.kind === 'comma' || token.kind === 'stop') return { length: 1, word: { is: token.kind } };
    // "Cho con nay" is for this one, and not a puppy.
    const cut = pointers.find(({ start }) => token.start < start && start < match.end);
    const uncut = cut && lookUp(text, tokens.slice(at, at + lengthTo(cut.start)), language, own)[0];
    if (uncut) return step(at, token, uncut);
    const length = lengthTo(match.end);
    const last = cues[at + length - 1];
    // "Chuot dong qua" and "chuột nhảy cao" are about the mice, and not a field mouse or a gerbil.
    const isOverrun =
      language === 'vi' &&
      length > 1 &&
      last !== undefined &&
      has(last.cues, 'quality') &&
      (last.length > 1 || has(cues[at + length]?.cues ?? [], 'too', 'er')) &&
      nameAt(at)?.length === length - 1;
    // "Jump twice as high" is no double jump.
    const isFactor = length > 1 && has(last?.cues ?? [], 'factor') && has(cues[at + length]?.cues ?? [], 'as');
    const shorter = (isOverrun || isFactor) && lookUp(text, tokens.slice(at, at + length - 1), language, own)[0];
    if (shorter) return step(at, token, shorter);
    const around = {
      language,
      scene,
      before: words.slice(-6),
      nextCue: cues[at + length]?.cues[0],
      next: matchAt(at + length),
    };
    const { candidate = match.candidates[0], ...meaning } = chooseMeaning(match, around) ?? { is: 'idle' as const };
    const term: Term = { ...match, ...candidate };
    // On a farm, bò is a cow and never to crawl.
    const isFarmNoun = own && is(meaning, 'noun') && /^bò$/i.test(match.text);
    const found = isFarmNoun ? undefined : cues[at];
    const named = nameAt(at);
    const member = meaning.is === 'noun' ? memberShowing(candidate, scene.cast) : undefined;
    if (
      named &&
      named.length >= length &&
      (named.length > (found?.length ?? 0) || /^\p{Lu}/u.test(match.text)) &&
      (named.length > length || !member || named.member.role === 'boss')
    ) {
      const { end, possessive } = tokens[at + named.length - 1] ?? token;
      const sense = { is: 'thing', id: named.member.art.id } as const;
      return {
        length: named.length,
        word: {
          is: 'noun',
          member: named.member,
          isByName:
            named.length > length &&
            scene.cast.filter(({ role, art }) => role === named.member.role && art.id === named.member.art.id).length >
              1,
          term: { ...term, sense, end, possessive },
        },
      };
    }
    const inner = cues.slice(at, at + length);
    const isMisheard = isPlainerAsCues(term, inner, language);
    if (
      found &&
      (isMisheard ||
        !outweighs(
          { ...meaning, member, isCreature: isLively(thingOf(term)) },
          length,
          found,
          inner,
          around.before,
          around.nextCue,
        ))
    ) {
      const cue = settleBare(
        found.cues,
        around.before,
        cues[at + found.length]?.cues ?? [],
        matchAt(at + found.length),
      );
      return { length: found.length, word: cue };
    }
    // In Vietnamese a wrong accent makes another word, so a guess needs words before it that call for a thing.
    const isFarFetched =
      language === 'vi' &&
      candidate.guessed &&
      !member &&
      !is(words.at(-1), 'the', 'me', 'some', 'to', 'with', 'add', 'in', 'field');
    if (isFarFetched && is(meaning, 'noun')) return { length, word: { is: 'unknown', term } };
    if (meaning.is !== 'idle' && !isHollow(meaning, inner)) return { length, word: { ...meaning, term, member } };
    const isUnknown = candidate.sense.is === 'unknown' && token.kind !== 'emoji';
    const isVerb = candidate.sense.is === 'verb' && candidate.sense.frame !== 'move';
    return {
      length: inner.some(Boolean) ? 1 : length,
      word: { is: isUnknown || (isVerb && length === 1) ? 'unknown' : 'idle', term },
    };
  }

  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const match = matchAt(at);
    const { length, word } = match ? step(at, token, match) : { length: 1, word: { is: 'idle' as const } };
    const quote =
      word.is === 'quote' && split.quotes.find((span) => span.start < token.start && token.start < span.end);
    const { start, end } = quote || { start: token.start, end: (tokens[at + length - 1] ?? token).end };
    words.push({ ...word, start, end, text: text.slice(start, end) });
    // "I'm" and "they're" are a subject and its verb.
    if (CONTRACTED.test(token.key) && is(word, ...PRONOUNS)) words.push({ is: 'be', start: end, end, text: '' });
    at += length;
  }
  return words;
}

/** A new game cannot be asked to "jump higher" or "get bigger", but a game that exists can. */
function isHollow(meaning: Cue, inner: (FoundCue | undefined)[]): boolean {
  return (
    is(meaning, 'beyond', 'kind') &&
    inner.some((found) => has(found?.cues ?? [], 'swap') || is(found?.cues[0], 'quality', 'very'))
  );
}

/** "Kho qua" is "too hard" sooner than a bitter melon, and "đổi cảnh" is not "đôi cánh", a pair of wings. */
function isPlainerAsCues({ text, phrase }: Term, inner: (FoundCue | undefined)[], language: Language): boolean {
  if (language !== 'vi' || inner.length < 2) return false;
  const typed = text.toLowerCase();
  const isRemark = has(inner[0]?.cues ?? [], 'quality') && has(inner[1]?.cues ?? [], 'too', 'er');
  return isRemark || (inner.every(Boolean) && typed !== bare(typed) && typed !== phrase);
}

function outweighs(
  meaning: Cue & Pick<Word, 'member'> & { isCreature: boolean },
  length: number,
  found: FoundCue,
  inner: (FoundCue | undefined)[],
  before: readonly Word[],
  nextCue: Cue | undefined,
): boolean {
  if (is(meaning, 'idle', 'deed', 'game') || isHollow(meaning, inner) || length < found.length) return false;
  const [cue] = found.cues;
  // "Bóng bay" is the ball that flies, in a game that has one, and no phrase begins with the "quá" of "nhiều quá".
  const isOverlaid = cue?.topic
    ? inner.every(Boolean) && !meaning.member
    : is(cue, 'too') && is(before.at(-1), 'quality');
  if (length > found.length && isOverlaid && !is(meaning, 'kind')) return false;
  // "Thay ma" is to replace the ghosts, and "thây ma" a zombie.
  if (length > found.length)
    return !(is(cue, 'swap') && is(meaning, 'noun', 'style') && !meaning.member && before.length === 0);
  // A topic gives way only to one of the cast who is not being counted, or to what something is turned into.
  if (cue?.topic || cue?.sort)
    return meaning.member
      ? !is(before.at(-1), 'direction', 'number', 'quality', 'add')
      : is(meaning, 'noun') && !cue.sort && is(before.at(-1), 'to', 'with') && has(before, 'swap');
  if (is(meaning, 'number')) return is(nextCue, 'measure', 'percent') && !is(cue, 'factor', 'ordinal');
  // "Luot" is a dash unless it is counted, and then a life.
  if (meaning.feature?.ask === 'ability' && is(cue, 'measure') && (cue?.scale === 'lives' || cue?.scale === 'levels'))
    return !is(before.at(-1), 'number', 'direction', 'quality', 'the');
  if (!is(meaning, 'noun') || meaning.role) return is(cue, 'idle') && is(meaning, 'noun', 'beyond');
  if (followsClassifier(before)) return !is(cue, 'me', 'the');
  // What something is changed into can only be a thing: "thanh cho" is into a dog, though "cho" is also to give.
  const isListed = meaning.isCreature && is(before.at(-1), 'and') && has(before, 'add');
  const isObject =
    is(before.at(-1), 'add') || isListed
      ? (is(cue, 'link', 'wish') || cue?.scale === 'height' || (is(cue, 'idle') && meaning.isCreature)) &&
        (!nextCue || is(nextCue, 'and', 'in'))
      : is(before.at(-1), 'to', 'with') && has(before, 'noun') && has(before, 'swap');
  if (!meaning.member)
    return (
      (is(cue, 'idle') && is(before.at(-1), 'a')) || (isObject && (!nextCue || is(nextCue, 'idle', 'and', 'wish')))
    );
  // Without diacritics, a word may be both a cue and one of the cast: "doi" is to change, and a bat.
  const opensClause = before.length === 0 || is(before.at(-1), 'comma', 'stop', 'and', 'link');
  if (is(cue, 'too', 'er')) return !is(before.at(-1), 'quality');
  if (is(cue, 'quality')) return !is(before.at(-1), 'measure', 'noun') && !is(nextCue, 'er');
  return is(cue, 'measure', 'beyond') || !opensClause || is(nextCue, 'quality', 'measure', 'idle', 'to');
}

function respelt(tokens: Token[], matches: readonly Match[], scene: Scene): Token[] {
  const unsure = new Set(
    matches
      .filter(({ candidates: [first] }) => first.sense.is === 'unknown' || first.guessed)
      .flatMap(({ start, end }) => tokens.filter((token) => start <= token.start && token.start < end))
      .map(({ start }) => start),
  );
  if (unsure.size === 0) return tokens;
  const names = scene.cast
    .flatMap(({ name, art }) => keysOf(`${name} ${art.id}`.toLowerCase()))
    .flatMap((key) => [key, `${key}s`]);
  let respellings = 0;
  const mend = once((key) => (respellings++ < MOST_RESPELLINGS ? mendSpelling(key, names) : key));
  return tokens.map((token) => (unsure.has(token.start) ? { ...token, key: mend(token.key) } : token));
}
