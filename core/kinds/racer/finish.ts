import { createRandom } from '../../../assets-gen/random.ts';
import { USUAL_LAPS } from '../../schema/catalogue/racer.ts';
import { type Components, components } from '../../schema/components.ts';
import type { Actor, CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { dutyOf } from './cast.ts';
import { trackName } from './ideas.ts';
import { seatIn } from './nature.ts';
import { LANES, type Road, roadOf, START_LINE, spotOn } from './road.ts';
import { actorsOfSort, trafficSpot } from './stock.ts';

type Heat = NonNullable<Components['heat']>;
type Task = NonNullable<Components['exit']>;

/** By difficulty, the share of a track's pickups that a goal asks for, and the score that it asks of each lap. */
const SHARES = [0.35, 0.45, 0.55, 0.6, 0.65];
const LAP_SCORES = [300, 500, 600, 700, 800];
const GRID_LENGTH = 640;
const GRID_STEP = 22;
const CHAMPION_ROOM = 34;

export function finish(plan: Plan): void {
  for (const member of plan.cast) refit(plan, member);
  for (const [index, level] of plan.levels.entries()) {
    const road = roadOf(level);
    const isLast = index === plan.levels.length - 1;
    const comes = (id: string): boolean => isLast && plan.cast.some((member) => member.id === id);
    const { middle, half, verge } = road(START_LINE);
    const friend = { id: 'friend', cast: 'friend', x: START_LINE + 64, y: Math.round(middle - half - verge / 2) };
    level.name = trackName(plan, index);
    level.actors = [
      ...level.actors.filter(({ cast }) => cast !== 'boss' && cast !== 'friend'),
      ...(comes('boss') ? [{ id: 'boss', cast: 'boss', ...spotOn(road, START_LINE, 0) }] : []),
      ...(comes('friend') ? [friend] : []),
    ];
    clearGrid(plan, level, road);
    const rivals = actorsOfSort(plan, level, 'rival');
    formGrid(rivals, level, road);
    const race = level.actors.find(({ cast }) => cast === 'race');
    const heat = { rivalPercent: effort(plan, index), wonBy: wonBy(plan, rivals), teaches: index === 0 };
    if (race) race.components = { ...race.components, ...components({ heat, exit: task(plan, level) }) };
  }
}

/** What nobody chose follows the road and the member's job, which its picture may no longer tell. */
function refit(plan: Plan, member: CastMember): void {
  const { seat, motorist, harm } = member.components;
  const isOpen = (parameter: string): boolean => !plan.setBy?.[`cast.${member.id}.${parameter}`];
  if (seat && isOpen('seat.travels')) seat.travels = seatIn(plan, member);
  if (!motorist) return;
  const { speed, damage } = dutyOf(member.id, plan.difficulty, motorist.races);
  if (isOpen('motorist.speed')) motorist.speed = speed;
  if (harm && isOpen('harm.damage')) harm.damage = damage;
}

/** A rival whom the maker has made traffic moves out on to the road. */
function clearGrid(plan: Plan, level: Level, road: Road): void {
  for (const actor of actorsOfSort(plan, level, 'traffic').filter(({ x }) => x <= START_LINE)) {
    Object.assign(actor, trafficSpot(plan, level, road, createRandom(plan.seed, actor.id)));
  }
}

/** The champion is on pole and the hero at the back. Cast members take turns, so that like is not next to like. */
function formGrid(rivals: readonly Actor[], { actors }: Level, road: Road): void {
  const groups = Map.groupBy(rivals, ({ cast }) => cast);
  const turnOf = (actor: Actor): number => (actor.id === 'boss' ? -1 : (groups.get(actor.cast)?.indexOf(actor) ?? 0));
  const field = [...rivals.toSorted((a, b) => turnOf(a) - turnOf(b)), ...actors.filter(({ cast }) => cast === 'hero')];
  const step = Math.min(GRID_STEP, GRID_LENGTH / field.length);
  const room = field[0]?.id === 'boss' ? CHAMPION_ROOM : 0;
  for (const [place, actor] of field.entries()) {
    const lane = LANES[[1, 3, 0, 2][place % 4] ?? 0] ?? 0;
    Object.assign(actor, spotOn(road, START_LINE - 30 - place * step - (place > 0 ? room : room / 2), lane));
    if (actor.components?.oncoming) delete actor.components;
  }
}

function effort({ levels }: Plan, index: number): number {
  return levels.length === 1 ? 99 : 96 + Math.round((5 * index) / (levels.length - 1));
}

function wonBy({ goal }: Plan, rivals: readonly Actor[]): Heat['wonBy'] {
  if (rivals.length === 0 || goal === 'survive') return 'clock';
  if (goal === 'defeat') return 'first';
  return goal === 'boss' && rivals.some(({ id }) => id === 'boss') ? 'champion' : 'place';
}

/** Until it is met, the race goes on for another lap. */
function task(plan: Plan, level: Level): Task {
  const { goal, everyOne, difficulty, cast } = plan;
  if (goal === 'collect') {
    const share = everyOne ? 1 : (SHARES[difficulty - 1] ?? 1);
    return { needs: 'collected', count: Math.ceil(actorsOfSort(plan, level, 'pickup').length * share) };
  }
  const laps = cast.find(({ id }) => id === 'race')?.components.race?.laps ?? USUAL_LAPS;
  return { needs: 'score', count: goal === 'score' ? laps * (LAP_SCORES[difficulty - 1] ?? 0) : 0 };
}
