import { isDeepStrictEqual } from 'node:util';
import { traceBox } from '../../../../assets-gen/sprites/draw.ts';
import { onOff } from '../../../edit/changes.ts';
import { byId, refusal, requirePicture } from '../../../edit/lookup.ts';
import { forget, isMakers, movePaths } from '../../../edit/set-by.ts';
import type { Wish } from '../../../schema/brief-base.ts';
import { ROUTES } from '../../../schema/catalogue/routes.ts';
import { type Components, components, paceOf } from '../../../schema/components.ts';
import type { Change, EditOf } from '../../../schema/edit.ts';
import type { CastMember, Game } from '../../../schema/game.ts';
import type { Art, Role } from '../../../schema/vocabulary.ts';
import type { Patch } from '../../kind.ts';
import { captive, hazard, pickup } from '../cast.ts';
import { cellOf } from '../course.ts';
import { boss, bossShotSpeed, enemy, enemyShots, kingOf } from '../foes.ts';
import { liftOf } from '../populate.ts';
import type { Spot } from '../sketch.ts';
import { actorsOf, membersOf } from './roster.ts';
import { freeSpots, moveToNearest } from './spots.ts';

const ADDED = ['enemy', 'boss', 'pickup', 'hazard', 'friend'] as const;
export type Added = (typeof ADDED)[number];

export function isAdded(role: Role): role is Added {
  return ADDED.some((each) => each === role);
}

export function create({ game: { difficulty }, random }: Patch, role: Added, id: string, wish: Wish): CastMember {
  const makers = {
    enemy: () => enemy(id, wish, difficulty),
    boss: () => boss(wish, difficulty, random.fork('boss')),
    pickup: () => pickup(id, wish),
    hazard: () => hazard(id, wish),
    friend: () => captive(wish),
  };
  return makers[role]();
}

export function isKingOf({ language }: Game, { name, art }: CastMember, subject: CastMember): boolean {
  return subject.role === 'enemy' && isDeepStrictEqual({ name, art }, kingOf(subject, language));
}

export function swap(patch: Patch, { cast, to }: Omit<EditOf<'swap'>, 'op'>): Change[] {
  const { game } = patch;
  const member = byId(game.cast, cast);
  requirePicture(to.art);
  const { name, art } = member;
  const king = membersOf(game, 'boss').find((chief) => isKingOf(game, chief, member));
  recast(patch, member, to);
  if (king) recast(patch, king, kingOf(to, game.language));
  const picture = { what: `cast.${cast}.art`, from: inWords(art), to: inWords(to.art) };
  return [
    { what: `cast.${cast}`, from: name, to: to.name },
    ...(name === to.name || art.id === to.art.id ? [picture] : []),
  ];
}

function inWords({ id, outfit, tint, variant, hat, build }: Art): string {
  return [build, tint, variant, id, outfit, hat && `with ${hat}`].filter(Boolean).join(' ').replaceAll('-', ' ');
}

export function recast(patch: Patch, member: CastMember, { art, name }: Wish): void {
  const { id, role } = member;
  if (role === 'hero' && !isDeepStrictEqual(art, member.art)) member.box = traceBox(art, member.use);
  if (isAdded(role) && !isDeepStrictEqual(art, member.art)) {
    const fresh = create(patch, role, id, { art, name });
    Object.assign(member, { use: fresh.use, box: fresh.box });
    if (role === 'friend') member.components = fresh.components;
    if (role === 'enemy') retrain(patch, member, fresh.components);
  }
  Object.assign(member, { art, name });
}

/** Gives an enemy another's ways, with whatever numbers were set for it. */
function retrain(patch: Patch, member: CastMember, fresh: Components): void {
  const { game } = patch;
  const was = { ...member };
  if (isDeepStrictEqual(fresh, enemy(member.id, member, game.difficulty).components)) return;
  const path = `cast.${member.id}`;
  const [oldPace, newPace] = [paceOf(was.components), paceOf(fresh)];
  const parts: Record<string, object | undefined> = { ...fresh };
  if (isMakers(game, `${path}.shoots`)) parts.shoot = was.components.shoot;
  for (const [component, values] of Object.entries(was.components)) {
    const heir = component === oldPace?.component ? newPace?.component : component;
    for (const [parameter, value] of Object.entries(values)) {
      const old = `${path}.${component}.${parameter}`;
      if (!game.setBy[old]) continue;
      if (heir && parameter in (parts[heir] ?? {})) {
        parts[heir] = { ...parts[heir], [parameter]: value };
        movePaths(game, old, `${path}.${heir}.${parameter}`);
      } else forget(game, old);
    }
  }
  member.components = Object.fromEntries(Object.entries(parts).filter(([, part]) => part));
  if (routeOf(was.components) !== routeOf(fresh)) rehouse(patch, member, was);
}

function routeOf(parts: Components): string | undefined {
  return Object.keys(ROUTES).find((route) => route in parts);
}

/** Each stays where it was, at its new height. Those in the water come out, and swimmers take the pools there are. */
function rehouse({ game, random }: Patch, member: CastMember, was: CastMember): void {
  for (const level of game.levels) {
    const isWet = ({ x, y }: Spot): boolean => level.tiles[cellOf(y - 1)]?.[cellOf(x)] === '~';
    const actors = actorsOf(level, member.id);
    const misplaced = actors.filter((actor) => isWet(actor) !== Boolean(member.components.swim));
    for (const actor of actors) {
      actor.y += liftOf(was) - liftOf(member);
      // Its own numbers were for the old way of moving.
      delete actor.components;
      forget(game, `levels.${level.id}.actors.${actor.id}`);
    }
    if (misplaced.length === 0) continue;
    const spots = freeSpots(game, level, member, random.fork(level.id));
    const left = moveToNearest(misplaced, member.components.swim ? spots.filter(isWet) : spots);
    if (!member.components.swim) level.actors = level.actors.filter((actor) => !left.includes(actor));
  }
}

export function setShoots(game: Game, { cast, has }: EditOf<'shoots'>): Change {
  const member = byId(game.cast, cast);
  if (member.role !== 'enemy' && member.role !== 'boss') throw refusal(`"${cast}" is not an enemy or a boss.`);
  const { shoot, volley, rain, ...unarmed } = member.components;
  const had = Boolean(shoot ?? volley ?? rain);
  const weapon =
    member.role === 'boss'
      ? { volley: { speed: bossShotSpeed(game.difficulty) } }
      : { shoot: enemyShots(game.difficulty) };
  if (has !== had) {
    member.components = { ...unarmed, ...(has && components(weapon)) };
    for (const part of ['shoot', 'volley', 'rain']) forget(game, `cast.${cast}.${part}`);
  }
  return { what: `cast.${cast}.shoots`, from: onOff(had), to: onOff(has) };
}
