import { placedActors } from '../assemble/cast.ts';
import { totalOf } from '../kinds/revise/count.ts';
import { byRole } from '../kinds/revise/fixtures.ts';
import { releasedBy } from '../schema/components.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import type { CastMember, Game } from '../schema/game.ts';
import { type Language, MAX_NAME_LENGTH, type Role } from '../schema/vocabulary.ts';
import { byId, refusal } from './lookup.ts';
import { isMakers, isWithin, movePaths } from './set-by.ts';
import { isSingledOut } from './singled.ts';

/** Each is drawn and packed by itself, and a Game's cast has a limit. */
export const MOST_SINGLED_OUT = 20;

const IN_NUMBERS: readonly Role[] = ['enemy', 'pickup', 'hazard', 'animal', 'tower'];

/** Those of a wave or a horde, and goods, are known to play by their sort alone, even where a few are placed. */
export function isOneByOne({ cast, levels }: Game, { id, components }: CastMember): boolean {
  // A tower that the maker placed has numbers of its own, though its sort can be built too.
  if (components.tower) return true;
  const released = levels
    .flatMap((level) => placedActors(cast, level))
    .flatMap((actor) => releasedBy(actor.components));
  return !components.goods && !components.pursue && !released.some(({ member }) => member === id);
}

export function canSingleOut(game: Game, member: CastMember): boolean {
  return IN_NUMBERS.includes(member.role) && isOneByOne(game, member) && totalOf(game, member.id) > 1;
}

export function hasRoomToSingleOut(game: Game): boolean {
  return game.cast.filter(({ id }) => isSingledOut(game, id)).length < MOST_SINGLED_OUT;
}

/** "Special Crab", then "Special Crab 2". */
export function specialName(name: string, language: Language, taken: readonly string[]): string {
  const special = language === 'vi' ? `${name} Đặc Biệt` : `Special ${name}`;
  const stem = [special, name].find((each) => each.length + 3 <= MAX_NAME_LENGTH) ?? [...name].slice(0, 18).join('');
  let free = stem;
  for (let serial = 2; taken.includes(free); serial++) free = `${stem} ${serial}`;
  return free;
}

/** Makes a placed actor a cast member of its own, which plays exactly as it did. Every other Edit can then name it. */
export function singleOut(game: Game, { level: levelId, actor: actorId, as: id }: EditOf<'single-out'>): Change {
  const level = byId(game.levels, levelId);
  const actor = byId(level.actors, actorId);
  const sort = byId(game.cast, actor.cast);
  if (!canSingleOut(game, sort)) throw refusal(`"${actorId}" is not one of several.`);
  if (!hasRoomToSingleOut(game)) throw refusal(`At most ${MOST_SINGLED_OUT} can be singled out.`);
  if (!new RegExp(`^${sort.role}-\\d+$`).test(id) || game.cast.some((member) => member.id === id))
    throw refusal(`"${id}" is not a free id like "${sort.role}-9".`);

  // When it comes into its room belongs to its place, and the rest to what it is.
  const { entrance, ...own } = byId(placedActors(game.cast, level), actorId).components;
  const components = structuredClone({ ...sort.components, ...own });
  const taken = game.cast.map((member) => member.name);
  const name = specialName(sort.name, game.language, taken);
  game.cast = byRole([...game.cast, { ...structuredClone(sort), id, name, components }]);
  actor.cast = id;
  if (entrance) actor.components = { entrance };
  else delete actor.components;

  const from = `cast.${sort.id}`;
  for (const path of Object.keys(game.setBy).filter((each) => isWithin(each, from) && isMakers(game, each)))
    game.setBy[`cast.${id}${path.slice(from.length)}`] = 'maker';
  for (const component of Object.keys(own))
    movePaths(game, `levels.${levelId}.actors.${actorId}.${component}`, `cast.${id}.${component}`);
  for (const path of ['', '.alone', '.count']) game.setBy[`cast.${id}${path}`] = 'maker';
  return { what: `cast.${id}.alone`, from: sort.name, to: name };
}
