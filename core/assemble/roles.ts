import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import type { Motion } from '../../assets-gen/sprites/types.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { CastMember } from '../schema/game.ts';
import type { Goal, Language } from '../schema/vocabulary.ts';
import type { CompleteBrief } from '../theme/complete.ts';
import { castMember } from './cast.ts';

export function motionOf({ art }: Wish): Motion {
  return art.outfit ? 'walk' : (findThing(art.id)?.motion ?? 'still');
}

/** The first enemy, grown and crowned, for a game whose maker named no boss. */
export function kingOf({ art, name }: Wish, language: Language): Wish {
  const title = language === 'vi' ? `Vua ${name}` : `${name} King`;
  return { art: { ...art, hat: art.hat ?? 'crown' }, name: title.length <= 40 ? title : name };
}

export function bossOf(
  brief: Pick<CompleteBrief, 'boss' | 'enemies' | 'language'> & { goal?: Goal },
): Wish | undefined {
  const { boss: wanted, goal, enemies, language } = brief;
  if (typeof wanted === 'object') return wanted;
  const asked = wanted ?? (goal === 'boss' || undefined);
  const model =
    enemies[0] ?? (asked ? { art: { id: 'monster' }, name: language === 'vi' ? 'Quái Vật' : 'Monster' } : undefined);
  return asked === false || !model ? undefined : kingOf(model, language);
}

export function pickup(id: string, wish: Wish): CastMember {
  return castMember(id, 'pickup', 'pickup', wish, { collectible: {} });
}

/** However it is drawn, a hazard must fit under a jump and inside its tile. */
export function hazard(id: string, wish: Wish): CastMember {
  const member = castMember(id, 'hazard', 'prop', wish, { harm: {} });
  return { ...member, box: { width: Math.min(member.box.width, 10), height: Math.min(member.box.height, 12) } };
}

/** A living friend is caged; a thing to be fetched just waits. Either is the last level's exit. */
export function captive(wish: Wish): CastMember {
  if (motionOf(wish) === 'still') return castMember('friend', 'friend', 'prop', wish, { exit: {} });
  // The box is wider than the cage, so that the hero ends up beside the friend and not in front of them.
  return {
    ...castMember('friend', 'friend', 'actor', wish, { exit: {}, captive: {} }),
    box: { width: 48, height: 32 },
  };
}
