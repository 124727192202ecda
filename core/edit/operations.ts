import { KINDS } from '../kinds/index.ts';
import type { Patch, Revision } from '../kinds/kind.ts';
import { limitedNote } from '../limited-note.ts';
import type { Change, Edit, EditOf } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Language } from '../schema/vocabulary.ts';
import { paint, quota, takeOut } from './by-hand.ts';
import { onOff } from './changes.ts';
import { byId, refusal } from './lookup.ts';
import { limit } from './numbers.ts';
import { setPicture } from './picture.ts';
import { position } from './placing.ts';
import { reword } from './wording.ts';

const REVISED_FIELDS = ['difficulty', 'levels', 'goal', 'feel', 'form'];
const REVISED_OPS = ['ability', 'add', 'swap', 'remove', 'count', 'shoots', 'shot', 'idea', 'lay-out'];

const NUMBER_WORDS: Partial<Record<string, Record<Language, string>>> = {
  speed: { en: 'speed', vi: 'tốc độ' },
  points: { en: 'health', vi: 'máu' },
  heightTiles: { en: 'jump height', vi: 'độ cao cú nhảy' },
};

export function isRevision(edit: Edit): edit is Revision {
  if (edit.op === 'set') return REVISED_FIELDS.includes(edit.field);
  return REVISED_OPS.includes(edit.op);
}

/** Changes the Game in place, and returns what the Edit named. A Change's `what` is also its path in `setBy`. */
export function operate(patch: Patch, edit: Edit): Change[] {
  const { game } = patch;
  if (isRevision(edit)) return KINDS[game.kind].revise(patch, edit);
  switch (edit.op) {
    case 'set':
      return [set(game, edit)];
    case 'scale':
    case 'assign':
      return [setNumber(patch, edit)];
    case 'word':
    case 'rename':
    case 'name-level':
      return reword(patch, edit);
    case 'picture':
      return setPicture(patch, edit);
    case 'move':
    case 'place':
      return position(patch, edit);
    case 'take-out':
      return [takeOut(game, edit)];
    case 'quota':
      return [quota(game, edit)];
    case 'paint':
      return [paint(game, edit)];
  }
}

function set(game: Game, { field, value }: Exclude<EditOf<'set'>, Revision>): Change {
  const shown = (held: typeof value): Change['to'] => (typeof held === 'boolean' ? onOff(held) : held);
  const from = { ...game, ...game.look }[field];
  Object.assign(field in game.look ? game.look : game, { [field]: value });
  return { what: field, from: shown(from), to: shown(value) };
}

function setNumber({ game, notes }: Patch, edit: EditOf<'scale' | 'assign'>): Change {
  const { cast, component, parameter, only } = edit;
  const member = byId(game.cast, cast);
  const actor = only && byId(byId(game.levels, only.level).actors, only.actor);
  if (actor && actor.cast !== cast) throw refusal(`"${actor.id}" is not a "${cast}".`);
  const values: Record<string, unknown> = actor?.components?.[component] ?? member.components[component] ?? {};
  const from = values[parameter];
  if (typeof from !== 'number') throw refusal(`"${cast}" has no number called ${component}.${parameter}.`);
  const { wanted, allowed: to } = limit(edit, edit.op === 'scale' ? from * edit.factor : edit.value);
  const word = NUMBER_WORDS[parameter]?.[game.language] ?? `${component}.${parameter}`;
  if (to !== wanted) notes.push(limitedNote(game.language, `${member.name} (${word})`, wanted, to));
  const owner = actor ?? member;
  if (to !== from) owner.components = { ...owner.components, [component]: { ...values, [parameter]: to } };
  const path = only ? `levels.${only.level}.actors.${only.actor}` : `cast.${cast}`;
  return { what: `${path}.${component}.${parameter}`, from, to };
}
