import { castInPlay } from '../../../assemble/cast.ts';
import type { Change } from '../../../schema/edit.ts';
import type { Game } from '../../../schema/game.ts';
import { Role } from '../../../schema/vocabulary.ts';
import type { Form } from '../../action/brief.ts';
import { setShot } from '../../action/cast.ts';
import { noSuchFormNote } from '../../action/notes.ts';
import type { Patch, Revision } from '../../kind.ts';
import { fixtures } from '../cast.ts';
import { setCount } from './crowd.ts';
import { setDifficulty } from './difficulty.ts';
import { dropLostGoal, setGoal } from './goal.ts';
import { armHero, setAbility, setFeel } from './hero.ts';
import { reteach } from './hints.ts';
import { setIdea } from './ideas.ts';
import { layOut, renameLevels, setLevels } from './levels.ts';
import { add, remove } from './members.ts';
import { farmOnlyNote } from './notes.ts';
import { followQuotas } from './quotas.ts';
import { isAdded, setShoots, swap } from './recast.ts';

export function revise(patch: Patch, edit: Revision): Change[] {
  const { game } = patch;
  // A Game holds only the fixtures that it uses, and an Edit may call for any.
  game.cast.push(...fixtures(game.difficulty).filter(({ id }) => !game.cast.some((member) => member.id === id)));
  const changes = dispatch(patch, edit);
  const rank = ({ role }: { role: Role }): number => Role.options.indexOf(role);
  game.cast = castInPlay(game.cast, game.levels).sort((a, b) => rank(a) - rank(b));
  return changes;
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
      return edit.value === 'earn' ? refuseFarming(patch, edit.value) : [set(patch, edit)];
    case 'ability':
      return [setAbility(patch.game, edit)];
    case 'add': {
      const { role, wish } = edit;
      return isAdded(role) ? add(patch, { role, wish }) : refuseFarming(patch, wish?.name ?? role);
    }
    case 'swap':
      return swap(patch, edit);
    case 'remove':
      return [remove(patch, edit.cast)];
    case 'count':
      return [edit.count === 0 ? remove(patch, edit.cast) : setCount(patch, edit)];
    case 'shoots':
      return [setShoots(patch.game, edit)];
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
