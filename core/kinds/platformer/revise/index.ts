import type { Change } from '../../../schema/edit.ts';
import type { Game } from '../../../schema/game.ts';
import type { Goal } from '../../../schema/vocabulary.ts';
import { ActionGoal, type Form } from '../../action/brief.ts';
import { setShot } from '../../action/cast.ts';
import { noSuchFormNote, otherGoalNote } from '../../action/notes.ts';
import type { Patch, Revision } from '../../kind.ts';
import { isNamedRole } from '../../revise/casting.ts';
import { setCount } from '../../revise/count.ts';
import { withFixtures } from '../../revise/fixtures.ts';
import { add, remove } from '../../revise/members.ts';
import { setShoots, swap } from '../../revise/recast.ts';
import { fixtures } from '../cast.ts';
import { CASTING } from './casting.ts';
import { setDifficulty } from './difficulty.ts';
import { dropLostGoal, setGoal } from './goal.ts';
import { armHero, setAbility, setFeel } from './hero.ts';
import { reteach } from './hints.ts';
import { setIdea } from './ideas.ts';
import { layOut, renameLevels, setLevels } from './levels.ts';
import { farmOnlyNote } from './notes.ts';
import { followQuotas } from './quotas.ts';

export function revise(patch: Patch, edit: Revision): Change[] {
  return withFixtures(patch.game, fixtures(patch.game.difficulty), () => dispatch(patch, edit));
}

export function reconcile(patch: Patch, before: Game): void {
  const { game } = patch;
  dropLostGoal(patch, before);
  armHero(patch);
  followQuotas(game, before);
  reteach(game, before);
  if (game.look.place !== before.look.place || game.levels.length !== before.levels.length) renameLevels(game);
}

function dispatch(patch: Patch, edit: Revision): Change[] {
  switch (edit.op) {
    case 'set':
      if (edit.field === 'form') return refuseForm(patch, edit.value);
      if (edit.value === 'earn') return refuseFarming(patch, edit.value);
      if (edit.field === 'goal' && !ActionGoal.safeParse(edit.value).success) return refuseGoal(patch, edit.value);
      return [set(patch, edit)];
    case 'ability':
      return [setAbility(patch.game, edit)];
    case 'add': {
      const { role, wish } = edit;
      return isNamedRole(role) ? add(CASTING, patch, { role, wish }) : refuseFarming(patch, wish?.name ?? role);
    }
    case 'swap':
      return swap(CASTING, patch, edit);
    case 'remove':
      return [remove(CASTING, patch, edit.cast)];
    case 'count':
      return [edit.count === 0 ? remove(CASTING, patch, edit.cast) : setCount(CASTING, patch, edit)];
    case 'shoots':
      return [setShoots(CASTING, patch.game, edit)];
    case 'shot':
      return [setAbility(patch.game, { ability: 'shoot', has: true }), setShot(patch.game, edit.to)];
    case 'idea':
      return [setIdea(patch, edit)];
    case 'lay-out':
      return [layOut(patch, edit)];
  }
}

function refuseFarming({ game, notes }: Patch, about: string): Change[] {
  notes.push(farmOnlyNote(game.language, about));
  return [];
}

function refuseGoal({ game, notes }: Patch, wanted: Goal): Change[] {
  notes.push(otherGoalNote(game.language, wanted, game.goal));
  return [];
}

function refuseForm({ game, notes }: Patch, form: Form): Change[] {
  notes.push(noSuchFormNote(game.language, form));
  return [];
}

function set(patch: Patch, { field, value }: Exclude<Extract<Revision, { op: 'set' }>, { field: 'form' }>): Change {
  switch (field) {
    case 'difficulty':
      return setDifficulty(patch, value);
    case 'levels':
      return setLevels(patch, value);
    case 'goal':
      return setGoal(patch, value);
    case 'feel':
      return setFeel(patch.game, value);
  }
}
