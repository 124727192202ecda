import { castMember } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember } from '../../schema/game.ts';

// What the runner and the catching game, which are both seen from the side, have in common.

export const ROWS = 17;

const AIRBORNE = ['dragon', 'fairy', 'angel', 'superhero', 'space-invader'];

export function flies(wish: Wish): boolean {
  const { id, outfit, variant } = wish.art;
  return ['flap', 'float', 'swim'].includes(motionOf(wish)) || variant === 'ghost' || AIRBORNE.includes(outfit ?? id);
}

/** Drawn large unless the maker gave it a size, since a prop is too small to be seen in time. */
export function enlarged(wish: Wish): Wish {
  return { ...wish, art: { ...wish.art, build: wish.art.build ?? 'giant' } };
}

/** However it is drawn, it takes no more room than this. */
export function boxedIn(member: CastMember, width: number, height: number): CastMember {
  return { ...member, box: { width: Math.min(member.box.width, width), height: Math.min(member.box.height, height) } };
}

/** A living friend waits in a cage, and a thing to be fetched just waits. */
export function waitingFriend(wish: Wish): CastMember {
  if (motionOf(wish) === 'still') return castMember('friend', 'friend', 'prop', wish, {});
  return { ...castMember('friend', 'friend', 'actor', wish, { captive: {} }), box: { width: 48, height: 32 } };
}
