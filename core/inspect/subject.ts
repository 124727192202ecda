import { z } from 'zod';
import { isOneByOne } from '../edit/single-out.ts';
import { isSingledOut } from '../edit/singled.ts';
import { isOfWorld } from '../schema/catalogue/world.ts';
import { castUsedBy } from '../schema/components.ts';
import type { CastMember, Game } from '../schema/game.ts';
import { Id, MAX_LEVELS } from '../schema/vocabulary.ts';

/** What a maker has pointed at. With no `cast`, the level itself. */
export const Target = z.strictObject({
  /** Counted from 0. */
  level: z
    .int()
    .min(0)
    .max(MAX_LEVELS - 1),
  cast: Id.optional(),
  /** A placed actor of that level. It is followed if it has become another cast member since. */
  actor: Id.optional(),
  /** All like it, and not that one alone. */
  all: z.boolean(),
});
export type Target = z.infer<typeof Target>;

export interface Spot {
  level: string;
  actor: string;
}

export interface Subject {
  member: CastMember;
  /** All like it: its sort first, then those who were singled out from that. */
  kin: CastMember[];
  /** The one that was pointed at, if it is placed. */
  spot?: Spot;
  /** All like it are meant, as they must be if it is not placed. */
  all: boolean;
}

/** Markers of rooms, waves and the like, which are never drawn. */
const LARGEST_MARKER = 2;

export function isUnseen({ role, box, components }: CastMember): boolean {
  return role === 'fixture' && (box.width <= LARGEST_MARKER || components.darkness !== undefined);
}

/** Undefined for the level itself, and for someone who has left the game. */
export function subjectOf(game: Game, target: Target): Subject | undefined {
  const level = game.levels[target.level];
  const actor = level?.actors.find(({ id }) => id === target.actor);
  const pointed = game.cast.find(({ id }) => id === (actor?.cast ?? target.cast));
  const member = pointed && (actor ? pointed : ownerOf(game, pointed));
  if (!member || isUnseen(member)) return undefined;
  const spot = level && actor && isOneByOne(game, member) ? { level: level.id, actor: actor.id } : undefined;
  return { member, kin: kinOf(game, member), spot, all: target.all || !spot };
}

function kinOf(game: Game, member: CastMember): CastMember[] {
  const { cast } = game;
  const { role, art } = member;
  if (role === 'fixture' || role === 'boss') return [member];
  const alike = cast.filter(
    (other) => other.role === role && other.art.id === art.id && other.art.outfit === art.outfit,
  );
  const sorts = alike.filter(({ id }) => !isSingledOut(game, id));
  // Red bats and blue bats are two sorts.
  const sort = sorts.includes(member) ? member : sorts[0];
  return [...(sort ? [sort] : []), ...alike.filter((other) => !sorts.includes(other))];
}

/** A shot stands for whoever fires it, and a horde's giant for its sort. */
function ownerOf({ cast, levels }: Game, member: CastMember): CastMember {
  if (member.role !== 'fixture' || Object.keys(member.components).length > 0) return member;
  const uses = (parts: CastMember['components'] = {}): boolean => castUsedBy(parts).includes(member.id);
  const nest = levels.flatMap(({ actors }) => actors).find(({ components }) => components?.release && uses(components));
  return (
    cast.find(({ id, components }) => (nest ? id === nest.components?.release?.member : uses(components))) ?? member
  );
}

/** Those who keep the numbers of the whole game, such as the length of a day. */
export function keepersOf({ cast }: Game): CastMember[] {
  return cast.filter(({ components }) => Object.keys(components).some(isOfWorld));
}
