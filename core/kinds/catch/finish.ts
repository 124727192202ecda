import { motionOf } from '../../assemble/roles.ts';
import { Rainfall } from '../../schema/catalogue/catch.ts';
import { type Components, components } from '../../schema/components.ts';
import type { Actor, CastMember, Level } from '../../schema/game.ts';
import type { Plan } from '../action/style.ts';
import { numbered } from '../arcade/levels.ts';
import { tokenId } from '../arcade/tokens.ts';
import { isVessel, TOKENS } from './cast.ts';
import { FLOOR, NAMES } from './layout.ts';
import { isDodging, setShower, usualBad, worthOf } from './stock.ts';

type Task = NonNullable<Components['exit']>;

/** By difficulty, the share of what falls that must be caught. */
const SHARES = [0.3, 0.5, 0.6, 0.7, 0.8];
/** Stars make a level up to this many falling things, however few the maker asked for. */
const FEWEST_THINGS = 30;
const ENDS = ['exit', 'friend', 'boss'];

export function finish(plan: Plan): void {
  for (const [index, level] of plan.levels.entries()) {
    const rainfall = Rainfall.safeParse(level.idea).data ?? 'drizzle';
    level.name = numbered(NAMES[rainfall][plan.language], plan.levels, index);
    level.actors = level.actors.filter(({ id }) => !ENDS.includes(id));
    supply(plan, level, index);
    level.actors.push(...ends(plan, level));
    const weather = level.actors.find(({ cast }) => cast === 'downpour');
    const fallPercent = Math.round(100 + (30 * index) / Math.max(1, plan.levels.length - 1));
    const keepsTally = plan.difficulty < 3 || (plan.everyOne ?? false);
    if (weather) weather.components = components({ forecast: { rainfall, fallPercent, keepsTally } });
  }
  const [hero, holder] = ['hero', 'holder'].map((id) => plan.cast.find((member) => member.id === id));
  // A holder that the maker named stays in the cast, whoever the hero is.
  if (hero?.components.catcher)
    hero.components.catcher.member = isVessel(hero) && holder?.name === 'holder' ? '' : 'holder';
}

function countOf(plan: Plan, level: Level, roles: readonly string[]): number {
  return worthOf(plan, level, ({ role }) => Number(roles.includes(role)));
}

/** Power-ups that are of use with this cast, something for a boss to throw, and stars where too little falls. */
function supply(plan: Plan, level: Level, index: number): void {
  const [good, named] = [countOf(plan, level, ['pickup']), countOf(plan, level, ['enemy', 'hazard'])];
  const pebbles = named === 0 && plan.cast.some(({ role }) => role === 'boss') ? usualBad(plan, index) : 0;
  const twinkles = Math.max(0, FEWEST_THINGS - good - named - pebbles);
  setShower(level, 'pebble', pebbles);
  setShower(level, 'twinkle', twinkles);
  const [catches, dodges] = [good + twinkles > 0, named + pebbles > 0];
  const isEven = index % 2 === 0;
  const wanted = {
    wide: catches,
    magnet: catches && (isEven || !dodges),
    double: !isEven || !dodges || !catches,
    slow: index > 0 || !catches,
    shield: dodges,
    heart: dodges,
  };
  for (const token of TOKENS) setShower(level, tokenId(token), Number(wanted[token]));
}

/** Whoever throws things is there from the first level, but is one of the cast only once, in the last. */
function ends(plan: Plan, level: Level): Actor[] {
  const isLast = level === plan.levels.at(-1);
  const [friend, boss] = ['friend', 'boss'].map((id) => plan.cast.find((member) => member.id === id));
  const exit = task(plan, level);
  const overhead = ({ id, components: own }: CastMember, x: number): Actor => {
    const dropper = { ...own.dropper, member: id };
    if (isLast) return { id, cast: id, x, y: 88, ...(!own.dropper && { components: components({ dropper: {} }) }) };
    return { id, cast: 'stand-in', x, y: 88, components: components({ dropper }) };
  };
  const waits = friend && (plan.goal === 'rescue' || motionOf(friend) === 'still');
  const door = { id: 'exit', cast: 'exit', x: 440, y: FLOOR, components: { exit } };
  const cage = friend?.use === 'actor' ? { captive: {} } : {};
  return [
    waits && isLast ? { ...door, cast: 'friend', components: components({ exit, ...cage }) } : door,
    ...(friend && !waits ? [overhead(friend, 160)] : []),
    ...(boss ? [overhead(boss, 320)] : []),
  ];
}

export function worthTo(plan: Pick<Plan, 'cast'>, level: Level, needs: Task['needs']): number {
  if (needs === 'score') return worthOf(plan, level, ({ components: own }) => own.collectible?.score ?? 0);
  return worthOf(plan, level, ({ role }) => Number(role === 'pickup' && needs === 'collected'));
}

/** Where there is little to dodge something must be caught, if only the stars. */
function task(plan: Plan, level: Level): Task {
  const share = SHARES[plan.difficulty - 1] ?? 1;
  const pickups = worthTo(plan, level, 'collected');
  const isHarmless = worthOf(plan, level, ({ components: own }) => Number(own.harm !== undefined)) < FEWEST_THINGS / 2;
  if (plan.goal === 'score' || (isHarmless && pickups === 0)) {
    return {
      needs: 'score',
      count: Math.min(100_000, Math.floor((worthTo(plan, level, 'score') * (share + 0.2)) / 10) * 10),
    };
  }
  if (isDodging(plan) && !isHarmless) return { needs: 'collected', count: 0 };
  return { needs: 'collected', count: Math.ceil(pickups * (plan.everyOne ? 1 : share)) };
}
