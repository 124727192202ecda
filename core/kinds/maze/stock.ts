import type { Random } from '../../../assets-gen/random.ts';
import { type CastMember, type Level, Tile } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { isOpen, MIDDLE } from '../grid/board.ts';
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
import { type Cell, distance, plus, SIDES } from '../topdown/grid.ts';
import { isJunction } from './carve.ts';
import { isQuest } from './layout.ts';

const USUAL_CHASERS = [3, 4, 4, 4, 4];
const MOST_CHASERS = 8;
const MOST_HAZARDS = 10;
/** In steps from the hero. */
const SAFE_START = 7;
const HAZARD_GAP = 3.9;

const isInDen = (level: Level, { x, y }: Cell): boolean => level.tiles[y]?.[x] === Tile.enum.floor;

export function usualKeys(index: number): number {
  return Math.min(4, 2 + Math.floor((index + 1) / 2));
}

/** Where things can lie. Junctions come first. */
function corridors(plan: Plan, level: Level, inTheWay?: (cast: string) => boolean): Spot[] {
  const spots = freeSpots(plan, level, inTheWay).filter((spot) => !isInDen(level, spot));
  return spots.sort((a, b) => Number(isJunction(b)) - Number(isJunction(a)));
}

export function usualCount(plan: Plan, index: number, member: CastMember): number {
  const { difficulty, levels } = plan;
  const share = (total: number): number => shareAmongSorts(plan, index, member, total);
  const grown = levels.length === 1 ? 2 : index;
  if (member.role === 'enemy')
    return share(Math.min(USUAL_CHASERS[difficulty - 1] ?? 4, Math.min(difficulty + 1, 3) + grown));
  if (member.role === 'hazard') return share(Math.min(6, 2 + grown));
  if (member.components.opener) return usualKeys(index);
  const floor = levels[index]?.tiles.join('').replaceAll(/[^.]/g, '').length ?? 0;
  return share(Math.round(floor / (isQuest(plan) ? 14 : plan.goal === 'collect' ? 6 : 8)));
}

/** The next chaser's home: in the den while there is room, and then far from the hero. */
export function lair(plan: Plan, level: Level): Cell | undefined {
  const [isEnemy, isBoss] = [hasRole(plan, 'enemy'), hasRole(plan, 'boss')];
  const spots = freeSpots(plan, level, (cast) => isEnemy(cast) || isBoss(cast));
  const den = spots.filter((spot) => isInDen(level, spot));
  const roomy = (spot: Spot): number => distance(spot, MIDDLE) + (isJunction(spot) ? 0 : 10);
  const mouth = den.filter(({ y }) => y < MIDDLE.y).map((spot) => ({ ...spot, y: spot.y - 1 }));
  const outside = spots.filter((spot) => isJunction(spot) && spot.steps > SAFE_START && spot.y < MIDDLE.y);
  const homes = [...den.filter(isJunction), ...outside.filter(({ y }) => y === mouth[0]?.y)];
  return homes.sort((a, b) => roomy(a) - roomy(b))[0] ?? spots.sort((a, b) => b.steps - a.steps)[0];
}

/** As far as can be from these, at a junction if there is one free. */
export function remoteSpot(
  plan: Plan,
  level: Level,
  from: readonly Cell[],
  suits = (_spot: Spot): boolean => true,
): Cell | undefined {
  const isPickup = hasRole(plan, 'pickup');
  const free = corridors(plan, level).filter(suits);
  const junctions = free.filter(isJunction);
  const choices = junctions.length > 0 ? junctions : free;
  return farthestFrom(from, choices.length > 0 ? choices : corridors(plan, level, (cast) => !isPickup(cast)));
}

export function addEnergizers(plan: Plan, level: Level): void {
  if (level.actors.some(({ cast }) => cast === 'energizer')) return;
  const others = (): Cell[] => [MIDDLE, ...cellsOfCast(level, (cast) => cast === 'energizer' || cast === 'wormhole')];
  const gates = cellsOfCast(level, (cast) => cast === 'maze-gate');
  // Two are to be had before the gates open.
  const isInner = ({ x }: Spot): boolean => gates.every((gate) => Math.abs(x - MIDDLE.x) < Math.abs(gate.x - MIDDLE.x));
  restock(plan, level, 'energizer', 2, () => remoteSpot(plan, level, others(), isInner));
  restock(plan, level, 'energizer', 4, () => remoteSpot(plan, level, others()));
}

export function stock(plan: Plan, index: number, member: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  const fellows = (): Cell[] => cellsOfCast(level, hasRole(plan, member.role));
  if (member.role === 'enemy') {
    if (count > 0 && fellows().length === 0) addEnergizers(plan, level);
    restock(plan, level, member.id, count, () =>
      hasRoomFor(plan, level, member, MOST_CHASERS) ? lair(plan, level) : undefined,
    );
  } else if (member.role === 'hazard') {
    // Mid-corridor, so that there is a junction to wait at on either side.
    const isStraight = (spot: Spot): boolean => SIDES.filter((side) => isOpen(level, plus(spot, side))).length === 2;
    const isPickup = hasRole(plan, 'pickup');
    const spots = [corridors(plan, level), corridors(plan, level, (cast) => !isPickup(cast))].flatMap((choices) =>
      random.shuffle(choices.filter((spot) => spot.steps > 4 && !isJunction(spot))),
    );
    restock(plan, level, member.id, count, () => {
      const others = fellows();
      const isClear = (spot: Spot): boolean =>
        isStraight(spot) && others.every((one) => distance(one, spot) > HAZARD_GAP);
      return hasRoomFor(plan, level, member, MOST_HAZARDS) ? spots.find(isClear) : undefined;
    });
  } else if (member.components.opener && count <= usualKeys(index)) {
    const others = (): Cell[] => cellsOfCast(level, (cast) => cast === member.id || cast === 'hero');
    restock(plan, level, member.id, count, () => remoteSpot(plan, level, others()));
  } else {
    // Every other junction first, which spreads them evenly.
    const rank = (spot: Spot): number => (isJunction(spot) ? ((spot.x + spot.y) >> 1) % 2 : 2);
    const spots = random.shuffle(corridors(plan, level)).sort((a, b) => rank(b) - rank(a));
    const shared = (): Cell | undefined => (hasRoomFor(plan, level, member, 0) ? fellows()[0] : undefined);
    restock(plan, level, member.id, count, () => spots.pop() ?? shared());
  }
}
