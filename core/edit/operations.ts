import { z } from 'zod';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { traceBox } from '../../assets-gen/sprites/draw.ts';
import { castInPlay, placedActors } from '../assemble/cast.ts';
import { PlayseedError } from '../errors.ts';
import { layoutHash } from '../hash.ts';
import { limitedNote } from '../limited-note.ts';
import { COMPONENTS } from '../schema/components.ts';
import type { Change, Edit } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';

type EditOf<Op extends Edit['op']> = Extract<Edit, { op: Op }>;

/** Changes `game` in place. The Change's `what` is also its path in `setBy`. */
export function operate(game: Game, edit: Edit, notes: Note[]): Change {
  switch (edit.op) {
    case 'set':
      return set(game, edit);
    case 'scale':
      return scale(game, edit, notes);
    case 'swap':
      return swap(game, edit);
    case 'remove':
      return remove(game, edit);
    case 'take-out':
      return takeOut(game, edit);
    case 'quota':
      return quota(game, edit);
    case 'paint':
      return paint(game, edit);
  }
}

export function refusal(message: string): PlayseedError {
  return new PlayseedError('bad-input', message);
}

export function byId<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw refusal(`This game has no "${id}".`);
  return item;
}

function set(game: Game, { field, value }: EditOf<'set'>): Change {
  const from = { ...game, ...game.look }[field];
  Object.assign(field in game.look ? game.look : game, { [field]: value });
  return { what: field, from, to: value };
}

function scale(game: Game, { cast, component, parameter, factor, only }: EditOf<'scale'>, notes: Note[]): Change {
  const member = byId(game.cast, cast);
  const actor = only && byId(byId(game.levels, only.level).actors, only.actor);
  if (actor && actor.cast !== cast) throw refusal(`"${actor.id}" is not a "${cast}".`);
  const values: Record<string, unknown> = actor?.components?.[component] ?? member.components[component] ?? {};
  const from = values[parameter];
  const range = z.toJSONSchema(COMPONENTS[component]).properties?.[parameter];
  if (typeof from !== 'number' || typeof range !== 'object') {
    throw refusal(`"${cast}" has no number called ${component}.${parameter}.`);
  }
  const wanted = Number((from * factor).toFixed(range.type === 'integer' ? 0 : 2));
  const to = Math.min(Math.max(wanted, range.minimum ?? wanted), range.maximum ?? wanted);
  if (to !== wanted) notes.push(limitedNote(game.language, `${component}.${parameter}`, wanted, to));
  const owner = actor ?? member;
  if (to !== from) owner.components = { ...owner.components, [component]: { ...values, [parameter]: to } };
  const path = only ? `levels.${only.level}.actors.${only.actor}` : `cast.${cast}`;
  return { what: `${path}.${component}.${parameter}`, from, to };
}

function swap(game: Game, { cast, to }: EditOf<'swap'>): Change {
  const member = byId(game.cast, cast);
  const missing = [to.art.id, to.art.outfit].find((id) => id !== undefined && !findThing(id));
  if (missing) throw refusal(`There is no picture "${missing}".`);
  const describe = (): string => `${member.name} (${Object.values(member.art).join(', ')})`;
  const from = describe();
  Object.assign(member, to);
  if (member.role !== 'fixture') member.box = traceBox(to.art, member.use);
  return { what: `cast.${cast}`, from, to: describe() };
}

function remove(game: Game, { cast }: EditOf<'remove'>): Change {
  const { name } = byId(game.cast, cast);
  for (const level of game.levels) level.actors = level.actors.filter((actor) => actor.cast !== cast);
  game.cast = castInPlay(game.cast, game.levels).filter((member) => member.id !== cast);
  return { what: `cast.${cast}`, from: name, to: null };
}

function takeOut(game: Game, { level: id, actor: actorId }: EditOf<'take-out'>): Change {
  const level = byId(game.levels, id);
  const actor = byId(level.actors, actorId);
  const name = game.cast.find((member) => member.id === actor.cast)?.name ?? actor.cast;
  level.actors = level.actors.filter((other) => other !== actor);
  game.cast = castInPlay(game.cast, game.levels);
  return { what: `levels.${id}.actors.${actorId}`, from: name, to: null };
}

function quota(game: Game, { level: id, count }: EditOf<'quota'>): Change {
  const level = byId(game.levels, id);
  const door = placedActors(game.cast, level).find(({ components }) => components.exit);
  const exit = door?.components.exit;
  if (!door || !exit) throw refusal(`"${id}" has no exit.`);
  const actor = byId(level.actors, door.id);
  if (count !== exit.count) actor.components = { ...actor.components, exit: { ...exit, count } };
  return { what: `levels.${id}.quota`, from: exit.count, to: count };
}

function paint(game: Game, { level: id, tile, cells }: EditOf<'paint'>): Change {
  const level = byId(game.levels, id);
  const from = layoutHash([level]);
  for (const [x, y] of cells) {
    const row = level.tiles[y];
    if (row === undefined || x >= row.length) throw refusal(`The cell ${x}, ${y} is outside that level.`);
    level.tiles[y] = row.slice(0, x) + tile + row.slice(x + 1);
  }
  return { what: `levels.${id}.tiles`, from, to: layoutHash([level]) };
}
