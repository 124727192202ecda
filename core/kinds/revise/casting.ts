import type { ChosenComponents } from '../../assemble/cast.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { ComponentName, Components } from '../../schema/components.ts';
import type { CastMember } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import type { Patch } from '../kind.ts';

export const NAMED_ROLES = ['enemy', 'boss', 'pickup', 'hazard', 'friend'] as const;

/** Those who are in the cast because the maker or the theme named them. */
export type NamedRole = (typeof NAMED_ROLES)[number];

export function isNamedRole(role: Role): role is NamedRole {
  return NAMED_ROLES.some((each) => each === role);
}

export function comesInNumbers({ role }: CastMember): boolean {
  return role === 'enemy' || role === 'pickup' || role === 'hazard';
}

/** What a kind of game with heroes and enemies must say, for Edits to its cast to be made. */
export interface Casting {
  /** The components that an enemy keeps when it is swapped for another. */
  keptInSwap?: readonly ComponentName[];
  create(patch: Patch, role: NamedRole, id: string, wish: Wish): CastMember;
  heroBox(patch: Patch, wish: Wish): CastMember['box'];
  /** Adds or takes away until the game holds `count`, or as many as fit. */
  recount(patch: Patch, member: CastMember, count: number): void;
  /** How many of a newcomer the game gets unasked. */
  usualCount(patch: Patch, member: CastMember): number;
  /** Seats the boss and the friend, or takes away those who have left the cast. */
  fitEnds(patch: Patch): void;
  /** Finds places for an enemy that now gets about in another way. */
  rehouse(patch: Patch, member: CastMember, was: CastMember): void;
  /** What makes an enemy or a boss shoot. */
  gun(member: CastMember, difficulty: number): ChosenComponents;
  /** The components that a member would be made with at this difficulty. */
  usualAt(patch: Patch, member: CastMember, difficulty: number): Components;
}
