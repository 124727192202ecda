import { membersOf } from '../../../assemble/roster.ts';
import { forget, isMakers } from '../../../edit/set-by.ts';
import type { Change } from '../../../schema/edit.ts';
import type { Game } from '../../../schema/game.ts';
import type { Goal } from '../../../schema/vocabulary.ts';
import { NEEDS } from '../../action/settle.ts';
import type { Patch } from '../../kind.ts';
import type { NamedRole } from '../../revise/casting.ts';
import { add, remove } from '../../revise/members.ts';
import { lostGoalNotes } from '../settle.ts';
import { CASTING } from './casting.ts';
import { clearTask, fitEnds } from './ends.ts';
import { bossOnlyNote } from './notes.ts';

/** Here a score can be made only from pickups. */
const PLATFORMER_NEEDS: typeof NEEDS = { ...NEEDS, score: 'pickup' };

function lacking(game: Game): NamedRole | undefined {
  const role = PLATFORMER_NEEDS[game.goal];
  return role && membersOf(game, role).length === 0 ? role : undefined;
}

export function setGoal(patch: Patch, to: Goal): Change {
  const { game } = patch;
  const from = game.goal;
  if (to !== from) {
    game.goal = to;
    for (const level of game.levels) clearTask(game, level);
    const role = lacking(game);
    if (role) add(CASTING, patch, { role });
    makeRoomForGoal(patch);
    fitEnds(patch);
  }
  return { what: 'goal', from, to };
}

/** A level that ends in a boss asks for nothing else, so a game of one level cannot have both. */
export function makeRoomForGoal(patch: Patch): void {
  const { game, notes } = patch;
  const [boss] = membersOf(game, 'boss');
  if (!boss || game.levels.length > 1 || ['exit', 'boss', 'rescue'].includes(game.goal)) return;
  if (isMakers(game, `cast.${boss.id}`)) notes.push(bossOnlyNote(game.language, boss.name));
  else remove(CASTING, patch, boss.id);
}

export function dropLostGoal({ game, notes }: Patch, before: Game): void {
  if (!lacking(game) || (game.goal === before.goal && lacking(before))) return;
  notes.push(...lostGoalNotes(game.goal, game.language));
  game.goal = 'exit';
  forget(game, 'goal');
}
