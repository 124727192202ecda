import type { Random } from '../../../assets-gen/random.ts';
import { shareOf } from '../../assemble/roster.ts';
import type { CastMember } from '../../schema/game.ts';
import type { ActionStyle, Plan } from './style.ts';

/** Shares `count` out among the levels, or gives each its usual number. */
export function stockGame(
  style: ActionStyle,
  plan: Plan,
  member: CastMember,
  count: number | undefined,
  random: Random,
): void {
  for (const index of plan.levels.keys()) {
    const share = shareOf(count, index, plan.levels.length) ?? style.usualCount(plan, index, member);
    style.stock(plan, index, member, share, random.fork(`${member.id}/${index}`));
  }
}
