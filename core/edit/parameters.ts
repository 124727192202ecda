import type { Patch } from '../kinds/kind.ts';
import { limitedNote } from '../limited-note.ts';
import { labelOf } from '../schema/catalogue/labels/parameters.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import type { Actor, CastMember } from '../schema/game.ts';
import { onOff } from './changes.ts';
import { byId, refusal } from './lookup.ts';
import { declared, limit } from './numbers.ts';
import { isMakers } from './set-by.ts';
import { shownName } from './shown-name.ts';

type ParameterEdit = EditOf<'scale' | 'assign' | 'choose'>;
type Held = number | boolean | string;

export function setParameter(patch: Patch, edit: ParameterEdit): Change {
  const { game } = patch;
  const { cast, component, parameter, only, everyOne } = edit;
  const member = byId(game.cast, cast);
  const actor = only && byId(byId(game.levels, only.level).actors, only.actor);
  if (actor && actor.cast !== cast) throw refusal(`"${actor.id}" is not a "${cast}".`);
  const write = (owner: Actor | CastMember, notes: Patch['notes']): [from: Held, to: Held] => {
    const values: Record<string, Held> = owner.components?.[component] ?? member.components[component] ?? {};
    const from = values[parameter];
    if (from === undefined || (typeof from === 'number') === (edit.op === 'choose'))
      throw refusal(`"${cast}" has no ${edit.op === 'choose' ? 'choice' : 'number'} called ${component}.${parameter}.`);
    const to = edit.op === 'choose' ? chosen(edit) : limited({ ...patch, notes }, member, edit, Number(from));
    if (to !== from) owner.components = { ...owner.components, [component]: { ...values, [parameter]: to } };
    return [from, to];
  };
  const written = [write(actor ?? member, patch.notes)];
  for (const level of everyOne && !only ? game.levels : []) {
    for (const other of level.actors.filter((each) => each.cast === cast && each.components?.[component])) {
      const path = `levels.${level.id}.actors.${other.id}.${component}.${parameter}`;
      written.push(write(other, []));
      if (!isMakers(game, path)) delete game.setBy[path];
    }
  }
  const [from = null, to = null] = (written.find(([was, is]) => was !== is) ?? written[0] ?? []).map(shown);
  const path = only ? `levels.${only.level}.actors.${only.actor}` : `cast.${cast}`;
  return { what: `${path}.${component}.${parameter}`, from, to };
}

function shown(value: Held): string | number {
  return typeof value === 'boolean' ? onOff(value) : value;
}

function chosen(edit: EditOf<'choose'>): Held {
  const schema = declared(edit);
  const choices: readonly unknown[] = schema.type === 'boolean' ? [true, false] : (schema.enum ?? []);
  if (!choices.includes(edit.value)) throw refusal(`${edit.component}.${edit.parameter} cannot be "${edit.value}".`);
  return edit.value;
}

function limited({ game, notes }: Patch, member: CastMember, edit: EditOf<'scale' | 'assign'>, from: number): number {
  const { language } = game;
  const { wanted, allowed } = limit(edit, edit.op === 'scale' ? from * edit.factor : edit.value);
  const word = labelOf(edit)?.[language].toLocaleLowerCase(language) ?? `${edit.component}.${edit.parameter}`;
  if (allowed !== wanted)
    notes.push(limitedNote(language, `${shownName(member, language)} (${word})`, wanted, allowed));
  return allowed;
}
