import type { Clause } from './clauses.ts';
import { has, is, SLIGHT, type Word } from './cue.ts';
import { isKnown } from './nouns.ts';

/**
 * Parts "add fast wolves" or "a dragon boss with 20 health" into who is to come, and a clause for each number that
 * they are to have. Undefined unless a newcomer is so described.
 */
export function partDescription(clause: Clause): { coming: Clause; numbers: Clause[] } | undefined {
  const { words } = clause;
  const at = words.findLastIndex((word) => is(word, 'noun') && !isKnown(word));
  const noun = words[at];
  if (!noun || !has(words, 'add', 'swap') || has(words, 'trouble', 'too', 'not', 'like', 'than', 'as'))
    return undefined;
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const leading = before.slice(before.findLastIndex((word) => !isOfDegree(word)) + 1);
  const end = after.findIndex((word) => !isOfDegree(word));
  const trailing = after.slice(0, end < 0 ? undefined : end);
  const [joint, ...figure] = after.slice(trailing.length);
  const isFigure =
    is(joint, 'with') &&
    figure.some((word) => is(word, 'measure') && (word.scale === 'health' || word.scale === 'speed')) &&
    figure.every((word) => is(word, ...SLIGHT, 'measure', 'number', 'factor', 'direction'));
  const told = [...[leading, trailing].filter((run) => has(run, 'quality')), ...(isFigure ? [figure] : [])];
  if (told.length === 0) return undefined;
  const taken = new Set([...told.flat(), ...(isFigure ? [joint] : [])]);
  const wish: Word = { is: 'wish', start: words[0]?.start ?? 0, end: words[0]?.start ?? 0, text: '' };
  return {
    coming: { ...clause, words: words.filter((word) => !taken.has(word)) },
    numbers: told.map((run) => ({ words: [wish, noun, ...run].toSorted((a, b) => a.start - b.start) })),
  };
}

function isOfDegree(word: Word): boolean {
  return is(word, 'quality') ? word.scale === 'speed' || word.scale === 'power' : is(word, 'very', 'er');
}
