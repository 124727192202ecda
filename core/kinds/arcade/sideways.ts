import { castMember } from '../../assemble/cast.ts';
import { motionOf } from '../../assemble/roles.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { CastMember, Level } from '../../schema/game.ts';

// What the runner and the catching game, which are both seen from the side, have in common.

export const ROWS = 17;

const AIRBORNE = ['dragon', 'fairy', 'angel', 'superhero', 'space-invader'];
const LIGHTS: readonly Level['light'][] = [
  ['day', 'day'],
  ['day', 'dusk'],
  ['dusk', 'night'],
];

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

/** Night falls in the last level. */
export function lightOf(index: number, total: number): Level['light'] {
  return [...(LIGHTS[index > 0 && index === total - 1 ? 2 : index % 2] ?? ['day', 'day'])];
}

/** A level's name, numbered from the second time that its idea comes round. */
export function numbered(name: string, levels: readonly Level[], index: number): string {
  const earlier = levels.slice(0, index).filter(({ idea }) => idea === levels[index]?.idea).length;
  return earlier > 0 ? `${name} ${earlier + 1}` : name;
}
