import type { Random } from '../../../assets-gen/random.ts';
import { thinOut } from '../../edit/by-hand.ts';
import { type Components, components } from '../../schema/components.ts';
import type { CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { towersOf } from '../action/towers.ts';
import { KEEP, ROSTER } from './cast.ts';
import { buildingPlots, feetOn, plotOf, roadPlots, stepsFrom } from './plots.ts';
import { type Counts, raidsFor, usualInvaders, wavesOf } from './raids.ts';

const MOST_ON_A_MAP = 2000;
const CLUTTER = 4;
/** This many plots beside the road are never cluttered. */
const KEPT_FREE = 18;

export function usualCount(plan: Plan, index: number, { role }: CastMember): number {
  const sorts = Math.max(1, plan.cast.filter((member) => member.role === role).length);
  const all = role === 'enemy' ? usualInvaders(plan, index) : role === 'pickup' ? wavesOf(plan) * 2 : CLUTTER;
  return Math.ceil(all / sorts);
}

/** How many of each member a map's rosters hold. */
export function releasedIn({ actors }: Level): Counts {
  const counts: Counts = new Map();
  for (const { member, count } of actors.flatMap(({ components: parts }) => parts?.release ?? []))
    counts.set(member, (counts.get(member) ?? 0) + count);
  return counts;
}

/** Writes a map's rosters afresh: the towers that it offers, its pickups and its raids. */
export function deal(plan: Plan, index: number, counts: Counts): void {
  const level = plan.levels[index];
  if (!level) return;
  const { x, y } = level.actors.find(({ cast }) => cast === KEEP) ?? level.actors[0] ?? feetOn([0, 0]);
  const held = (member: string, count = 0): Components[] =>
    count > 0 ? [components({ release: { member, count } })] : [];
  const rosters = [
    ...towersOf(plan).flatMap(({ id }) => held(id, 1)),
    ...plan.cast.flatMap(({ id, role }) => (role === 'pickup' ? held(id, counts.get(id)) : [])),
    ...raidsFor(plan, index, counts),
  ];
  level.actors = [
    ...level.actors.filter(({ cast }) => cast !== ROSTER),
    ...rosters.map((parts, serial) => ({ id: `${ROSTER}-${serial + 1}`, cast: ROSTER, x, y, components: parts })),
  ];
}

function clutter(plan: Plan, level: Level, id: string, count: number, random: Random): void {
  const own = level.actors.filter(({ cast }) => cast === id);
  thinOut(plan, level, id, count);
  const [road, taken] = [roadPlots(level.tiles), level.actors.map(plotOf)];
  const free = random.shuffle(buildingPlots(level.tiles)).filter((plot) => stepsFrom(taken, plot) > 0);
  const near = free.filter((plot) => stepsFrom(road, plot) === 1);
  const spots = [...near.slice(KEPT_FREE), ...free.filter((plot) => !near.includes(plot))];
  let serial = 1;
  for (const plot of spots.slice(0, Math.max(0, count - own.length))) {
    while (level.actors.some((actor) => actor.id === `${id}-${serial}`)) serial++;
    level.actors.push({ id: `${id}-${serial}`, cast: id, ...feetOn(plot) });
  }
}

export function stock(plan: Plan, index: number, { id, role }: CastMember, count: number, random: Random): void {
  const level = plan.levels[index];
  if (!level) return;
  if (role === 'hazard') clutter(plan, level, id, count, random);
  else deal(plan, index, releasedIn(level).set(id, Math.min(count, MOST_ON_A_MAP)));
}
