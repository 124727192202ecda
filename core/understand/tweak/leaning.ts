import { numberIn } from './amounts.ts';
import { COMMANDS, has, is, type Word } from './cue.ts';
import type { Heard, Talk } from './talk.ts';

export interface Leaning {
  sign: number;
  force: Heard['force'];
}

/** Which way "fast" points: up in "make it fast" and "not fast enough", down in "too fast" and "it is fast". */
export function leaningOf(quality: Word, words: readonly Word[], talk: Talk): Leaning | undefined {
  const at = words.indexOf(quality);
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const own = quality.sign ?? 1;
  const isDenied = has(before, 'not', 'cant');
  const isWish = has(before, ...COMMANDS) || before.some(({ text }) => text === ':' || text === '=');
  const command = (sign: number): Leaning => ({ sign, force: 'command' });
  const complaint = (sign: number): Leaning => ({ sign, force: 'complaint' });
  const near = before.findLast((word) => !is(word, 'bit', 'much', 'very', 'number', 'percent', 'idle'));
  const isVietnamese = talk.reading.language === 'vi';
  if (is(near, 'direction') && !(isVietnamese && near?.sign === 1)) return command(own * (near?.sign ?? 1));
  if (quality.blames && !has(after, 'er'))
    return isWish && !isDenied && !has(before, 'why') && numberIn(words) < 0 ? command(own) : complaint(-own);
  if (has(words, 'enough')) return isDenied ? complaint(own) : isWish ? command(own) : undefined;
  const isExcess =
    has(before, 'too') || before.some((word) => /^far too$/i.test(word.text)) || (isVietnamese && has(after, 'too'));
  if (isExcess && !quality.compares && !has(after, 'er')) return isDenied ? command(-own) : complaint(-own);
  const compares =
    quality.compares ||
    has(after, 'er', 'most') ||
    (isVietnamese && has(after, 'add', 'also', 'factor', 'times', 'percent')) ||
    (isVietnamese && has(after, 'only') && !has(before, 'only'));
  // "The bats are faster than me."
  if (compares && has(before, 'be') && has(after, 'than') && !isWish && !isDenied) return complaint(-own);
  if (compares) return has(before, 'not') && !has(before, 'why') ? undefined : command(own);
  if ((numberIn(words) >= 0 && !has(before, 'be', 'not')) || has(words, 'factor', 'percent', 'times'))
    return command(own);
  if (isDenied)
    return isWish || has(before, 'very', 'as') || /^(đừng|dung)$/i.test(near?.text ?? '')
      ? command(-own)
      : complaint(own);
  if (isWish && !has(before, 'why')) return command(own);
  const isRemark =
    has(before, 'be', 'why', 'bit') ||
    has(after, 'like') ||
    before.some((word) => /^(it.?s|so)$/i.test(word.text)) ||
    (has(before, 'noun', 'he', 'them', 'it', 'me', 'game') &&
      (has(before, 'very') || (own < 0 && quality.scale !== 'difficulty')));
  return isRemark && !has(after, 'bit') ? complaint(-own) : command(own);
}

export function directionOf(words: readonly Word[], measure: Word | undefined, talk: Talk): Leaning | undefined {
  const command = (sign: number): Leaning => ({ sign, force: 'command' });
  const direction = words.findLast((word) => is(word, 'direction') || (is(word, 'much') && /^far/i.test(word.text)));
  if (has(words, 'enough') && has(words, 'not')) return { sign: 1, force: 'complaint' };
  if (has(words, 'too') && measure && has(words, 'much')) return { sign: -1, force: 'complaint' };
  if (direction)
    return has(words, 'not') && !has(words, 'why')
      ? undefined
      : command(direction.sign ?? (/more$/i.test(direction.text) ? 1 : -1));
  const most = words.find((word) => is(word, 'most'));
  if (most) return command(most.sign ?? 1);
  if (has(words, 'factor') && !has(words, 'remove')) return command(0);
  if (has(words, 'remove', 'off')) return command(-1);
  // "Only five levels?"
  const end = words.at(-1);
  const isAmazed =
    /^(à|hả|sao)$/i.test(end?.text ?? '') || (talk.reading.text[end?.end ?? 0] === '?' && !has(words, ...COMMANDS));
  if (has(words, 'only') && isAmazed) return { sign: 1, force: 'complaint' };
  // "I only have 3 lives."
  if (
    has(words, 'only') &&
    (has(words, 'why') ||
      (words.some((word) => /^(have|has|got)$/i.test(word.text)) &&
        !words.some((word) => /^(should|want|can|let)/i.test(word.text))))
  )
    return { sign: 1, force: 'complaint' };
  return command(
    Number(
      has(words, 'add') ||
        words.some((word) => is(word, 'er') && !/^l[aạ]i$/i.test(word.text)) ||
        (measure !== undefined && has(words, 'wish') && is(words[words.indexOf(measure) - 1], 'some')) ||
        (has(words, 'also') && numberIn(words) >= 0 && /nữa|nua/.test(words.at(-1)?.text ?? '')),
    ),
  );
}
