import { capitalise } from '../../theme/grammar.ts';
import { BREAKS, COMMANDS, has, is, type Word } from './cue.ts';

const POLITE =
  /^(please|pls|plz|instead|now|thanks|thank you|ok|okay|nhé|nha|nhe|nhen|đi|di|ạ|giùm|nhá|luôn|(có )?(được|đc) (không|ko|k))$/i;
const ANNOUNCES = /^(to|as|is|be|=|:|[-–—]|→|->|là|la|thành|thanh|sang)$/i;
const OWNER = ['noun', 'he', 'me', 'it', 'them', 'game'] as const;

/** Replaces the words of each new name or title with one word, so that none of them is taken for a request. */
export function markLabels(text: string, words: readonly Word[]): Word[] {
  const marked: Word[] = [];
  for (let at = 0, word = words[0]; word; word = words[++at]) {
    const found = is(word, 'name', 'title') ? findLabel(text, words, at, marked) : undefined;
    if (found) {
      marked.push(...found.owners, found.label);
      at = found.last;
    } else marked.push(is(word, 'quote') && word.label?.text ? { ...word, is: 'label' } : word);
  }
  return marked;
}

function findLabel(
  text: string,
  words: readonly Word[],
  at: number,
  before: readonly Word[],
): { owners: Word[]; label: Word; last: number } | undefined {
  const clause = before.slice(before.findLastIndex((word) => is(word, ...BREAKS)) + 1);
  if (has(clause, 'keep', 'praise', 'dislike')) return undefined;
  const from = labelStart(words, at, has(clause, 'noun', 'game'));
  const between = words.slice(at + 1, from);
  const first = words[from];
  if (!first || is(first, 'stop', 'comma', 'other', 'praise')) return undefined;
  // "Put my name in the credits" names nothing.
  if (/^(in|on|at|giống|như)$/.test(first.text) && between.length === 0) return undefined;
  // "The name Hiro for the ninja."
  const purpose = words.findIndex((word, index) => index > from && index < from + 4 && /^(for|cho)$/.test(word.text));
  const bearer = words
    .slice(purpose + 1, purpose + 3)
    .filter((word) => purpose > 0 && word.member && /^\p{Ll}/u.test(word.text));
  if (is(words[at], 'name')) between.push(...bearer);
  const said = [...clause, ...between];
  const isSomeone = has(said, 'noun', 'he', 'them') || said.some((word) => /^(his|me)$/i.test(word.text));
  const isTitle = is(words[at], 'title') || has(between, 'game') || (!isSomeone && !followsNewcomer(before, between));
  const last = is(first, 'quote') ? from : labelEnd(words, from, isTitle);
  const end = words[last]?.end ?? first.end;
  const typed = first.label?.text ?? text.slice(first.start, end);
  const shown = !first.label && !isTitle && typed === typed.toLowerCase() ? capitalise(typed, 'en') : typed;
  if (shown === '') return undefined;
  const label: Word = { is: 'label', start: first.start, end, text: typed, label: { text: shown, isTitle } };
  return { owners: between.filter((word) => is(word, ...OWNER, 'the')), label, last };
}

/** "Make the hero a dog and call it Rex." */
function followsNewcomer(before: readonly Word[], between: readonly Word[]): boolean {
  const [noun, link] = before.slice(-2);
  return has(between, 'it') && is(link, 'and') && is(noun, 'noun') && !noun?.term?.plural && !noun?.member;
}

/** Skips who is named, and the word that announces the name. */
function labelStart(words: readonly Word[], at: number, hasOwner: boolean): number {
  let hasNoun = hasOwner;
  let start = at + 1;
  for (let index = start, word = words[index]; word; word = words[++index]) {
    if (is(word, 'quote')) return index;
    // "Name him after my son, Oliver."
    if (word.text === 'after') {
      const name = words.findIndex((next, place) => place > index && place < index + 5 && /^\p{Lu}/u.test(next.text));
      return name < 0 ? words.length : name;
    }
    if (ANNOUNCES.test(word.text))
      return words[index + 1]?.text === ':' || words[index + 1]?.text === 'be' ? index + 2 : index + 1;
    // A capital begins the name, unless the words go on to announce one.
    const isAnnounced = words.slice(index + 1, index + 3).some((next) => /^(to|as|là|thành)$/.test(next.text));
    if (
      /^\p{Lu}/u.test(word.text) &&
      !(word.member && (isAnnounced || !hasNoun) && !is(words[at], 'title')) &&
      /\p{Ll}/u.test(words[at]?.text ?? '')
    )
      return index;
    const isOwner = is(word, ...OWNER) && (!is(word, 'noun') || Boolean(word.member ?? word.role));
    const leadsOn =
      is(word, 'the', 'for', 'wish', 'er', 'swap') ||
      /^(of|con|bạn|em|bé|anh|chị)$/.test(word.text) ||
      (is(word, 'other') && ANNOUNCES.test(words[index + 1]?.text ?? ''));
    if (isOwner && !hasNoun && !/^(con|em|bé)$/.test(word.text)) [hasNoun, start] = [true, index + 1];
    else if (
      !leadsOn &&
      !(isOwner && isAnnounced) &&
      !(is(word, 'noun') && !hasNoun && is(words[index - 1], 'the') && words[index + 1])
    )
      return is(word, 'other') ? index : start;
    else if (is(word, 'noun')) [hasNoun, start] = [true, index + 1];
  }
  return start;
}

/** A title runs to the end of its clause, and a name through its capitals. */
function labelEnd(words: readonly Word[], from: number, isTitle: boolean): number {
  const isCapital = (word: Word | undefined): boolean => /^[\p{Lu}\d]/u.test(word?.text ?? '');
  let last = from;
  for (let word = words[last + 1]; word; word = words[last + 1]) {
    const next = words[last + 2];
    const isTitled = word.text === '.' && /^(mr|mrs|ms|dr|st)$/i.test(words[last]?.text ?? '') && next !== undefined;
    const isGlued = word.start <= (words[last]?.end ?? 0) || words[last]?.text === '.';
    const isSubtitle = isTitle && word.text === ':' && isCapital(next);
    if (is(word, 'stop', 'comma') && !isTitled && !isSubtitle) break;
    if (!isTitled && !isGlued && !isCapital(word)) {
      if (POLITE.test(word.text) || is(word, 'instead-of')) break;
      const asksMore = words
        .slice(last + 2, last + 6)
        .some((each) => !isCapital(each) && is(each, ...COMMANDS, 'name', 'title', 'quality', 'measure', 'feature'));
      if (is(word, 'and', 'link', 'to') && (asksMore || (!isTitle && !isCapital(next)))) break;
      const joinsCapitals = /^(the|of|von|de|and)$/.test(word.text) && isCapital(next);
      if (!isTitle && (isCapital(words[from]) ? !joinsCapitals : !is(word, 'unknown', 'noun'))) break;
      if (is(word, 'add', 'remove', 'wish') && isCapital(words[last]) && !isCapital(next)) break;
    }
    last++;
  }
  return last;
}
