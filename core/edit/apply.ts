import { z } from 'zod';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { traceBox } from '../../assets-gen/sprites/draw.ts';
import { castInPlay } from '../assemble/cast.ts';
import { PlayseedError } from '../errors.ts';
import { layoutHash, playHash } from '../hash.ts';
import { limitedNote } from '../limited-note.ts';
import { COMPONENTS } from '../schema/components.ts';
import type { Change, Edit } from '../schema/edit.ts';
import { type Game, readGame } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import { validate } from '../validate.ts';

export interface Edited {
  game: Game;
  changes: Change[];
  notes: Note[];
}

type EditOf<Op extends Edit['op']> = Extract<Edit, { op: Op }>;

/** Patches a copy of the Game and nothing more. Edits that would break it are refused, all together. */
export function applyEdits(original: Game, edits: readonly Edit[]): Edited {
  const game = structuredClone(original);
  const notes: Note[] = [];
  const changes: Change[] = [];
  for (const edit of edits) {
    const change = applyEdit(game, edit, notes);
    if (change.from === change.to) continue;
    changes.push(change);
    game.setBy[change.what] = 'maker';
  }
  // A toggle cannot break a level, and has no time to spare for the search.
  const [problem] = playHash(game) === playHash(original) ? [] : validate(game);
  if (problem) throw refusal(`That change would break the game (${problem.path}). ${problem.hint}`);
  return { game: readGame(game), changes, notes };
}

function applyEdit(game: Game, edit: Edit, notes: Note[]): Change {
  switch (edit.op) {
    case 'set':
      return set(game, edit);
    case 'scale':
      return scale(game, edit, notes);
    case 'swap':
      return swap(game, edit);
    case 'remove':
      return remove(game, edit);
    case 'paint':
      return paint(game, edit);
  }
}

function refusal(message: string): PlayseedError {
  return new PlayseedError('bad-input', message);
}

function byId<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw refusal(`This game has no "${id}".`);
  return item;
}

function set(game: Game, { field, value }: EditOf<'set'>): Change {
  const from = { ...game, ...game.look }[field];
  Object.assign(field in game.look ? game.look : game, { [field]: value });
  return { what: field, from, to: value };
}

function scale(game: Game, { cast, component, parameter, factor }: EditOf<'scale'>, notes: Note[]): Change {
  const values: Record<string, unknown> = byId(game.cast, cast).components[component] ?? {};
  const from = values[parameter];
  const range = z.toJSONSchema(COMPONENTS[component]).properties?.[parameter];
  if (typeof from !== 'number' || typeof range !== 'object') {
    throw refusal(`"${cast}" has no number called ${component}.${parameter}.`);
  }
  const wanted = Number((from * factor).toFixed(range.type === 'integer' ? 0 : 2));
  const to = Math.min(Math.max(wanted, range.minimum ?? wanted), range.maximum ?? wanted);
  if (to !== wanted) notes.push(limitedNote(game.language, `${component}.${parameter}`, wanted, to));
  values[parameter] = to;
  return { what: `cast.${cast}.${component}.${parameter}`, from, to };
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
