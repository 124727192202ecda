import { makersClaim } from '../../edit/claims.ts';
import { type ComponentName, castUsedBy, granting, paceOf } from '../../schema/components.ts';
import type { Edit } from '../../schema/edit.ts';
import type { CastMember, Game, Level } from '../../schema/game.ts';
import { countCast } from '../../summary.ts';

const GENTLER = 0.8;
const MOST_HEARTS = 8;

/** Weakens whoever `cause` is or is fired by, or else every foe of the level, and gives the hero one more heart. */
export function ease(game: Game, level: Level, cause?: string): Edit[][] {
  const met = countCast({ cast: game.cast, levels: [level] });
  const foes = game.cast.filter(({ id, role }) => met.has(id) && (role === 'enemy' || role === 'boss'));
  const culprits = foes.filter(({ id, components }) => id === cause || castUsedBy(components).includes(cause ?? ''));
  const edits = [...(culprits.length > 0 ? culprits : foes).flatMap(weaken), ...hearten(game)];
  return [edits.filter((edit) => !makersClaim(game, edit))];
}

function weaken({ id: cast, components }: CastMember): Edit[] {
  const fast = [paceOf(components)?.component ?? [], granting(components, 'shoot')].flat();
  const levers = fast.map((component): [ComponentName, string] => [component, 'speed']);
  if (components.health) levers.push(['health', 'points']);
  return levers.map(([component, parameter]) => ({ op: 'scale', cast, component, parameter, factor: GENTLER }));
}

function hearten({ cast }: Game): Edit[] {
  const points = cast.find(({ role }) => role === 'hero')?.components.health?.points ?? MOST_HEARTS;
  if (points >= MOST_HEARTS) return [];
  return [{ op: 'assign', cast: 'hero', component: 'health', parameter: 'points', value: points + 1 }];
}
