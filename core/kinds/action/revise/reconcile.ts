import { placedActors } from '../../../assemble/cast.ts';
import { quota } from '../../../edit/by-hand.ts';
import { forget, isMakers } from '../../../edit/set-by.ts';
import { playHash } from '../../../hash.ts';
import type { Components } from '../../../schema/components.ts';
import type { Change } from '../../../schema/edit.ts';
import type { Game, Level } from '../../../schema/game.ts';
import type { Patch } from '../../kind.ts';
import { membersOf } from '../../platformer/revise/roster.ts';
import { withFixtures } from '../../revise/fixtures.ts';
import { recast } from '../../revise/recast.ts';
import { captainsOf, isCaptain } from '../cast.ts';
import { otherGoalNote } from '../notes.ts';
import { possibleGoal } from '../settle.ts';
import type { ActionStyle } from '../style.ts';
import { castingOf } from './casting.ts';
import { armHero } from './hero.ts';

export function reconcile(style: ActionStyle, patch: Patch, before: Game): void {
  const { game, notes } = patch;
  // A new title must not undo what the tuner did.
  if (playHash(game) === playHash(before) && game.look.place === before.look.place) return;
  withFixtures(game, style.fixtures(game.difficulty), () => {
    const goal = possibleGoal(style, game.goal, (role) => membersOf(game, role).length > 0);
    if (goal !== game.goal) {
      notes.push(otherGoalNote(game.language, game.goal, goal));
      game.goal = goal;
      forget(game, 'goal');
    }
    armHero(style, patch);
    fitEnds(style, patch);
  });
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

/** Captains come and go with the boss and the enemies, unless the maker chose or dismissed them. */
function followCaptains(style: ActionStyle, patch: Patch, justMade: readonly Change[]): void {
  const { game } = patch;
  const hasBoss = game.cast.some(({ id }) => id === 'boss');
  const wishes = hasBoss ? captainsOf(membersOf(game, 'enemy'), game.levels.length, game.language) : [];
  const wanted = new Map(wishes.map((wish, index) => [`captain-${index + 1}`, wish]));
  const isChosen = (id: string): boolean =>
    isMakers(game, `cast.${id}`) || justMade.some(({ what }) => what === `cast.${id}`);
  const dismissed = game.cast.filter(
    (member) => isCaptain(member) && !wanted.has(member.id) && !(hasBoss && isChosen(member.id)),
  );
  for (const { id } of dismissed) {
    game.cast = game.cast.filter((member) => member.id !== id);
    for (const level of game.levels) level.actors = level.actors.filter(({ cast }) => cast !== id);
    forget(game, `cast.${id}`);
  }
  for (const [id, wish] of [...wanted].filter(([each]) => !isChosen(each))) {
    const captain = game.cast.find((member) => member.id === id);
    if (captain) recast(castingOf(style), patch, captain, wish);
    else game.cast.push(style.member('boss', id, wish, game.difficulty));
  }
}
