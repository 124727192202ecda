import { healthOf, type Parameter, speedOf, valueIn } from '../../edit/numbers.ts';
import { shownName } from '../../edit/shown-name.ts';
import { isSingledOut } from '../../edit/singled.ts';
import { waysOpenTo } from '../../edit/ways.ts';
import { ComponentName } from '../../schema/components.ts';
import type { Edit } from '../../schema/edit.ts';
import type { CastMember } from '../../schema/game.ts';
import { MAX_LEVELS, MAX_LIVES } from '../../schema/vocabulary.ts';
import { countCast, countLevels } from '../../summary.ts';
import { MOST_FACTOR, moved, signOf, whole } from './arithmetic.ts';
import type { Amount, RequestOf } from './request.ts';
import { membersOf, noteNobody, type Resolving } from './resolving.ts';

/** What one step of "more" multiplies by, chosen to be felt at once. */
const STEP = { jump: 1.25, speed: 1.3, health: 1.5, count: 1.5 };
/** And what it adds. */
const STRIDE = { lives: 2, levels: 2, difficulty: 1 };
const MOST = { lives: MAX_LIVES, levels: MAX_LEVELS, difficulty: 5 };
/** Where fewer lives are counted from, in a game that has no limit. */
const MANY_LIVES = 5;
const MOST_PLACED = 100_000;

export function resolveNumber(request: RequestOf<'number'>, context: Resolving): Edit[] {
  const { of, who, amount, words } = request;
  if (of === 'lives' || of === 'levels' || of === 'difficulty') return resolveWhole(of, request, context);
  const isHeros = of === 'jump' && !who?.ids && who?.role !== 'enemy' && who?.role !== 'boss' && !who?.picture;
  if (isHeros && !context.game.cast.some(({ role, components }) => role === 'hero' && components.jump)) {
    context.notes.noJump(words);
    return [];
  }
  const members = membersOf(isHeros ? { role: 'hero' } : (who ?? { role: of === 'count' ? 'enemy' : 'hero' }), context);
  if (members.length === 0) {
    const role = who?.role;
    const asksForSome = of === 'count' && signOf(amount) > 0 && role && role !== 'hero' && !who.picture;
    return asksForSome ? [{ op: 'add', role }] : noteNobody(words, context);
  }
  const edits =
    of === 'count' ? recount(members, amount, context) : members.flatMap((member) => retune(member, of, amount));
  if (edits.length === 0)
    context.notes.noSuchNumber(words, members.map((member) => shownName(member, context.game.language)).join(', '));
  return edits;
}

function resolveWhole(
  of: keyof typeof MOST,
  { amount, words }: RequestOf<'number'>,
  { game, notes }: Resolving,
): Edit[] {
  const from = of === 'levels' ? countLevels(game) : game[of];
  if (from === null && amount.how !== 'exactly' && signOf(amount) > 0) return [];
  const stride = Math.sign(amount.value) * Math.max(1, Math.floor(Math.abs(amount.value) * STRIDE[of]));
  const base = from ?? MANY_LIVES;
  const asked = amount.how === 'steps' ? base + stride : whole(base, moved(base, amount, 1));
  const value = Math.min(Math.max(asked, 1), MOST[of]);
  if (value !== asked && (amount.how !== 'steps' || value === from)) notes.limit(words, value);
  return [{ op: 'set', field: of, value }];
}

function retune(member: CastMember, of: Exclude<keyof typeof STEP, 'count'>, amount: Amount): Edit[] {
  const number =
    { jump: heightOf, speed: speedOf, health: healthOf }[of](member) ?? (of === 'speed' && glideOf(member));
  // An enemy that is to jump higher must first jump at all.
  if (!number)
    return of === 'jump' && signOf(amount) > 0 && waysOpenTo(member).includes('hop')
      ? [{ op: 'way', cast: member.id, way: 'hop' }]
      : [];
  const from = Number(valueIn(member, number));
  const to = moved(from, amount, STEP[of]);
  // Scaling keeps what single actors were given in proportion.
  if (of !== 'health' && to > 0 && to / from <= MOST_FACTOR)
    return [{ op: 'scale', cast: member.id, ...number, factor: to / from }];
  return [{ op: 'assign', cast: member.id, ...number, value: of === 'health' ? whole(from, to) : to }];
}

function holding({ components }: CastMember, parameter: string): Parameter | undefined {
  const component = ComponentName.options.find((name) => parameter in (components[name] ?? {}));
  return component && { component, parameter };
}

function heightOf(member: CastMember): Parameter | undefined {
  return holding(member, 'heightTiles');
}

/** A lift or a boulder moves, though a summary gives it no speed. */
function glideOf(member: CastMember): Parameter | undefined {
  return member.role === 'fixture' ? holding(member, 'speed') : undefined;
}

/** A number for a whole role is shared among its members as they are now. */
function recount(members: CastMember[], amount: Amount, { game }: Resolving): Edit[] {
  const counts = countCast(game);
  const sorts = members.filter(({ id }) => !isSingledOut(game, id));
  const counted = (sorts.length > 0 ? sorts : members).flatMap(({ id, role }) => {
    const count = counts.get(id);
    return count && role !== 'hero' && role !== 'boss' && role !== 'friend' ? [{ id, count }] : [];
  });
  let present = counted.reduce((sum, { count }) => sum + count, 0);
  const total = Math.min(whole(present, moved(present, amount, STEP.count)), MOST_PLACED);
  let left = amount.how === 'exactly' || amount.how === 'plus' ? total : Math.max(total, counted.length);
  return counted.map(({ id, count: from }) => {
    const count = Math.max(left > 0 ? 1 : 0, Math.round((left * from) / present));
    [left, present] = [left - count, present - from];
    return { op: 'count', cast: id, count };
  });
}
