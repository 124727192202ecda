import { membersOf } from '../../../assemble/roster.ts';
import { byId } from '../../../edit/lookup.ts';
import { isMakers } from '../../../edit/set-by.ts';
import type { Change, EditOf } from '../../../schema/edit.ts';
import type { Goal } from '../../../schema/vocabulary.ts';
import { heroAbilities } from '../../../summary.ts';
import type { Patch, Revision } from '../../kind.ts';
import { ideaName } from '../../platformer/idea-names.ts';
import { comesInNumbers, isNamedRole } from '../../revise/casting.ts';
import { setCount, totalOf } from '../../revise/count.ts';
import { moveToDifficulty } from '../../revise/difficulty.ts';
import { withFixtures } from '../../revise/fixtures.ts';
import { add, remove } from '../../revise/members.ts';
import { setShoots, swap } from '../../revise/recast.ts';
import { HERO_SHOT, setShot } from '../cast.ts';
import { noSuchAbilityNote, noSuchShotNote, notInThisKindNote, otherGoalNote, ownIdeaNote } from '../notes.ts';
import { NEEDS } from '../settle.ts';
import type { ActionStyle } from '../style.ts';
import { addTower, requireAnotherTower, swapTower } from '../towers.ts';
import { castingOf } from './casting.ts';
import { setAbility, setFeel } from './hero.ts';
import { layOut, setForm, setLevels } from './levels.ts';
import { fitEnds } from './reconcile.ts';

export function revise(style: ActionStyle, patch: Patch, edit: Revision): Change[] {
  return withFixtures(patch.game, style.fixtures(patch.game.difficulty), () => {
    const changes = dispatch(style, patch, edit);
    // Now, or a boss who is not seated yet would be dropped from the cast.
    if (changes.some(({ from, to }) => from !== to)) fitEnds(style, patch, changes);
    return changes;
  });
}

function dispatch(style: ActionStyle, patch: Patch, edit: Revision): Change[] {
  const { game, notes } = patch;
  const casting = castingOf(style);
  switch (edit.op) {
    case 'set':
      return set(style, patch, edit);
    case 'ability':
      return setAbility(style, patch, edit.ability, edit.has);
    case 'add':
      return addMember(style, patch, edit);
    case 'swap':
      if (style.armoury && byId(game.cast, edit.cast).role === 'tower')
        return swapTower(style.armoury, casting, patch, edit.cast, edit.to);
      return swap(casting, patch, edit);
    case 'remove':
      requireAnotherTower(game, edit.cast);
      return [remove(casting, patch, edit.cast)];
    case 'count':
      if (edit.count === 0) requireAnotherTower(game, edit.cast);
      return [edit.count === 0 ? remove(casting, patch, edit.cast) : setCount(casting, patch, edit)];
    case 'shoots':
      if (style.gun) return [setShoots(casting, game, edit)];
      if (edit.has) notes.push(noSuchAbilityNote(game.language, 'shoot'));
      return [];
    case 'shot': {
      if (!game.cast.some(({ id }) => id === HERO_SHOT)) {
        const { language } = game;
        notes.push(
          style.abilities.shoot ? noSuchShotNote(language, edit.to.name) : noSuchAbilityNote(language, 'shoot'),
        );
        return [];
      }
      const isArmed = !style.abilities.shoot || style.shotIsBall || heroAbilities(game).includes('shoot');
      const armed = isArmed ? [] : setAbility(style, patch, 'shoot', true);
      return [...armed, setShot(game, edit.to)];
    }
    case 'idea': {
      const about = ideaName(edit.idea, game.language);
      if (style.ownIdeas?.includes(edit.idea)) notes.push(ownIdeaNote(game.language, about));
      else if (edit.has) notes.push(notInThisKindNote(game.language, about));
      return [];
    }
    case 'lay-out':
      return [layOut(style, patch, edit)];
  }
}

function set(style: ActionStyle, patch: Patch, { field, value }: Extract<Revision, { op: 'set' }>): Change[] {
  switch (field) {
    case 'difficulty':
      return [setDifficulty(style, patch, value)];
    case 'levels':
      return [setLevels(style, patch, value)];
    case 'goal':
      return setGoal(style, patch, value);
    case 'feel':
      return setFeel(style, patch, value);
    case 'form':
      return setForm(style, patch, value);
  }
}

function addMember(style: ActionStyle, patch: Patch, { role, wish }: EditOf<'add'>): Change[] {
  const { game, notes } = patch;
  if (role === 'tower' && style.armoury) return addTower(style.armoury, patch, wish);
  if (!isNamedRole(role)) {
    notes.push(notInThisKindNote(game.language, wish?.name ?? role));
    return [];
  }
  if (role === 'friend' && style.goals.includes('rescue') && !isMakers(game, 'goal')) game.goal = 'rescue';
  return add(castingOf(style), patch, { role, wish });
}

function setGoal(style: ActionStyle, patch: Patch, to: Goal): Change[] {
  const { game, notes } = patch;
  const from = game.goal;
  if (!style.goals.some((goal) => goal === to)) {
    notes.push(otherGoalNote(game.language, to, from));
    return [];
  }
  game.goal = to;
  const role = NEEDS[to];
  if (role && membersOf(game, role).length === 0) add(castingOf(style), patch, { role });
  return [{ what: 'goal', from, to }];
}

function setDifficulty(style: ActionStyle, patch: Patch, to: number): Change {
  const { game } = patch;
  const casting = castingOf(style);
  const from = game.difficulty;
  const uncounted = game.cast.filter((member) => comesInNumbers(member) && !isMakers(game, `cast.${member.id}.count`));
  const crowding = uncounted.map((member) => totalOf(game, member.id) / Math.max(1, casting.usualCount(patch, member)));
  moveToDifficulty(casting, patch, to);
  for (const [index, member] of uncounted.entries()) {
    const count = Math.max(1, Math.round(casting.usualCount(patch, member) * (crowding[index] ?? 1)));
    if (count !== totalOf(game, member.id)) casting.recount(patch, member, count);
  }
  return { what: 'difficulty', from, to };
}
