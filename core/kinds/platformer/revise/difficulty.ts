import { limit } from '../../../edit/numbers.ts';
import { isMakers } from '../../../edit/set-by.ts';
import { type ComponentName, type Components, components } from '../../../schema/components.ts';
import type { Change } from '../../../schema/edit.ts';
import type { CastMember } from '../../../schema/game.ts';
import type { Patch } from '../../kind.ts';
import { fixtures, HEARTS } from '../cast.ts';
import { boss, bossShotSpeed, enemy, enemyShots } from '../foes.ts';
import { enemyDensity } from '../populate.ts';
import { recount } from './crowd.ts';
import { membersOf, totalOf } from './roster.ts';

type Numbers = Partial<Record<string, Record<string, unknown>>>;

/** Each number moves as its default does, so that what the tuner found is carried along. */
export function setDifficulty(patch: Patch, to: number): Change {
  const { game } = patch;
  const from = game.difficulty;
  game.difficulty = to;
  for (const member of game.cast) {
    const [was, is]: [Numbers, Numbers] = [usualAt(patch, member, from), usualAt(patch, member, to)];
    for (const [component, values] of Object.entries<Record<string, unknown>>(member.components)) {
      for (const [parameter, value] of Object.entries(values)) {
        const factor = Number(is[component]?.[parameter]) / Number(was[component]?.[parameter]);
        if (!Number.isFinite(factor) || factor === 1) continue;
        if (isMakers(game, `cast.${member.id}.${component}.${parameter}`)) continue;
        values[parameter] = limit({ component: component as ComponentName, parameter }, Number(value) * factor).allowed;
      }
    }
  }
  const middle = (game.levels.length - 1) / 2;
  const crowding = enemyDensity(to, middle) / enemyDensity(from, middle);
  for (const member of membersOf(game, 'enemy').filter(({ id }) => !isMakers(game, `cast.${id}.count`))) {
    recount(patch, member, Math.max(1, Math.round(totalOf(game, member.id) * crowding)));
  }
  return { what: 'difficulty', from, to };
}

function usualAt({ random }: Patch, member: CastMember, difficulty: number): Components {
  const shots = { speed: bossShotSpeed(difficulty) };
  switch (member.role) {
    case 'hero':
      return components({ health: { points: HEARTS[difficulty - 1] } });
    case 'enemy':
      return { ...components({ shoot: enemyShots(difficulty) }), ...enemy(member.id, member, difficulty).components };
    case 'boss':
      return {
        ...boss(member, difficulty, random.fork('boss')).components,
        ...components({ volley: shots, rain: shots }),
      };
    default:
      return fixtures(difficulty).find(({ id }) => id === member.id)?.components ?? {};
  }
}
