import { declared, limit, type Parameter, valueIn } from '../../../edit/numbers.ts';
import { unitOf } from '../../../schema/catalogue/units.ts';
import type { Edit, EditOf } from '../../../schema/edit.ts';
import type { Game } from '../../../schema/game.ts';
import { wishOf } from '../../../theme/cast.ts';
import { MOST_FACTOR, moved, signOf, whole } from '../arithmetic.ts';
import { recountSorts } from '../recount-sorts.ts';
import type { Amount, Request, RequestOf } from '../request.ts';
import { membersOf, noteNobody, type Resolving } from '../resolving.ts';
import { KIND_TWEAKS, leverFor } from './lookup.ts';
import { type Aspect, type Lever, parameterAt } from './table.ts';

type Holder = Pick<EditOf<'assign'>, 'cast' | 'only' | 'everyOne'> & { from: unknown };

/** What one step multiplies by. */
const STEP = { count: 1.5, other: 1.3 };
const MOST_SORTS = 6;
/** Nothing cannot be multiplied, so the first step from it is this share of the most. */
const FIRST_STEP = 0.15;

const OF_NUMBER: Partial<Record<string, Aspect>> = { speed: 'speed', health: 'health', count: 'count', jump: 'height' };
const OF_ATTACK = { rate: 'rate', speed: 'rate', damage: 'power', range: 'length', stock: 'count' } as const;

/** The Edits for a request that the kind's table takes in a way of its own. Undefined for any other. */
export function resolveByTable(request: Request, context: Resolving): Edit[] | undefined {
  const { kind } = context.game;
  const asked = asKnob(request);
  if (asked && (request.ask === 'knob' || leverFor(kind, asked))) return resolveKnob(asked, context);
  // "More traffic", where there is none.
  const having =
    request.ask === 'number' && request.of === 'count' && signOf(request.amount) > 0 && request.who?.having;
  if (!having) return undefined;
  const sort = KIND_TWEAKS[kind]?.cues.find(({ cue }) => cue.sort?.value === having.value)?.cue.sort;
  if (!sort?.example || membersOf({ role: sort.role, having }, context).length > 0) return undefined;
  return [{ op: 'add', role: sort.role, wish: wishOf(sort.example, context.game.language) }];
}

function asKnob(request: Request): RequestOf<'knob'> | undefined {
  if (request.ask === 'knob') return request;
  if (request.ask !== 'number' && request.ask !== 'attack') return undefined;
  const { words, who, amount } = request;
  const of = request.ask === 'number' ? OF_NUMBER[request.of] : OF_ATTACK[request.of];
  // An attack that is nobody's is the enemies'.
  return of && (who?.role || request.ask === 'number') ? { ask: 'knob', words, who, of, amount } : undefined;
}

function resolveKnob(request: RequestOf<'knob'>, context: Resolving): Edit[] {
  const { game, notes } = context;
  const { who, words } = request;
  const lever = leverFor(game.kind, request);
  if (lever === 'sorts')
    return who?.role && who.role !== 'hero' ? recountSorts(who.role, MOST_SORTS, request, context) : [];
  const meant = who?.role || who?.picture ? membersOf(who, context).map(({ id }) => id) : undefined;
  if (meant?.length === 0) return noteNobody(words, context);
  const holders = lever ? holdersOf(lever, game) : [];
  if (!lever || holders.length === 0) {
    notes.unsupported(words);
    return [];
  }
  const own = holders.filter(({ cast }) => meant?.includes(cast));
  return (own.length > 0 ? own : holders).map((holder) => turn(holder, lever, request, context));
}

/** The cast members who have a lever's parameter, or failing them the placed actors, since it may be a level's own. */
function holdersOf(lever: Lever, { cast, levels }: Game): Holder[] {
  const number = parameterAt(lever);
  const members = cast
    .filter(({ role }) => role === 'hero' || !lever.startsWith('hero.'))
    .map(({ id, components }) => ({ cast: id, everyOne: true, from: valueIn({ components }, number) }));
  const actors = levels.flatMap((level) =>
    level.actors.map(({ id, cast: of, components = {} }) => ({
      cast: of,
      only: { level: level.id, actor: id },
      from: valueIn({ components }, number),
    })),
  );
  const holding = (all: Holder[]): Holder[] => all.filter(({ from }) => from !== undefined);
  return holding(members).length > 0 ? holding(members) : holding(actors);
}

function turn(
  { from, ...holder }: Holder,
  lever: Lever,
  { topic, of, amount, words }: RequestOf<'knob'>,
  { game, notes }: Resolving,
): Edit {
  const [number, isInverse] = [parameterAt(lever), lever.startsWith('-')];
  const named = { ...holder, ...number };
  if (typeof from !== 'number') return { op: 'choose', ...named, value: signOf(amount) > 0 !== isInverse };
  const asked = turned(from, number, isInverse ? inverted(amount) : amount, STEP[of === 'count' ? 'count' : 'other']);
  const least = KIND_TWEAKS[game.kind]?.least?.[topic ?? '']?.(game) ?? asked;
  const [{ wanted }, { allowed }] = [limit(number, asked), limit(number, Math.max(asked, least))];
  if (wanted !== allowed && (amount.how !== 'steps' || allowed === from)) notes.limit(words, shown(number, allowed));
  // Scaling keeps what single levels were given in proportion.
  const isScaled = declared(number).type !== 'integer' && allowed > 0 && allowed / from <= MOST_FACTOR;
  return isScaled ? { op: 'scale', ...named, factor: allowed / from } : { op: 'assign', ...named, value: allowed };
}

/** A figure that was meant of the inverse gives only the direction. */
function inverted(amount: Amount): Amount {
  const { how, value } = amount;
  if (how === 'times' && value > 0) return { how, value: 1 / value };
  if (how === 'exactly' && value === 0) return { how: 'times', value: MOST_FACTOR };
  return { how: 'steps', value: how === 'steps' ? -value : -signOf(amount) };
}

function turned(from: number, number: Parameter, amount: Amount, step: number): number {
  const { how, value } = amount;
  const { type, maximum = 1 } = declared(number);
  const { per } = unitOf(number.parameter);
  if (how === 'exactly' || how === 'plus') return moved(from, { how, value: value * per }, step);
  const factor = moved(1, amount, step);
  if (from === 0) return factor > 1 ? Math.ceil(maximum * FIRST_STEP) : 0;
  return type === 'integer' ? whole(from, from * factor) : from * factor;
}

function shown({ parameter }: Parameter, value: number): number {
  return Number((value / unitOf(parameter).per).toFixed(1));
}
