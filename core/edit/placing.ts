import { TILE } from '../../assets-gen/look.ts';
import { placedActors } from '../assemble/cast.ts';
import { KINDS } from '../kinds/index.ts';
import { withFixtures } from '../kinds/revise/fixtures.ts';
import type { Point } from '../schema/easel.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import type { Actor, Game } from '../schema/game.ts';
import { byId, refusal } from './lookup.ts';
import { isWithin } from './set-by.ts';
import { shownName } from './shown-name.ts';

/** A door leads to within this distance of the door that leads back. */
const DOORSTEP = 2 * TILE;

/** Routes, lifts and gates all work from where their actor is, so only a door's far end needs changing. */
export function move(game: Game, { level: id, actor: actorId, x, y }: EditOf<'move'>): Change {
  const level = byId(game.levels, id);
  const actor = byId(level.actors, actorId);
  const placed = placedActors(game.cast, level);
  const { easel } = KINDS[game.kind];
  const carried = placed.filter((other) => easel?.handling(other, placed).carriedBy === actorId);
  const from = `${actor.x},${actor.y}`;
  const shift = { x: x - actor.x, y: y - actor.y };
  for (const { id: carriedId, components } of carried) {
    const other = byId(level.actors, carriedId);
    if (components.door) followDoor(level.actors, other, shift);
    Object.assign(other, { x: other.x + shift.x, y: other.y + shift.y });
  }
  Object.assign(actor, { x, y });
  return { what: `levels.${id}.actors.${actorId}.place`, from, to: `${x},${y}` };
}

function followDoor(actors: readonly Actor[], moved: Actor, shift: Point): void {
  for (const door of actors.flatMap((actor) => (actor !== moved && actor.components?.door) || [])) {
    if (Math.hypot(door.toX - moved.x, door.toY - moved.y) > DOORSTEP) continue;
    Object.assign(door, { toX: door.toX + shift.x, toY: door.toY + shift.y });
  }
}

export function place(game: Game, { level: id, cast, x, y }: EditOf<'place'>): Change {
  const level = byId(game.levels, id);
  const member = KINDS[game.kind].easel?.stock(game).find((each) => each.id === cast);
  if (!member) throw refusal(`"${cast}" cannot be added to a level of this game.`);
  const pathOf = (serial: number): string => `levels.${id}.actors.${cast}-${serial}`;
  // Not the id of one that was taken out either, whose Change this would cancel.
  const used = [...level.actors.map((actor) => `levels.${id}.actors.${actor.id}`), ...Object.keys(game.setBy)];
  let serial = level.actors.length + 1;
  while (used.some((path) => isWithin(path, pathOf(serial)))) serial++;
  // A lift that was given no path would stand still.
  const shuttle = member.components.shuttle && { shuttle: { ...member.components.shuttle, acrossTiles: 4 } };
  const actor = { id: `${cast}-${serial}`, cast, x, y, ...(shuttle && { components: shuttle }) };
  withFixtures(game, [structuredClone(member)], () => level.actors.push(actor));
  return { what: pathOf(serial), from: null, to: shownName(member, game.language) };
}
