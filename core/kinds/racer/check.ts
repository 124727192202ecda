import { placedActors } from '../../assemble/cast.ts';
import { makersClaim } from '../../edit/claims.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game, Level } from '../../schema/game.ts';
import type { Problem } from '../kind.ts';
import { roadOf } from './road.ts';

const MORE_TIME = 1.15;

export function check(game: Game, level: Level): Problem[] {
  const placed = placedActors(game.cast, level);
  const { race, heat, chain, exit } = placed.find(({ components }) => components.race)?.components ?? {};
  if (!race || !heat || !chain || !exit) {
    return [{ code: 'no-race', hint: 'Place an actor with `race`, `heat`, `chain` and `exit` on the line.' }];
  }
  if (!placed.some(({ components }) => components.bend)) {
    return [{ code: 'no-road', hint: 'Place the bends that the road passes through.' }];
  }
  const road = roadOf(level);
  const inReach = placed.filter(({ role, x, y }) => {
    const { middle, half, verge } = road(x);
    return role === 'pickup' && Math.abs(y - middle) <= half + verge;
  }).length;
  if (exit.needs !== 'collected' || exit.count <= inReach) return [];
  return [{ code: 'quota-too-high', hint: `The race needs ${exit.count}, and only ${inReach} lie on the road.` }];
}

/** Nothing can block a road, but its clock can be too strict. Rivals are eased as any foes are. */
export function mend(game: Game, level: Level): Edit[][] {
  if (!level.actors.some(({ components }) => components?.heat?.wonBy === 'clock')) return [];
  const edit: Edit = { op: 'scale', cast: 'race', component: 'race', parameter: 'clockPercent', factor: MORE_TIME };
  return makersClaim(game, edit) ? [] : [[edit]];
}
