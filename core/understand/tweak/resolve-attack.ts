import { limit } from '../../edit/numbers.ts';
import { shownName } from '../../edit/shown-name.ts';
import { granting } from '../../schema/components.ts';
import type { Edit } from '../../schema/edit.ts';
import type { CastMember } from '../../schema/game.ts';
import { heldSteps, MOST_FACTOR } from './arithmetic.ts';
import type { RequestOf } from './request.ts';
import { membersOf, noteNobody, type Resolving } from './resolving.ts';

/** The parameters that may hold each number, the likeliest first. */
const PARAMETERS = {
  rate: ['everyTicks', 'restTicks'],
  speed: ['speed'],
  damage: ['damage', 'startingRank'],
  range: ['rangeTiles', 'reachTiles'],
  stock: ['bombs'],
};
const STEP = 1.4;

/** Changes whichever components grant an attack, so it holds for every kind's own weapons. */
export function resolveAttack(request: RequestOf<'attack'>, context: Resolving): Edit[] {
  const { who, amount, words } = request;
  const { game, notes } = context;
  const isAnyFoe = !who.role && !who.picture;
  const members = isAnyFoe
    ? game.cast.filter(({ role }) => role === 'enemy' || role === 'boss')
    : membersOf(who, context);
  if (members.length === 0) return noteNobody(words, context);
  // Nobody knows a weapon's figures, so a bare number gives only the direction.
  const steps = amount.how === 'steps' ? amount.value : Math.sign(amount.value);
  const factor = amount.how === 'times' ? amount.value : STEP ** heldSteps(steps);
  const isPossible = amount.how !== 'exactly' && factor >= 1 / MOST_FACTOR && factor <= MOST_FACTOR;
  const edits = isPossible ? members.flatMap((member) => retune(member, request, factor)) : [];
  if (edits.length === 0)
    notes.noSuchAttack(words, members.map((member) => shownName(member, game.language)).join(', '));
  return edits;
}

function retune(member: CastMember, request: RequestOf<'attack'>, factor: number): Edit[] {
  const [{ id: cast, components }, { of, by, amount }] = [member, request];
  const asked = by ? granting(components, by) : [];
  const weapons = asked.length > 0 ? asked : [...granting(components, 'shoot'), ...granting(components, 'sword')];
  // Whoever has no weapon hurts by touch.
  if (weapons.length === 0 && of === 'damage' && components.harm) weapons.push('harm');
  return weapons.flatMap((component): Edit[] => {
    const values: Record<string, unknown> = components[component] ?? {};
    const holding = (meant: typeof of): string | undefined =>
      PARAMETERS[meant].find((name) => typeof values[name] === 'number');
    // A weapon with no damage or stock of its own does more by firing more.
    const meant = !holding(of) && (of === 'damage' || of === 'stock') ? 'rate' : of;
    const parameter = holding(meant);
    if (!parameter) return [];
    if (meant !== 'damage' && meant !== 'stock')
      return [{ op: 'scale', cast, component, parameter, factor: meant === 'rate' ? 1 / factor : factor }];
    const from = Number(values[parameter]);
    const { wanted } = limit({ component, parameter }, amount.how === 'plus' ? from + amount.value : from * factor);
    const value = wanted === from ? from + Math.sign(factor - 1) : wanted;
    return [{ op: 'assign', cast, component, parameter, value }];
  });
}
