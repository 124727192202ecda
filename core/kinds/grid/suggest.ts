import type { Wish } from '../../schema/brief-base.ts';
import { takenPictures, wishOf } from '../../theme/cast.ts';
import type { ActionBrief } from '../action/brief.ts';

/** A boss and hazards come only when they are asked for. */
export function withFewExtras(brief: ActionBrief): ActionBrief {
  return { ...brief, boss: brief.boss ?? brief.goal === 'boss', hazards: brief.hazards ?? [] };
}

/** This picture as a list of one, unless it is refused or has another part. */
export function freeWish(brief: ActionBrief, id: string | undefined): Wish[] | undefined {
  return !id || takenPictures(brief).includes(id) ? undefined : [wishOf(id, brief.language)];
}
