import { fixture } from '../../assemble/cast.ts';
import { MOST_STOWED } from '../../schema/catalogue/playfield.ts';
import type { Components } from '../../schema/components.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import type { Plan } from '../action/style.ts';

export type Stowed = NonNullable<Components['stowed']>;

export const STOWAGE: CastMember = fixture('stowage', 1, 1, {}, 'warning-icon');

export function stowedIn({ actors }: Level): Stowed[] {
  return actors.flatMap(({ components }) => components?.stowed ?? []);
}

export function countStowed({ cast }: Pick<Plan, 'cast'>, level: Level, role: Role): number {
  const ids = cast.filter((member) => member.role === role).map(({ id }) => id);
  return stowedIn(level).reduce((sum, { member, count }) => sum + (ids.includes(member) ? count : 0), 0);
}

/** Makes a level hold this many of a member, which may be none. */
export function stow(level: Level, member: string, count: number, mark = ''): void {
  const at = level.actors.findIndex(({ components }) => components?.stowed?.member === member);
  const stowed = { member, count: Math.min(count, MOST_STOWED), mark };
  const holder = { id: `stowed-${member}`, cast: STOWAGE.id, x: 240, y: 24, components: { stowed } };
  level.actors.splice(at < 0 ? level.actors.length : at, Number(at >= 0), ...(count > 0 ? [holder] : []));
}

export function peersOf({ cast }: Plan, { role }: CastMember): CastMember[] {
  return cast.filter((other) => other.role === role);
}

/** Sorts take turns at the levels, and share one only where there are more sorts than levels. */
export function shareByTurn(plan: Plan, index: number, member: CastMember, total: number): number {
  const peers = peersOf(plan, member);
  const present = peers.filter((_, at) => at === index % peers.length || at % plan.levels.length === index);
  return present.some(({ id }) => id === member.id) ? Math.ceil(total / present.length) : 0;
}
