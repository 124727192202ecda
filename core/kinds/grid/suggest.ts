import type { Wish } from '../../schema/brief-base.ts';
import { wishOf } from '../../theme/cast.ts';
import type { ActionBrief } from '../action/brief.ts';

/** A boss and hazards come only when they are asked for. */
export function withFewExtras(brief: ActionBrief): ActionBrief {
  return { ...brief, boss: brief.boss ?? brief.goal === 'boss', hazards: brief.hazards ?? [] };
}

/** This picture as a list of one, unless it is refused or has another part. */
export function freeWish(brief: ActionBrief, id: string | undefined): Wish[] | undefined {
  const boss = typeof brief.boss === 'object' ? brief.boss : undefined;
  const named = [brief.hero, brief.friend, boss, brief.enemies, brief.pickups, brief.hazards].flat();
  const isTaken = !id || brief.without?.includes(id) || named.some((wish) => wish?.art.id === id);
  return isTaken ? undefined : [wishOf(id, brief.language)];
}
