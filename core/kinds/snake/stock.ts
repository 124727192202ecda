import type { Random } from '../../../assets-gen/random.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { isOpen } from '../grid/board.ts';
import {
  cellsOfCast,
  farthestFrom,
  freeSpots,
  hasRole,
  hasRoomFor,
  restock,
  type Spot,
  shareAmongSorts,
} from '../grid/seats.ts';
import { around, type Cell, distance, plus, SIDES } from '../topdown/grid.ts';

const MOST = { enemy: 8, hazard: 14 };
/** In steps from the hero. */
const SAFE_START = 10;
const HAZARD_GAP = 2.9;

export function usualMeals({ difficulty, levels }: Plan, index: number): number {
  return levels.length === 1 ? 24 + difficulty * 2 : Math.min(22, 8 + index * 2 + difficulty);
}

export function usualCount(plan: Plan, index: number, member: CastMember): number {
  const grown = plan.levels.length === 1 ? 2 : index;
  const dangers = Math.min(4, 1 + Math.floor((grown + Number(plan.difficulty > 2)) / 2));
  const total = member.role === 'pickup' ? usualMeals(plan, index) : dangers * (member.role === 'hazard' ? 2 : 1);
  return shareAmongSorts(plan, index, member, total);
}

/** Where food can be eaten without a crash, with cells away from the walls last, to be taken first. */
export function plates(plan: Plan, level: Level, random: Random): Spot[] {
  const ways = (spot: Spot): number => SIDES.filter((side) => isOpen(level, plus(spot, side))).length;
  const spots = random.shuffle(freeSpots(plan, level).filter((spot) => ways(spot) > 1));
  const rank = (spot: Spot): number => Math.min(ways(spot), plan.difficulty > 2 ? 3 : 4);
  return spots.sort((a, b) => rank(a) - rank(b));
}

/** In the open, and out of the row that the hero sets off along. Food makes way, since it is served wherever there is room. */
export function clearings(plan: Plan, level: Level): Spot[] {
  const [start] = cellsOfCast(level, hasRole(plan, 'hero'));
  const isRoomy = (spot: Spot): boolean => spot.y !== start?.y && around(spot).every((cell) => isOpen(level, cell));
  const isPickup = hasRole(plan, 'pickup');
  const free = freeSpots(plan, level).filter(isRoomy);
  return free.length > 0 ? free : freeSpots(plan, level, (cast) => !isPickup(cast));
}

export function haunt(plan: Plan, level: Level): Cell | undefined {
  const [isEnemy, spots] = [hasRole(plan, 'enemy'), clearings(plan, level)];
  const others = cellsOfCast(level, (cast) => cast === 'hero' || isEnemy(cast));
  const far = spots.filter(({ steps }) => steps > SAFE_START);
  return farthestFrom(others, far.length > 0 ? far : spots);
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  const fellows = (): Cell[] => cellsOfCast(level, hasRole(plan, member.role));
  if (member.role === 'enemy') {
    restock(plan, level, member.id, count, () =>
      hasRoomFor(plan, level, member, MOST.enemy) ? haunt(plan, level) : undefined,
    );
  } else if (member.role === 'hazard') {
    const isFood = hasRole(plan, 'pickup');
    const shunned = cellsOfCast(level, (cast) => cast !== 'berry' && !isFood(cast));
    const spots = random.shuffle(clearings(plan, level));
    restock(plan, level, member.id, count, () => {
      const others = [...shunned, ...fellows()];
      const isClear = (spot: Spot): boolean => others.every((other) => distance(other, spot) > HAZARD_GAP);
      return hasRoomFor(plan, level, member, MOST.hazard) ? spots.find(isClear) : undefined;
    });
  } else {
    const spots = plates(plan, level, random);
    const shared = (): Cell | undefined => (hasRoomFor(plan, level, member, 0) ? fellows()[0] : undefined);
    restock(plan, level, member.id, count, () => spots.pop() ?? shared());
  }
}
