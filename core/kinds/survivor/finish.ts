import { TILE } from '../../../assets-gen/look.ts';
import { createRandom } from '../../../assets-gen/random.ts';
import { type Components, components } from '../../schema/components.ts';
import type { Actor, Level } from '../../schema/game.ts';
import { countCast } from '../../summary.ts';
import { levelName } from '../../theme/level-names.ts';
import type { Plan } from '../action/style.ts';
import { guisesOf, HORDE, PORTAL } from './cast.ts';
import { feetIn } from './ground.ts';
import { countIn, freeCells, keepPace, lengthPercent, startOf } from './stock.ts';

type Exit = NonNullable<Components['exit']>;

const SHARES = { defeat: 0.7, collect: 0.6, score: 0.6 };
const MOST_QUOTA = 100_000;
const OUTLAST: Exit = { needs: 'survived', count: 1 };

function scoreIn({ cast }: Plan, level: Level): number {
  const counts = countCast({ cast, levels: [level] });
  return cast.reduce(
    (sum, { id, role, components: { health, collectible } }) =>
      sum + (counts.get(id) ?? 0) * ((role === 'enemy' ? health?.score : collectible?.score) ?? 0),
    0,
  );
}

/** What opens the way home, once the clock has run out. A beaten boss opens it at once. */
function taskOf(plan: Plan, level: Level): Exit {
  const quota = (needs: Exit['needs'], total: number, share: number): Exit =>
    total > 0 ? { needs, count: Math.min(MOST_QUOTA, Math.ceil(total * share)) } : OUTLAST;
  switch (plan.goal) {
    case 'defeat':
      return quota('enemy-defeated', countIn(plan, level, 'enemy'), plan.everyOne ? 1 : SHARES.defeat);
    case 'collect':
      return quota('collected', countIn(plan, level, 'pickup'), plan.everyOne ? 1 : SHARES.collect);
    case 'score':
      return quota('score', Math.max(100, Math.floor((scoreIn(plan, level) * SHARES.score) / 100) * 100), 1);
    case 'boss':
    case 'rescue':
      return quota('boss-defeated', countIn(plan, level, 'boss'), 1);
    default:
      return OUTLAST;
  }
}

/** Leaves one who is already there where they stand. */
function seat(level: Level, id: string, isWanted: boolean, spot: () => { x: number; y: number }): Actor | undefined {
  if (!isWanted) level.actors = level.actors.filter(({ cast }) => cast !== id);
  else if (!level.actors.some(({ cast }) => cast === id)) level.actors.push({ id, cast: id, ...spot() });
  return level.actors.find(({ cast }) => cast === id);
}

function fitGuises(plan: Plan): void {
  const enemies = plan.cast.filter(({ role }) => role === 'enemy');
  const actors = plan.levels.flatMap((level) => level.actors);
  for (const enemy of enemies) {
    const guises = guisesOf(enemy, enemies.length);
    for (const [, look] of guises) {
      const old = plan.cast.find(({ id }) => id === look.id);
      if (old) Object.assign(old, look);
      else plan.cast.push(look);
    }
    for (const nest of actors) {
      const release = nest.components?.release;
      if (release?.member !== enemy.id) continue;
      nest.components = { release, ...Object.fromEntries(guises.map(([guise, { id }]) => [guise, { member: id }])) };
    }
  }
}

function fitEnd(plan: Plan, level: Level, index: number): void {
  const has = (id: string): boolean => index === plan.levels.length - 1 && plan.cast.some((one) => one.id === id);
  const start = startOf(level);
  const horde = seat(level, HORDE, true, () => start);
  const stint = { lengthPercent: lengthPercent(plan, index), toughnessPercent: 100 + index * 6 };
  if (horde) horde.components = { ...horde.components, ...components({ stint }) };
  seat(level, 'boss', has('boss'), () => ({ x: horde?.x ?? start.x, y: horde?.y ?? start.y }));
  const friend = seat(level, 'friend', has('friend'), () => {
    const [cell] = freeCells(level, 4, 7, 1, createRandom(plan.seed, 'friend'));
    return cell ? feetIn(cell) : start;
  });
  const portal = seat(level, PORTAL, true, () => start);
  if (!portal) return;
  if (friend) Object.assign(portal, { x: friend.x, y: friend.y - TILE / 2 });
  portal.components = components({ exit: taskOf(plan, level), wayHome: { nearHero: !friend } });
}

export function finish(plan: Plan): void {
  const hero = plan.cast.find(({ role }) => role === 'hero')?.components ?? {};
  fitGuises(plan);
  for (const [index, level] of plan.levels.entries()) {
    const isLast = index === plan.levels.length - 1;
    keepPace(plan, index);
    fitEnd(plan, level, index);
    level.name = levelName({ ...plan.look, language: plan.language }, isLast ? 'boss' : 'plain', index);
    const lessons =
      index > 0 ? [] : ['move', 'gather', ...(hero.dash ? ['dash'] : []), ...(hero.shield ? ['shield'] : [])];
    level.hints = lessons.map((teach) => ({ teach, ...startOf(level) }));
  }
}
