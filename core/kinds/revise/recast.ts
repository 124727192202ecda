import { isDeepStrictEqual } from 'node:util';
import { kingOf } from '../../assemble/roles.ts';
import { membersOf } from '../../assemble/roster.ts';
import { onOff } from '../../edit/changes.ts';
import { byId, refusal, requirePicture } from '../../edit/lookup.ts';
import { forget, isMakers, movePaths } from '../../edit/set-by.ts';
import { pictureHash } from '../../picture/hash.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { ROUTES } from '../../schema/catalogue/routes.ts';
import { type ComponentName, type Components, components, granting, paceOf } from '../../schema/components.ts';
import type { Change, EditOf } from '../../schema/edit.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import type { Art } from '../../schema/vocabulary.ts';
import type { Patch } from '../kind.ts';
import { type Casting, isNamedRole } from './casting.ts';

export function isKingOf({ language }: Game, { name, art }: CastMember, subject: CastMember): boolean {
  return subject.role === 'enemy' && isDeepStrictEqual({ name, art }, kingOf(subject, language));
}

export function swap(casting: Casting, patch: Patch, { cast, to }: Omit<EditOf<'swap'>, 'op'>): Change[] {
  const { game } = patch;
  const member = byId(game.cast, cast);
  requirePicture(to.art);
  const { name, art } = member;
  const king = membersOf(game, 'boss').find((chief) => isKingOf(game, chief, member));
  recast(casting, patch, member, to);
  if (king) recast(casting, patch, king, kingOf(to, game.language));
  const picture = { what: `cast.${cast}.art`, from: inWords(art), to: inWords(to.art) };
  return [
    { what: `cast.${cast}`, from: name, to: to.name },
    ...(name === to.name || art.id === to.art.id ? [picture] : []),
  ];
}

export function inWords({ id, own, outfit, tint, variant, hat, build }: Art): string {
  const thing = own ? `own picture ${pictureHash(own).slice(0, 8)}` : id;
  return [build, tint, variant, thing, outfit, hat && `with ${hat}`].filter(Boolean).join(' ').replaceAll('-', ' ');
}

export function recast(casting: Casting, patch: Patch, member: CastMember, { art, name }: Wish): void {
  const { id, role } = member;
  if (role === 'hero' && !isDeepStrictEqual(art, member.art)) member.box = casting.heroBox(patch, { art, name });
  if (isNamedRole(role) && !isDeepStrictEqual(art, member.art)) {
    const fresh = casting.create(patch, role, id, { art, name });
    Object.assign(member, { use: fresh.use, box: fresh.box });
    if (role === 'friend') member.components = fresh.components;
    if (role === 'enemy') retrain(casting, patch, member, fresh.components);
  }
  Object.assign(member, { art, name });
}

/** Gives an enemy another's ways, with whatever numbers were set for it. */
function retrain(casting: Casting, patch: Patch, member: CastMember, fresh: Components): void {
  const { game } = patch;
  const was = { ...member };
  if (isDeepStrictEqual(fresh, casting.create(patch, 'enemy', member.id, member).components)) return;
  const path = `cast.${member.id}`;
  const parts: Record<string, object | undefined> = { ...fresh };
  for (const kept of casting.keptInSwap ?? []) parts[kept] = was.components[kept];
  if (isMakers(game, `${path}.way`)) {
    for (const mover of [...Object.keys(ROUTES), 'foe', 'flier'] as ComponentName[])
      parts[mover] = was.components[mover];
  }
  const [oldPace, newPace] = [paceOf(was.components), paceOf(parts as Components)];
  if (isMakers(game, `${path}.shoots`) || isMakers(game, `${path}.shot`)) {
    for (const gun of granting(fresh, 'shoot')) delete parts[gun];
    for (const gun of granting(was.components, 'shoot')) parts[gun] = was.components[gun];
  }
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
  casting.rehouse(patch, member, was);
}

export function setShoots(casting: Casting, game: Game, { cast, has }: EditOf<'shoots'>): Change {
  const member = byId(game.cast, cast);
  if (member.role !== 'enemy' && member.role !== 'boss') throw refusal(`"${cast}" is not an enemy or a boss.`);
  const guns = granting(member.components, 'shoot');
  const had = guns.length > 0;
  if (has !== had) {
    for (const gun of guns) {
      delete member.components[gun];
      forget(game, `cast.${cast}.${gun}`);
    }
    forget(game, `cast.${cast}.shot`);
    if (has) Object.assign(member.components, components(casting.gun(member, game.difficulty)));
  }
  return { what: `cast.${cast}.shoots`, from: onOff(had), to: onOff(has) };
}
