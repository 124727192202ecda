import { shareOf } from '../../../assemble/roster.ts';
import { byId } from '../../../edit/lookup.ts';
import { forget, isMakers, movePaths } from '../../../edit/set-by.ts';
import type { Change, EditOf } from '../../../schema/edit.ts';
import type { Game, Level } from '../../../schema/game.ts';
import { heroAbilities } from '../../../summary.ts';
import type { Patch } from '../../kind.ts';
import { comesInNumbers } from '../../revise/casting.ts';
import { setCount, totalOf } from '../../revise/count.ts';
import type { Idea } from '../brief.ts';
import { planLevel } from '../campaign.ts';
import { buildLevel, needsPonds } from '../level.ts';
import { CASTING } from './casting.ts';
import { recount } from './crowd.ts';
import { clearTask, nameOf, wantedKeeper } from './ends.ts';
import { makeRoomForGoal } from './goal.ts';
import { usualHero } from './hero.ts';
import { shareIn } from './quotas.ts';
import { actorsOf, exitOf, keeperOf } from './roster.ts';
import { freshIdeas, ideasIn, isRefused } from './survey.ts';

export function setLevels(patch: Patch, to: number): Change {
  const { game } = patch;
  const from = game.levels.length;
  const last = game.levels.at(-1);
  if (to === from || !last) return { what: 'levels', from, to };
  const finale = keeperOf(last)?.cast === 'boss' || exitOf(last)?.cast === 'friend' ? [last] : [];
  keepingCounts(patch, (counts) => {
    const kept = game.levels.slice(0, Math.min(from, to) - finale.length);
    for (const { id } of game.levels.slice(kept.length, from - finale.length)) forget(game, `levels.${id}`);
    const blanks = Array.from(
      { length: Math.max(0, to - from) },
      (): Level => ({ ...last, tiles: [], actors: [], idea: 'plain' }),
    );
    game.levels = [...kept, ...blanks, ...finale];
    if (finale.length > 0) {
      movePaths(game, `levels.${last.id}`, `levels.level-${to}`);
      last.id = `level-${to}`;
    }
    for (let index = kept.length; index < kept.length + blanks.length; index++) {
      const count = (id: string): number | undefined => shareOf(counts.get(id), index, to);
      game.levels[index] = build(patch, index, freshIdeas(patch, index), count);
    }
  });
  makeRoomForGoal(patch);
  return { what: 'levels', from, to };
}

export function layOut(patch: Patch, { level: id }: EditOf<'lay-out'>): Change {
  const { levels } = patch.game;
  const chosen = id === undefined ? [...levels] : [byId(levels, id)];
  keepingCounts(patch, () => {
    for (const level of chosen) rebuild(patch, level, ideasIn(level));
  });
  return { what: id === undefined ? 'layout' : `levels.${id}.layout`, from: 'old', to: 'new' };
}

/** Other terrain in a level's place. The first idea is its own, and the next two are its twists. */
export function rebuild(patch: Patch, level: Level, ideas: readonly Idea[]): void {
  const { game } = patch;
  const index = game.levels.indexOf(level);
  const count = (id: string): number | undefined =>
    isMakers(game, `cast.${id}.count`) ? actorsOf(level, id).length : undefined;
  game.levels[index] = {
    ...build(patch, index, ideas.length > 0 ? ideas : freshIdeas(patch, index), count),
    light: level.light,
  };
}

/** Whatever the work does to the levels, everyone is still met, and as often as the maker said. */
export function keepingCounts(patch: Patch, work: (counts: Map<string, number>) => void): void {
  const { game } = patch;
  const members = game.cast.filter(comesInNumbers);
  const counted = members.filter(({ id }) => isMakers(game, `cast.${id}.count`));
  const counts = new Map(counted.map(({ id }) => [id, totalOf(game, id)]));
  work(counts);
  for (const member of members) {
    const count = counts.get(member.id);
    if (count !== undefined) setCount(CASTING, patch, { cast: member.id, count });
    else if (totalOf(game, member.id) === 0) recount(patch, member, game.levels.length);
  }
}

export function renameLevels(game: Game): void {
  for (const [index, level] of game.levels.entries()) level.name = nameOf(game, level, index);
}

/** A hero whom the maker weakened gets a real level that is then mended, and not plain hills. */
function build(
  { game, random }: Patch,
  index: number,
  [own = 'leaps', twist = own, other = own]: readonly Idea[],
  countOf: (id: string) => number | undefined,
): Level {
  const { goal, difficulty, levels, look } = game;
  const cast = game.cast.map((member) => (member.role === 'hero' ? usualHero(member) : member));
  const order = {
    ...planLevel([own, other, twist, own], heroAbilities(game), index, levels.length),
    index,
    last: index === levels.length - 1,
    keeper: wantedKeeper(game, index),
    ponds: needsPonds(cast, look.place, isRefused(game, 'water')),
    goal,
    everyOne: shareIn(game, 'collected') === 1,
    difficulty,
    cast,
    demands: cast.map((member) => ({ member, count: countOf(member.id) })),
  };
  const level = { ...buildLevel(order, random.fork(`level-${index}`)), name: '' };
  forget(game, `levels.${level.id}`);
  clearTask(game, level);
  return { ...level, name: nameOf(game, level, index) };
}
