import { placedActors } from '../../../assemble/cast.ts';
import { membersOf } from '../../../assemble/roster.ts';
import { quota } from '../../../edit/by-hand.ts';
import { forget, isMakers } from '../../../edit/set-by.ts';
import { playHash } from '../../../hash.ts';
import type { Components } from '../../../schema/components.ts';
import type { Change } from '../../../schema/edit.ts';
import type { Game, Level } from '../../../schema/game.ts';
import type { Patch } from '../../kind.ts';
import { withFixtures } from '../../revise/fixtures.ts';
import { otherGoalNote } from '../notes.ts';
import { possibleGoal } from '../settle.ts';
import type { ActionStyle } from '../style.ts';
import { followCaptains } from './captains.ts';
import { armHero } from './hero.ts';

export function reconcile(style: ActionStyle, patch: Patch, before: Game): void {
  const { game, notes } = patch;
  // A new title must not undo what the tuner did.
  if (playHash(game) === playHash(before) && game.look.place === before.look.place) return;
  withFixtures(game, style.fixtures(game.difficulty), () => {
    const goal = possibleGoal(style, game.goal, (role) => membersOf(game, role).length > 0);
    if (goal !== game.goal) {
      // The boss is the goal of many a game whose maker named none.
      if (game.goal !== 'boss' || isMakers(game, 'goal')) notes.push(otherGoalNote(game.language, game.goal, goal));
      game.goal = goal;
      forget(game, 'goal');
    }
    armHero(style, patch);
    fitEnds(style, patch);
  });
  const told = style.remarks?.(before).map(({ message }) => message);
  notes.push(...(style.remarks?.(game) ?? []).filter(({ message }) => !told?.includes(message)));
}

/** The kind's `finish`, with the captains that the cast calls for, and keeping quotas that someone chose. */
export function fitEnds(style: ActionStyle, patch: Patch, justMade: readonly Change[] = []): void {
  const { game } = patch;
  if (style.bosses === 'each') followCaptains(style, patch, justMade);
  const chosen = game.levels
    .filter(({ id }) => game.setBy[`levels.${id}.quota`])
    .map((level) => ({ level, was: exitOf(game, level) }));
  style.finish(game);
  for (const { level, was } of chosen) {
    const is = exitOf(game, level);
    if (was && is?.needs !== was.needs) forget(game, `levels.${level.id}.quota`);
    else if (was && is) quota(game, { op: 'quota', level: level.id, count: Math.min(was.count, is.count) });
  }
}

function exitOf({ cast }: Game, level: Level): Components['exit'] {
  return placedActors(cast, level).find(({ components }) => components.exit)?.components.exit;
}
