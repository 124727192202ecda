import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import type { Brief } from '../../core/schema/brief.ts';
import { Edit } from '../../core/schema/edit.ts';
import type { Game } from '../../core/schema/game.ts';
import { capitalise } from '../../core/theme/grammar.ts';

export const wish = (id: string, count?: number) => ({
  art: { id },
  name: capitalise(id, 'en'),
  ...(count && { count }),
});

export function made(asked: Partial<Brief> = {}, seed = 1): Game {
  const cast = { hero: wish('cat'), enemies: [wish('crab')], pickups: [wish('cookie')], hazards: [wish('cactus')] };
  return assemble({ kind: 'platformer', language: 'en', place: 'meadow', levels: 2, ...cast, ...asked }, seed).game;
}

export const edited = (game: Game, ...edits: unknown[]) => applyEdits(game, Edit.array().parse(edits));

export const set = (field: string, value: unknown) => ({ op: 'set', field, value });
export const add = (role: string, id?: string, count?: number) => ({ op: 'add', role, wish: id && wish(id, count) });
export const swap = (cast: string, id: string) => ({ op: 'swap', cast, to: wish(id) });
export const remove = (cast: string) => ({ op: 'remove', cast });
export const count = (cast: string, many: number) => ({ op: 'count', cast, count: many });
export const ability = (name: string, has = true) => ({ op: 'ability', ability: name, has });
export const assign = (path: string, value: number) => {
  const [cast, component, parameter] = path.split('.');
  return { op: 'assign', cast, component, parameter, value };
};

export const partsOf = (game: Game, id: string) => game.cast.find((member) => member.id === id)?.components;
export const tilesOf = ({ levels }: Game) => levels.map(({ tiles }) => tiles);
export const placed = ({ levels }: Game, id: string) =>
  levels.map(({ actors }) => actors.filter(({ cast }) => cast === id));
export const counts = (game: Game, id: string) => placed(game, id).map(({ length }) => length);
export const total = (game: Game, id: string) => placed(game, id).flat().length;
export const taught = ({ levels }: Game) => levels.flatMap(({ hints }) => hints.map(({ teach }) => teach));
export const tasksOf = ({ levels }: Game) =>
  levels.map(({ actors }) => actors.find(({ cast }) => cast === 'exit' || cast === 'friend')?.components?.exit);

/** All that plays, but for these cast members. */
export const apartFrom = ({ cast, levels }: Game, ...ids: string[]) => ({
  cast: cast.filter(({ id }) => !ids.includes(id)),
  levels: levels.map(({ tiles, actors }) => [tiles, actors.filter((actor) => !ids.includes(actor.cast))]),
});
