import { KINDS } from '../kinds/index.ts';
import type { Patch, Revision } from '../kinds/kind.ts';
import type { Change, Edit, EditOf } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import { paint, quota, takeOut } from './by-hand.ts';
import { onOff } from './changes.ts';
import { setFires } from './fires.ts';
import { setParameter } from './parameters.ts';
import { setPicture } from './picture.ts';
import { move, place } from './placing.ts';
import { singleOut } from './single-out.ts';
import { setWay } from './ways.ts';
import type { Wording } from './wording.ts';

const REVISED_FIELDS = ['difficulty', 'levels', 'goal', 'feel', 'form'];
const REVISED_OPS = ['ability', 'add', 'swap', 'remove', 'count', 'shoots', 'shot', 'idea', 'lay-out'];

export function isRevision(edit: Edit): edit is Revision {
  if (edit.op === 'set') return REVISED_FIELDS.includes(edit.field);
  return REVISED_OPS.includes(edit.op);
}

/** Changes the Game in place, and returns what the Edit named. A Change's `what` is also its path in `setBy`. */
export function operate(patch: Patch, edit: Exclude<Edit, Wording>): Change[] {
  const { game } = patch;
  if (isRevision(edit)) return KINDS[game.kind].revise(patch, edit);
  switch (edit.op) {
    case 'set':
      return [set(game, edit)];
    case 'scale':
    case 'assign':
    case 'choose':
      return [setParameter(patch, edit)];
    case 'single-out':
      return [singleOut(game, edit)];
    case 'fires':
      return setFires(patch, edit);
    case 'way':
      return [setWay(patch, edit)];
    case 'picture':
      return setPicture(patch, edit);
    case 'move':
      return [move(game, edit)];
    case 'place':
      return [place(game, edit)];
    case 'take-out':
      return [takeOut(game, edit)];
    case 'quota':
      return [quota(game, edit)];
    case 'paint':
      return [paint(game, edit)];
  }
}

function set(game: Game, { field, value }: Exclude<EditOf<'set'>, Revision | Wording>): Change {
  const shown = (held: typeof value): Change['to'] => (typeof held === 'boolean' ? onOff(held) : held);
  const from = { ...game, ...game.look }[field];
  Object.assign(field in game.look ? game.look : game, { [field]: value });
  return { what: field, from: shown(from), to: shown(value) };
}
