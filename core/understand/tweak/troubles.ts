import { numberIn } from './amounts.ts';
import type { Clause } from './clauses.ts';
import { COMMANDS, has, is, isBoredom, type Word } from './cue.ts';
import type { Amount, Measure, Who } from './request.ts';
import { HERO, type Heard, type Talk } from './talk.ts';

/** An enemy that is said to fall in no more hits than this is too weak. */
const FEW_HITS = 3;

/** Whatever cannot be done about a ledge or a gap, a higher jump mends. */
export function outOfReach(words: readonly Word[]): Word | undefined {
  const terrain = words.find((word) => is(word, 'terrain') && word.scale === 'jump');
  return terrain && has(words, 'cant') && !has(words, 'why') ? { ...terrain, is: 'trouble', sign: 1 } : undefined;
}

/** "They die in one hit" is a complaint, and "they should die in one hit" says how much health they have. */
export function hearSturdiness(clause: Clause, subjects: Who[], talk: Talk): boolean {
  const { words } = clause;
  const at = numberIn(words);
  const isHits = words[at + 1]?.scale === 'health' || is(words[at + 1], 'times');
  const hits = isHits ? words[at]?.value : undefined;
  const isQuick = words.some((word) => /^(seconds?|secs?|giây)$/i.test(word.text));
  const foe = subjects.find(({ role }) => role !== 'hero');
  // "I died ten times" counts deaths.
  const isOver = has(words, 'dies') || (isQuick && foe?.role === 'boss' && !has(words, ...COMMANDS));
  if (!isOver || (hits === undefined ? !isQuick : !foe && is(words[at + 1], 'times'))) return false;
  const isAsked = hits !== undefined && has(words, ...COMMANDS);
  const amount: Amount = isAsked
    ? { how: 'exactly', value: hits }
    : { how: 'steps', value: foe && hits !== undefined && hits > FEW_HITS ? -1 : 1 };
  talk.hear(clause, { ask: 'number', of: 'health', who: foe ?? HERO, amount }, isAsked ? 'command' : 'complaint');
  return true;
}

export function hearTrouble(clause: Clause, trouble: Word, subjects: Who[], talk: Talk): boolean {
  const amount: Amount = { how: 'steps', value: trouble.sign ?? 0 };
  const { words } = clause;
  const foes = has(words, 'noun', 'them', 'he') ? subjects.filter(({ role }) => role !== 'hero') : [];
  const hear = (of: Measure, who: Who | undefined, force: Heard['force']): void =>
    talk.hear(clause, { ask: 'number', of, ...(who && { who }), amount }, force);
  if (trouble.role === 'hero') hear('speed', HERO, 'vague');
  else if (trouble.role) talk.hear(clause, { ask: 'remove', who: { role: trouble.role } });
  else if (trouble.scale === 'light') hearLook(clause, 'light', 1, [], talk);
  else if (trouble.scale === 'jump' || trouble.scale === 'lives') hear(trouble.scale, undefined, 'vague');
  else if (trouble.scale === 'count' && subjects.length === 0) hear('count', { role: 'enemy' }, 'vague');
  else if (trouble.scale === 'count') for (const who of subjects) hear('count', who, 'complaint');
  else if (trouble.scale === 'speed' && foes[0] && has(words, 'dies'))
    talk.hear(clause, { ask: 'number', of: 'health', who: foes[0], amount: { how: 'steps', value: 1 } }, 'complaint');
  else if (trouble.scale === 'speed') hear('speed', foes[0] ?? { role: 'enemy' }, 'vague');
  else if (trouble.scale === 'health') {
    const last = talk.lastNumber;
    hear(
      'health',
      (has(words, 'noun', 'me', 'he', 'them') ? subjects[0] : last?.who) ??
        (amount.value > 0 ? HERO : { role: 'boss' }),
      has(words, 'noun') ? 'complaint' : 'vague',
    );
  } else if (foes[0]?.role === 'boss') hear('health', foes[0], 'vague');
  else if (trouble.scale === 'levels') hear('levels', undefined, 'complaint');
  else if (foes[0]?.role && amount.value < 0 && foes[0].role !== 'pickup')
    hear(foes[0].role === 'hazard' ? 'count' : 'speed', foes[0], 'vague');
  else if (foes[0] && isBoredom(trouble)) talk.hear(clause, { ask: 'swap', who: foes[0] }, 'vague');
  else hear('difficulty', undefined, 'vague');
  return true;
}

export function hearLook(clause: Clause, scale: 'size' | 'light', sign: number, subjects: Who[], talk: Talk): boolean {
  if (scale === 'light')
    talk.hear(clause, { ask: 'palette', value: sign > 0 ? 'natural' : 'night', wanted: true }, 'complaint');
  else if (subjects.length === 0)
    talk.hear(clause, { ask: 'unsupported' }, has(clause.words, ...COMMANDS) ? 'command' : 'vague');
  else
    for (const who of subjects)
      talk.hear(clause, { ask: 'dress', who, art: { build: sign > 0 ? 'giant' : 'tiny' }, wanted: true });
  return true;
}
