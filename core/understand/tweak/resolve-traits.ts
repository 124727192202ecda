import { limit, type Parameter, speedOf, valueIn } from '../../edit/numbers.ts';
import { shownName } from '../../edit/shown-name.ts';
import { wayOf, waysOpenTo } from '../../edit/ways.ts';
import type { Edit, Way } from '../../schema/edit.ts';
import type { CastMember } from '../../schema/game.ts';
import { moved, whole } from './arithmetic.ts';
import type { Gait, RequestOf } from './request.ts';
import { membersOf, noteNobody, type Resolving } from './resolving.ts';

/** What each gait is to those with routes, tactics or manners of flight. The first that is open to a member is taken. */
const WAYS: Record<Gait, readonly Way[]> = {
  walk: ['patrol', 'chase', 'marcher'],
  hop: ['hop', 'pounce', 'weaver'],
  fly: ['fly', 'swoop'],
  swoop: ['swoop', 'diver'],
  swim: ['swim', 'weaver'],
  rush: ['rush', 'charge', 'diver'],
  chase: ['chase', 'haunt', 'diver'],
  dig: ['burrow'],
  still: ['still', 'gunship'],
};

const DIAL_STEP = 1.5;
const DIALS: Record<RequestOf<'dial'>['of'], readonly Parameter[]> = {
  harm: [{ component: 'harm', parameter: 'damage' }],
  worth: [
    { component: 'goods', parameter: 'price' },
    { component: 'collectible', parameter: 'score' },
    { component: 'hoard', parameter: 'score' },
    { component: 'health', parameter: 'score' },
    { component: 'morsel', parameter: 'score' },
    { component: 'treat', parameter: 'score' },
    { component: 'tower', parameter: 'price' },
  ],
};

export function resolveTrait(request: RequestOf<'gait' | 'dial'>, context: Resolving): Edit[] {
  const members = membersOf(request.who, context);
  if (members.length === 0) return noteNobody(request.words, context);
  return members.flatMap((member) => {
    const edits = request.ask === 'gait' ? regait(member, request, context) : redial(member, request);
    if (!edits) context.notes.notFor(request.words, shownName(member, context.game.language));
    return edits ?? [];
  });
}

/** Undefined if it cannot be done. */
function regait(
  member: CastMember,
  { value, wanted, words }: RequestOf<'gait'>,
  { game, notes }: Resolving,
): Edit[] | undefined {
  const { id: cast, components: parts } = member;
  const gait = wanted ? value : value === 'walk' ? 'still' : 'walk';
  if (parts.pest && (gait === 'fly' || gait === 'walk'))
    return [{ op: 'choose', cast, component: 'pest', parameter: 'flies', value: gait === 'fly' }];
  if ((gait === 'chase' && (parts.pursue || parts.loom)) || (gait === 'fly' && (parts.flier || parts.flagship)))
    return [];
  const open = waysOpenTo(member);
  if (!wanted && open.length > 0 && !WAYS[value].includes(wayOf(member))) return [];
  const way = WAYS[gait].find((each) => open.includes(each) && (wanted || !WAYS[value].includes(each)));
  if (way) return [{ op: 'way', cast, way }];
  const speed = gait === 'still' ? speedOf(member) : undefined;
  if (!speed) return undefined;
  notes.crawls(words, shownName(member, game.language));
  return [{ op: 'assign', cast, ...speed, value: limit(speed, 0).allowed }];
}

function redial(member: CastMember, { of, amount }: RequestOf<'dial'>): Edit[] | undefined {
  const number = DIALS[of].find(({ component }) => member.components[component]);
  if (!number) return undefined;
  const from = Number(valueIn(member, number));
  return [{ op: 'assign', cast: member.id, ...number, value: whole(from, moved(from, amount, DIAL_STEP)) }];
}
