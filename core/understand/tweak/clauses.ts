import type { Language } from '../../schema/vocabulary.ts';
import { BREAKS, COMMANDS, has, is, SLIGHT, type Word } from './cue.ts';

/** Words that ask for one thing. */
export interface Clause {
  words: Word[];
  /** The break before it. */
  after?: Word;
}

const SAYS = [
  'quality',
  'measure',
  'trouble',
  'feature',
  'label',
  'style',
  'beyond',
  'kind',
  'given',
  'setting',
] as const;
const VERBS = [...COMMANDS, 'keep', 'praise', 'dislike', 'not', 'direction', 'instead-of', 'deed', 'except'] as const;
const TRAILS = ['er', 'too', 'bit', 'much', 'enough', 'most', 'idle', 'percent', 'times'] as const;

/** Splits at punctuation and joining words, and where a second request begins without either. */
export function splitClauses(words: readonly Word[], language: Language): Clause[] {
  const pieces: Clause[] = [{ words: [] }];
  for (const [index, word] of words.entries()) {
    const current = pieces.at(-1)?.words ?? [];
    const next = words[index + 1];
    const isValue = word.text === ':' && is(current.at(-1), 'measure', 'noun', 'field', 'feature');
    const isSign = word.text === '+' && is(next, 'number');
    if (isValue || isSign) current.push(isSign ? { ...word, is: 'direction', sign: 1 } : { ...word, is: 'be' });
    else if (is(word, ...BREAKS) || joinsClauses(word, next)) pieces.push({ words: [], after: word });
    else {
      const cut = cutBefore(current, word, next, language);
      if (cut !== undefined) pieces.push({ words: current.splice(cut) });
      pieces.at(-1)?.words.push(word);
    }
  }
  return joinLists(pieces.filter((piece) => piece.words.some((word) => !is(word, 'idle'))));
}

/** "So" joins, unless it stands before a quality. */
function joinsClauses(word: Word, next: Word | undefined): boolean {
  return is(word, 'very') && /^so$/i.test(word.text) && !is(next, 'quality', 'much', 'dislike', 'trouble');
}

/** Where in `current` the request that `word` belongs to begins, if that is a new one. */
function cutBefore(current: Word[], word: Word, next: Word | undefined, language: Language): number | undefined {
  const head = current.findLastIndex(
    (each) => is(each, 'quality', 'trouble') || (is(each, 'measure') && each.scale !== 'count'),
  );
  const previous = current.findLast((each) => !is(each, ...SLIGHT));
  const isComplete =
    current.some((each) => is(each, ...SAYS) && !is(each, 'measure')) ||
    (has(current, 'measure', 'noun', 'topic') &&
      has(current, 'add', 'remove', 'direction', 'number', 'factor', 'not', 'keep', 'dislike') &&
      is(previous, 'noun', 'measure', 'topic', 'percent'));
  if (is(word, 'except') || (is(word, 'keep') && /^with /i.test(word.text))) return current.length;
  // "No slimes only bats."
  if (
    is(word, 'only') &&
    is(previous, 'noun', 'feature') &&
    is(next, 'noun', 'feature', 'the', 'quality', 'wish', 'direction')
  )
    return current.length;
  if (
    is(word, 'add', 'remove', 'swap', 'keep') ||
    (is(word, 'wish') && /^(make|give|let|can|could|i? ?want|làm|muốn|hãy)$/i.test(word.text))
  ) {
    const isParticle =
      language === 'vi' &&
      is(word, 'add') &&
      (!next ||
        is(next, ...BREAKS, 'bit', 'also', 'idle') ||
        (is(previous, 'quality') && is(next, 'number') && !has(current, 'er')));
    const isPassive = is(previous, 'be', 'to', 'wish', 'not') || !next || is(next, ...BREAKS);
    if (isComplete && !isParticle && !isPassive) return current.length - Number(is(current.at(-1), 'me'));
  }
  if (
    is(word, 'direction', 'not') &&
    isComplete &&
    is(next, 'noun', 'feature', 'measure', 'topic', 'the') &&
    !is(previous, 'be', 'number', 'wish', 'not')
  ) {
    if (
      is(previous, 'noun', 'measure', 'topic', 'feature', 'quality', 'er') &&
      !(is(word, 'not') && is(previous, 'noun') && !has(current, 'not', 'direction'))
    )
      return current.length;
  }
  const first = current[head];
  if (!first || !is(word, 'quality', 'measure') || belongTogether(first, word)) return undefined;
  // "Faster bats slower cat" names each quality first, and "bats faster cat slower" last.
  if (!has(current.slice(0, head), 'noun', 'topic', 'number', 'measure', 'he', 'me', 'them', 'direction'))
    return Math.max(
      head + 1,
      current.findLastIndex(
        (each) =>
          !is(
            each,
            'direction',
            'not',
            'very',
            'bit',
            ...(is(word, 'measure') && is(first, 'quality') ? (['number'] as const) : []),
          ),
      ) + 1,
    );
  let cut = head + 1;
  while (is(current[cut], ...TRAILS) || (is(current[cut], 'number') && is(current[cut + 1], 'percent', 'times'))) cut++;
  return cut;
}

/** "Jump higher" and "many lives" are each one request. */
function belongTogether(first: Word, second: Word): boolean {
  if (first.scale === second.scale)
    return !(is(first, 'quality') && is(second, 'quality') && first.compares && second.compares);
  if (is(first, 'trouble') || (is(first, 'measure') && is(second, 'measure')))
    return is(first, 'trouble') || second.scale === 'count';
  const [quality, measure] = is(first, 'quality') ? [first, second] : [second, first];
  if (!is(measure, 'measure')) return false;
  if (quality.scale === 'speed') return measure.scale === 'jump' && !quality.compares;
  return quality.scale !== 'difficulty' || measure.scale === 'levels' || !quality.compares;
}

/** Gives "the bats and the rats are slow" one clause, and "remove the dash and the sword" a verb in each. */
function joinLists(pieces: readonly Clause[]): Clause[] {
  const clauses: Clause[] = [];
  for (const piece of pieces) {
    const last = clauses.at(-1);
    const isListed = last !== undefined && is(piece.after, 'and', 'comma');
    const opener = piece.words.find((word) => !is(word, ...SLIGHT));
    const awaitsPredicate =
      isListed &&
      is(last.words.at(-1), 'noun') &&
      last.words.every((word) =>
        is(word, 'noun') ? word.member || word.role : is(word, ...SLIGHT, 'wish', 'swap', 'me', 'and', 'comma'),
      ) &&
      (last.words.filter((word) => is(word, 'noun')).length === 1 || has(last.words, 'and', 'comma'));
    // "Make the bats and the wolves slower", in a game with no wolves.
    const isSubject = opener?.member ?? opener?.role ?? (is(piece.after, 'and') && has(piece.words, 'quality'));
    if (awaitsPredicate && piece.after && is(opener, 'noun') && isSubject)
      last.words.push({ ...piece.after, is: 'and' }, ...piece.words);
    else if (last && isExample(piece, last))
      last.words.push(...piece.words.map((word): Word => (word === opener ? { ...word, is: 'swap' } : word)));
    else if (isListed && isSecondSwap(piece, last))
      clauses.push({
        ...piece,
        words: [
          ...moved(
            last.words.filter((word) => is(word, 'swap')),
            piece,
          ),
          ...piece.words,
        ],
      });
    else if (isListed && isBareItem(piece, last))
      clauses.push({ ...piece, words: [...sharedVerbs(last, piece), ...piece.words] });
    else clauses.push(piece);
  }
  return clauses;
}

/** "Could they be friendlier? Like bunnies." */
function isExample({ words }: Clause, last: Clause): boolean {
  const shape = words.filter((word) => !is(word, ...SLIGHT));
  const isOpen =
    has(last.words, ...COMMANDS) && has(last.words, 'be', 'swap', 'other') && has(last.words, 'noun', 'he', 'them');
  return (
    isOpen &&
    !has(last.words, ...SAYS) &&
    is(shape[0], 'like') &&
    is(shape[1], 'noun') &&
    shape.slice(2).every((word) => is(word, 'like'))
  );
}

/** "Replace the frogs with robots and the dragon with a troll." */
function isSecondSwap({ words }: Clause, last: Clause): boolean {
  const shape = words.filter((word) => !is(word, ...SLIGHT));
  return (
    has(last.words, 'swap') &&
    shape.length === 3 &&
    is(shape[0], 'noun', 'feature') &&
    is(shape[1], 'with', 'for', 'to')
  );
}

function isBareItem({ words, after }: Clause, last: Clause): boolean {
  if (has(words, 'instead', 'only') || !has(words, 'noun', 'topic', 'feature', 'measure', 'unknown')) return false;
  if (!words.every((word) => is(word, ...SLIGHT, 'noun', 'topic', 'feature', 'measure', 'unknown', 'too', 'field')))
    return false;
  // In "no bats, night colours" and "no bats, wolves" the second is wanted.
  const isRefusal = has(last.words, 'not', 'remove', 'dislike', 'instead-of', 'keep', 'praise');
  const isLook = (word: Word): boolean => ['place', 'season', 'palette'].includes(word.feature?.ask ?? '');
  if (isRefusal && words.some(isLook)) return last.words.some(isLook) && is(after, 'and');
  if (isRefusal && has(words, 'a') && has(last.words, 'the')) return false;
  return !isRefusal || !words.some((word) => is(word, 'noun') && !word.member && !word.role);
}

/** The verbs of a list's first item, which hold for the next. */
function sharedVerbs({ words }: Clause, clause: Clause): Word[] {
  if (has(words, 'swap', 'become', 'instead-of')) return [];
  const item = words.findLastIndex((word) => is(word, 'noun', 'topic', 'feature', 'measure', 'style'));
  const isCounted = has(words, 'number', 'factor') && !has(words, 'quality', 'factor', 'percent');
  const shared = words.slice(0, Math.max(item, 0)).filter((word) => {
    if (is(word, 'noun')) return has(clause.words, 'feature') || (word.role !== undefined && !word.member);
    if (is(word, 'direction') && isCounted) return false;
    return is(word, ...VERBS, 'too', 'factor', 'cant', 'why', 'be') || (word.scale === 'count' && is(word, 'quality'));
  });
  return moved(shared, clause);
}

/** Borrowed words take no room, so that a note quotes only the clause's own. */
function moved(borrowed: readonly Word[], { words: [first] }: Clause): Word[] {
  return borrowed.map((word) => ({ ...word, start: first?.start ?? word.start, end: first?.start ?? word.end }));
}
