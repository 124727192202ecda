import { isLively } from '../nouns.ts';
import { signOf } from './arithmetic.ts';
import { COMMANDS, has } from './cue.ts';
import type { Request, Who } from './request.ts';
import type { Heard } from './talk.ts';

const FORCES = ['vague', 'complaint', 'command'];
const REMEDIES: readonly Request['ask'][] = [
  'number',
  'ability',
  'assist',
  'endless-lives',
  'add',
  'remove',
  'shoots',
  'feel',
  'idea',
  'lay-out',
  'swap',
  'undo',
  'setting',
  'attack',
  'gait',
  'dial',
  'knob',
  'sort',
];

/** Weighs all that was heard together, so that a complaint and its remedy make one change. */
export function reconcile(heard: readonly Heard[], kept: readonly string[]): Request[] {
  const paired = pairSwaps(heard);
  return paired
    .filter((one, at) => !paired.some((other, index) => other !== one && overrules(other, one, index > at)))
    .map(({ request }) => {
      const isBroad = 'who' in request && request.who && !request.who.picture && kept.length > 0;
      return isBroad ? { ...request, who: { ...request.who, except: [...kept] } } : request;
    });
}

/** "Take the pigs out and put goats in" is one swap. */
function pairSwaps(heard: readonly Heard[]): Heard[] {
  const list = [...heard];
  for (const leaving of heard) {
    const { request } = leaving;
    if (request.ask !== 'remove' && !(request.ask === 'swap' && !request.to)) continue;
    const { role, picture } = request.who;
    const coming = list.find(({ request: other, clause }) => {
      if (other.ask !== 'add' || !other.wish || other.wish.art.id === picture) return false;
      if (other.role === 'boss' && role !== 'boss') return false;
      const isAlike =
        other.role === role ||
        ((role === 'hero' || role === 'boss' || role === 'friend') &&
          isLively(other.wish.art.id) &&
          other.role === 'enemy' &&
          !has(clause.words, 'add'));
      return isAlike || has(clause.words, 'instead') || has(leaving.clause.words, 'instead-of');
    });
    if (coming?.request.ask !== 'add' || !coming.request.wish) continue;
    const { art, name } = coming.request.wish;
    list[list.indexOf(coming)] = {
      ...coming,
      request: { ask: 'swap', words: coming.request.words, who: request.who, to: { art, name } },
    };
    list.splice(list.indexOf(leaving), 1);
  }
  return list;
}

function overrules(other: Heard, one: Heard, isLater: boolean): boolean {
  const [a, b] = [other.request, one.request];
  const lead = FORCES.indexOf(other.force) - FORCES.indexOf(one.force);
  const wins = lead > 0 || (lead === 0 && isLater);
  if (one.force === 'vague' && b.ask === 'unsupported') return a.ask !== 'unsupported' || wins;
  if (one.force === 'vague' && lead > 0 && isRemedy(a, b)) return true;
  if (a.ask === 'number' && b.ask === 'number') {
    // Of two vague complaints, the one that says more is acted on.
    if (one.force === 'vague' && lead === 0 && a.of !== b.of) return b.of === 'difficulty';
    if (a.of !== b.of || !overlap(a.who, b.who)) return one.force === 'complaint' && lead > 0 && explains(a, b);
    if (a.who?.picture !== b.who?.picture && lead === 0 && a.who?.role !== b.who?.role) return false;
    const [isExact, wasExact] = [a.amount.how !== 'steps', b.amount.how !== 'steps'];
    if (isExact === wasExact) return wins;
    // "It takes 6 hits, too many": the figure only told how it is.
    const [figure, remark] = isExact ? [other, one] : [one, other];
    const isTold =
      isExact !== isLater &&
      !has(figure.clause.words, ...COMMANDS) &&
      has(remark.clause.words, 'too') &&
      !has(remark.clause.words, 'number', 'noun', 'measure');
    return isExact !== isTold;
  }
  if (one.force === 'complaint' && 'who' in a && 'who' in b && overlap(a.who, b.who)) {
    if (b.ask === 'remove' || (b.ask === 'swap' && !b.to)) return a.ask !== b.ask || wins;
    if (a.ask === 'remove') return lead > 0;
  }
  if (a.ask === 'swap' && a.to && b.ask === 'remove')
    return overlap(a.who, b.who) && (a.who.picture === b.who.picture || a.who.role === 'hero');
  if (a.ask === 'number' && a.of === 'count' && b.ask === 'add')
    return a.who?.role === b.role && (!b.wish || b.wish.art.id === a.who.picture) && signOf(a.amount) > 0;
  if (a.ask === 'add' && b.ask === 'add' && a.wish && !b.wish) return a.role === b.role;
  if (b.ask === 'other') return a.ask === b.of;
  if (a.ask !== b.ask) return false;
  if (a.ask === 'knob' && b.ask === 'knob')
    return wins && a.topic === b.topic && a.of === b.of && overlap(a.who, b.who);
  if (a.ask === 'attack' && b.ask === 'attack')
    return wins && a.of === b.of && a.who.role === b.who.role && overlap(a.who, b.who);
  if (a.ask === 'setting' && b.ask === 'setting' && a.of === 'run' && b.of === 'run')
    return a.amount.how === 'steps' ? b.amount.how === 'steps' && wins : b.amount.how === 'steps' || isLater;
  if (
    a.ask === 'place' ||
    a.ask === 'season' ||
    a.ask === 'palette' ||
    a.ask === 'feel' ||
    a.ask === 'goal' ||
    a.ask === 'form'
  )
    return 'wanted' in b && (a.wanted === b.wanted || ('value' in b && a.value === b.value) ? wins : a.wanted);
  return wins && JSON.stringify({ ...a, words: '', wanted: 0 }) === JSON.stringify({ ...b, words: '', wanted: 0 });
}

/** Slower bats bring no ledge within reach. */
function isRemedy(request: Request, complaint: Request): boolean {
  if (complaint.ask !== 'number' || complaint.of !== 'jump') return REMEDIES.includes(request.ask);
  return request.ask === 'number'
    ? request.of === 'jump' || request.of === 'difficulty' || request.who?.role === 'hero'
    : ['ability', 'feel', 'idea', 'lay-out', 'assist', 'undo'].includes(request.ask);
}

/** "The boss is too hard, slow him down": the maker has said how. */
function explains(remedy: Request & { ask: 'number' }, complaint: Request & { ask: 'number' }): boolean {
  return (
    complaint.who?.role === 'boss' &&
    complaint.of === 'health' &&
    remedy.who?.role === 'boss' &&
    /hard|easy|kh[oó]|d[eễ]/i.test(complaint.words)
  );
}

export function overlap(a: Who = {}, b: Who = {}): boolean {
  const agree = (one: unknown, other: unknown): boolean => one === undefined || other === undefined || one === other;
  return (
    agree(a.role, b.role) &&
    agree(a.picture, b.picture) &&
    agree(a.name, b.name) &&
    agree(a.having?.value, b.having?.value)
  );
}
