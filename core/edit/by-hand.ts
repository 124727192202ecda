import { castInPlay, placedActors } from '../assemble/cast.ts';
import { layoutHash } from '../hash.ts';
import type { Change, Edit, EditOf } from '../schema/edit.ts';
import type { Actor, Game, Level } from '../schema/game.ts';
import { byId, refusal } from './lookup.ts';
import { isWithin } from './set-by.ts';

/** These say exactly how one level is to be. */
export function isByHand({ op }: Edit): boolean {
  return ['take-out', 'quota', 'paint', 'move', 'place'].includes(op);
}

type Authored = Partial<Pick<Game, 'setBy'>>;

/** Whether the maker painted this level, or placed, moved, changed or took out anyone in it. */
export function isShapedByHand(game: Authored, { id }: Level): boolean {
  return hasMakers(game, `levels.${id}.tiles`) || hasMakers(game, `levels.${id}.actors`);
}

/** Whether the maker placed, moved or changed this very one. */
export function isHandPicked(game: Authored, level: Level, { id }: Actor): boolean {
  return hasMakers(game, `levels.${level.id}.actors.${id}`);
}

/** Takes the last of a member away until `count` are left. The maker's own stay, unless there are to be none. */
export function thinOut(game: Authored, level: Level, member: string, count: number): void {
  const own = level.actors.filter(({ cast }) => cast === member);
  const others = own.filter((actor) => count === 0 || !isHandPicked(game, level, actor));
  const surplus = new Set(others.slice(Math.max(0, count - own.length + others.length)));
  level.actors = level.actors.filter((actor) => !surplus.has(actor));
}

function hasMakers({ setBy = {} }: Authored, parent: string): boolean {
  return Object.entries(setBy).some(([path, author]) => author === 'maker' && isWithin(path, parent));
}

export function takeOut(game: Game, { level: id, actor: actorId }: EditOf<'take-out'>): Change {
  const level = byId(game.levels, id);
  const actor = byId(level.actors, actorId);
  const name = game.cast.find((member) => member.id === actor.cast)?.name ?? actor.cast;
  level.actors = level.actors.filter((other) => other !== actor);
  game.cast = castInPlay(game.cast, game.levels);
  return { what: `levels.${id}.actors.${actorId}`, from: name, to: null };
}

export function quota(game: Game, { level: id, count }: EditOf<'quota'>): Change {
  const level = byId(game.levels, id);
  const door = placedActors(game.cast, level).find(({ components }) => components.exit);
  const exit = door?.components.exit;
  if (!door || !exit) throw refusal(`"${id}" has no exit.`);
  const actor = byId(level.actors, door.id);
  if (count !== exit.count) actor.components = { ...actor.components, exit: { ...exit, count } };
  return { what: `levels.${id}.quota`, from: exit.count, to: count };
}

export function paint(game: Game, { level: id, tile, cells }: EditOf<'paint'>): Change {
  const level = byId(game.levels, id);
  const from = layoutHash([level]);
  for (const [x, y] of cells) {
    const row = level.tiles[y];
    if (row === undefined || x >= row.length) throw refusal(`The cell ${x}, ${y} is outside that level.`);
    level.tiles[y] = row.slice(0, x) + tile + row.slice(x + 1);
  }
  return { what: `levels.${id}.tiles`, from, to: layoutHash([level]) };
}
