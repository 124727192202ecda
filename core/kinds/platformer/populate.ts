import { TILE } from '../../../assets-gen/look.ts';
import type { Random } from '../../../assets-gen/random.ts';
import type { Actor, CastMember } from '../../schema/game.ts';
import type { Spot } from './sketch.ts';

/** A cast member, and how many of it the maker asked for in this level. */
export interface Demand {
  member: CastMember;
  count: number | undefined;
}

/** How many tiles above its spot an actor with each route has its home. */
const HEIGHTS = { fly: 1.5, haunt: 1.5, swoop: 2.5, dangle: 2.5 };

/** In pixels. */
export function liftOf({ components }: Pick<CastMember, 'components'>): number {
  return (Object.entries(HEIGHTS).find(([route]) => route in components)?.[1] ?? 0) * TILE;
}

/** The part of a level's roomy places that enemies usually take. */
export function enemyDensity(difficulty: number, index: number): number {
  return Math.min(1, 0.24 + difficulty * 0.13 + index * 0.03);
}

/**
 * Deals groups of spots out to cast members in turn. Those with a count take from `spare` as well until they
 * have it; the rest share the first `usual` groups.
 */
export function deal(
  demands: readonly Demand[],
  groups: Spot[][],
  usual: number,
  spare: Spot[],
  random: Random,
): Actor[] {
  const actors: Actor[] = [];
  const place = (member: CastMember, spots: readonly Spot[]): void => {
    for (const { x, y } of spots) actors.push({ id: member.id, cast: member.id, x, y: y - liftOf(member) });
  };
  const open = demands.filter(({ count }) => count === undefined);
  const left = random.shuffle(groups);
  // One group each is held back, so that a large count cannot crowd out someone who was named without one.
  const shared = left.splice(0, open.length);
  for (const { member, count = 0 } of demands) {
    for (let lacking = count; lacking > 0; ) {
      const spots = (left.shift() ?? spare.splice(0, 1)).slice(0, lacking);
      if (spots.length === 0) break;
      place(member, spots);
      lacking -= spots.length;
    }
  }
  shared.push(...left.slice(0, Math.max(0, usual - open.length)));
  shared.sort((a, b) => (a[0]?.x ?? 0) - (b[0]?.x ?? 0));
  for (const [index, spots] of shared.entries()) {
    const demand = open[index % open.length];
    if (demand) place(demand.member, spots);
  }
  return actors;
}
