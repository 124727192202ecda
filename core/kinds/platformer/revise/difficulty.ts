import { membersOf } from '../../../assemble/roster.ts';
import { isMakers } from '../../../edit/set-by.ts';
import type { Change } from '../../../schema/edit.ts';
import type { Patch } from '../../kind.ts';
import { totalOf } from '../../revise/count.ts';
import { moveToDifficulty } from '../../revise/difficulty.ts';
import { enemyDensity } from '../populate.ts';
import { CASTING } from './casting.ts';
import { recount } from './crowd.ts';

export function setDifficulty(patch: Patch, to: number): Change {
  const { game } = patch;
  const from = game.difficulty;
  moveToDifficulty(CASTING, patch, to);
  const middle = (game.levels.length - 1) / 2;
  const crowding = enemyDensity(to, middle) / enemyDensity(from, middle);
  for (const member of membersOf(game, 'enemy').filter(({ id }) => !isMakers(game, `cast.${id}.count`))) {
    recount(patch, member, Math.max(1, Math.round(totalOf(game, member.id) * crowding)));
  }
  return { what: 'difficulty', from, to };
}
