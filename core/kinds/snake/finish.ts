import { createRandom } from '../../../assets-gen/random.ts';
import type { Plan } from '../action/style.ts';
import { MIDDLE } from '../grid/board.ts';
import { nameLevels } from '../grid/ideas.ts';
import { cellsOfCast, hasRole, restock, seatBoss, seatExit } from '../grid/seats.ts';
import { nearest } from '../topdown/grid.ts';
import { clearings, haunt, plates, usualMeals } from './stock.ts';
import { IDEA_NAMES } from './texts.ts';

/** Berries make up a level that has fewer meals than this. */
const LEAST_MEALS = 6;

export function finish(plan: Plan): void {
  const { goal, levels } = plan;
  const rules = plan.cast.find(({ components }) => components.feast)?.components.feast;
  if (rules) Object.assign(rules, { refills: goal === 'score', servesAll: goal === 'clear' });
  nameLevels(plan, IDEA_NAMES);
  const hasNamedFood = plan.cast.some(({ role }) => role === 'pickup');
  for (const [index, level] of levels.entries()) {
    const meals = cellsOfCast(level, hasRole(plan, 'pickup')).length;
    const berries = Math.max(0, (hasNamedFood ? LEAST_MEALS : usualMeals(plan, index)) - meals);
    const spots = berries > 0 ? plates(plan, level, createRandom(plan.seed, `berries-${index}`)) : [];
    restock(plan, level, 'berry', berries, () => spots.pop());
    const hasDoor = goal === 'exit' || goal === 'rescue' || (goal === 'score' && index === levels.length - 1);
    seatExit(plan, index, hasDoor, () => nearest({ x: MIDDLE.x + 10, y: 4 }, clearings(plan, level)));
    seatBoss(plan, index, () => haunt(plan, level));
  }
}
