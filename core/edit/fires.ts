import { isDeepStrictEqual } from 'node:util';
import { castInPlay } from '../assemble/cast.ts';
import { namedShot } from '../kinds/action/cast.ts';
import { KINDS } from '../kinds/index.ts';
import type { Patch } from '../kinds/kind.ts';
import type { Wish } from '../schema/brief-base.ts';
import { granting } from '../schema/components.ts';
import type { Change, EditOf } from '../schema/edit.ts';
import type { CastMember, Game } from '../schema/game.ts';
import { byId, refusal, requirePicture } from './lookup.ts';

const USUAL_SHOT = 'enemy-shot';

/** The cast member that someone fires, if they fire. */
export function shotOf({ cast }: Game, { components }: CastMember): CastMember | undefined {
  const [gun] = granting(components, 'shoot').map((name) => components[name]);
  return gun && 'shot' in gun ? cast.find(({ id }) => id === gun.shot) : undefined;
}

/** Null for the usual shot, and for none. */
export function shotName(shot: CastMember | undefined): string | null {
  return shot && shot.name !== shot.id ? shot.name : null;
}

/** Arms an enemy or a boss if need be, and gives its shots a picture of their own, or else the usual one. */
export function setFires(patch: Patch, { cast, to }: EditOf<'fires'>): Change[] {
  const { game } = patch;
  const arm = (): Change[] => KINDS[game.kind].revise(patch, { op: 'shoots', cast, has: true });
  if (!byId(game.cast, cast).components.health) throw refusal(`"${cast}" does not fight, so it cannot fire.`);
  if (to) requirePicture(to.art);
  const armed = arm();
  const member = byId(game.cast, cast);
  const old = shotOf(game, member);
  if (!old) return armed;
  const shot = to ? shotShowing(game, old, to) : USUAL_SHOT;
  const actors = game.levels.flatMap((level) => level.actors).filter((actor) => actor.cast === cast);
  for (const { components = {} } of [member, ...actors]) {
    for (const gun of granting(components, 'shoot')) Object.assign(components[gun] ?? {}, { shot });
  }
  // The kind brings back its usual shot, if nobody else was firing it.
  if (!to) arm();
  game.cast = castInPlay(game.cast, game.levels);
  const isRestyled = to && shot !== old.id && to.name === old.name;
  return [...armed, { what: `cast.${cast}.shot`, from: isRestyled ? null : shotName(old), to: to?.name ?? null }];
}

function shotShowing({ cast }: Game, old: CastMember, wish: Wish): string {
  const named = cast.filter(({ id }) => /^shot-\d+$/.test(id));
  const twin = named.find(({ art, name }) => name === wish.name && isDeepStrictEqual(art, wish.art));
  if (twin) return twin.id;
  const id = `shot-${Math.max(0, ...named.map((each) => Number(each.id.slice('shot-'.length)))) + 1}`;
  cast.push(namedShot({ ...old, id }, wish));
  return id;
}
