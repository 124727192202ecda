import type { z } from 'zod';
import { traceBox } from '../../assets-gen/sprites/draw.ts';
import type { Use } from '../../assets-gen/sprites/types.ts';
import type { Wish } from '../schema/brief-base.ts';
import { type Components, castUsedBy, components, granting } from '../schema/components.ts';
import type { Actor, CastMember, Level } from '../schema/game.ts';
import type { Role } from '../schema/vocabulary.ts';

export type ChosenComponents = z.input<typeof Components>;

export function castMember(
  id: string,
  role: Role,
  use: Use,
  { name, art }: Wish,
  chosen: ChosenComponents,
): CastMember {
  return { id, role, name, art, use, box: traceBox(art, use), components: components(chosen) };
}

/** A fixture's box is chosen to fit the tile grid, not traced. */
export function fixture(
  id: string,
  width: number,
  height: number,
  chosen: ChosenComponents = {},
  picture = id,
): CastMember {
  return {
    id,
    role: 'fixture',
    name: id,
    art: { id: picture },
    use: 'prop',
    box: { width, height },
    components: components(chosen),
  };
}

export type Placed = Actor & Pick<CastMember, 'role' | 'box' | 'components'>;

/** A level's actors, each with what it takes from its cast member. */
export function placedActors(cast: readonly CastMember[], level: Pick<Level, 'actors'>): Placed[] {
  const members = new Map(cast.map((member) => [member.id, member]));
  return level.actors.flatMap((actor) => {
    const member = members.get(actor.cast);
    if (!member) return [];
    return {
      ...actor,
      role: member.role,
      box: actor.box ?? member.box,
      components: { ...member.components, ...actor.components },
    };
  });
}

/** How much an actor can count towards what an exit needs. */
export function worthTo({ needs }: NonNullable<Components['exit']>, { role, components: parts }: Placed): number {
  return {
    collected: Number(role === 'pickup'),
    score: role === 'pickup' ? (parts.collectible?.score ?? 0) : 0,
    'enemy-defeated': Number(role === 'enemy'),
    'boss-defeated': Number(role === 'boss'),
    survived: Number(parts.siege !== undefined),
  }[needs];
}

/** Leaves out those whom the player would never meet. */
export function castInPlay(cast: readonly CastMember[], levels: readonly Level[]): CastMember[] {
  const placed = levels.flatMap((level) => placedActors(cast, level));
  const used = new Set(placed.flatMap((actor) => [actor.cast, ...castUsedBy(actor.components)]));
  // One whom a wave releases has no placed actor, and may fire a shot of its own.
  const fired = cast
    .filter(({ id }) => used.has(id))
    .flatMap(({ components: parts }) => granting(parts, 'shoot').flatMap((gun) => castUsedBy({ [gun]: parts[gun] })));
  return cast.filter(({ id }) => used.has(id) || fired.includes(id));
}
