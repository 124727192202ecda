import type { Wish } from '../../schema/brief-base.ts';
import { takenPictures, wishOf } from '../../theme/cast.ts';
import type { ActionBrief } from '../action/brief.ts';

/** A boss and hazards come only when they are asked for. */
export function withFewExtras(brief: ActionBrief): ActionBrief {
  return { ...brief, boss: brief.boss ?? brief.goal === 'boss', hazards: brief.hazards ?? [] };
}

/** The first of these pictures that are neither refused nor in another part. */
export function freeWishes(brief: ActionBrief, ids: readonly (string | undefined)[], most = 1): Wish[] {
  const taken = takenPictures(brief);
  return ids
    .flatMap((id) => (id === undefined || taken.includes(id) ? [] : id))
    .slice(0, most)
    .map((id) => wishOf(id, brief.language));
}

/** This picture as a list of one, or else nothing, which leaves the choice to the theme. */
export function freeWish(brief: ActionBrief, id: string | undefined): Wish[] | undefined {
  const wishes = freeWishes(brief, [id]);
  return wishes.length > 0 ? wishes : undefined;
}
