import { isDeepStrictEqual } from 'node:util';
import { createRandom } from '../../../assets-gen/random.ts';
import { isMakers } from '../../edit/set-by.ts';
import { specialName } from '../../edit/single-out.ts';
import { isSingledOut } from '../../edit/singled.ts';
import { isCaptain } from '../../kinds/action/cast.ts';
import { suggest } from '../../kinds/farm/theme.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Edit } from '../../schema/edit.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import type { Art, Role } from '../../schema/vocabulary.ts';
import { fillCast } from '../../theme/cast.ts';
import type { RequestOf } from './request.ts';
import { membersOf, noteNobody, type Resolving } from './resolving.ts';

type CastRequest = RequestOf<'rename' | 'swap' | 'dress' | 'add' | 'remove' | 'shoots'>;

export function resolveCast(request: CastRequest, context: Resolving): Edit[] {
  const { game, notes } = context;
  if (request.ask === 'add') return [{ op: 'add', role: request.role, wish: request.wish }];
  const { who, words } = request;
  const meant = membersOf(who, context);
  // "The boss" is the last one. Its captains follow the enemies, and leave with it.
  const isOne = request.ask !== 'shoots' && !who.ids && meant.some(({ id }) => id === 'boss');
  const members = isOne ? meant.filter((member) => !isCaptain(member)) : meant;
  const [first] = members;
  if (!first) {
    if (request.ask === 'remove' && !who.picture) return [];
    const role = request.ask === 'swap' && who.role;
    return role && role !== 'hero' ? [{ op: 'add', role, wish: request.to }] : noteNobody(words, context);
  }
  const swap = ({ id, art, name }: CastMember, to: Partial<Wish>): Edit => ({
    op: 'swap',
    cast: id,
    to: { art: to.art ?? art, name: to.name ?? name },
  });
  switch (request.ask) {
    case 'rename':
      return [{ op: 'rename', cast: first.id, name: request.text }];
    case 'dress':
      return members.map((member) => swap(member, { art: dressed(member.art, request) }));
    case 'shoots':
      return members.flatMap((member) => arm(member, request, context));
    case 'remove':
      if (members.some(({ role }) => role === 'hero')) {
        notes.heroStays(words);
        return [];
      }
      return members.map(({ id }) => ({ op: 'remove', cast: id }));
    case 'swap': {
      const { to } = request;
      if (!to) return strangers(members, game).map(([member, wish]) => swap(member, wish));
      // One picture in one role is one member, so those who become it merge.
      const sorts = game.cast.filter(({ id }) => !isSingledOut(game, id));
      const twin = sorts.find(
        (member) => member.role === first.role && !members.includes(member) && sameArt(member.art, to.art),
      );
      const merging = members.filter((member) => sorts.includes(member));
      const apart = members
        .filter((member) => !sorts.includes(member))
        .map((member) => swap(member, namedApart(member, to, game, Boolean(twin) || merging.length > 0)));
      if (!merging[0]) return apart;
      const leaving = merging.slice(twin ? 0 : 1).map(({ id }): Edit => ({ op: 'remove', cast: id }));
      return twin
        ? [{ op: 'add', role: twin.role as 'enemy', wish: to }, ...leaving, ...apart]
        : [swap(merging[0], request.wasMisread ? to : keepName(merging[0], to, game)), ...leaving, ...apart];
    }
  }
}

function arm(
  { id: cast, role, name }: CastMember,
  { wanted, to, words }: RequestOf<'shoots'>,
  { notes }: Resolving,
): Edit[] {
  if (role === 'hero') return [{ op: 'ability', ability: 'shoot', has: wanted }];
  if (role === 'enemy' || role === 'boss')
    return [wanted && to ? { op: 'fires', cast, to } : { op: 'shoots', cast, has: wanted }];
  notes.notFor(words, name);
  return [];
}

function sameArt(a: Art, b: Art): boolean {
  return (
    a.id === b.id &&
    a.outfit === b.outfit &&
    a.tint === b.tint &&
    a.variant === b.variant &&
    isDeepStrictEqual(a.own, b.own)
  );
}

/** One who was singled out keeps a name that the maker gave it, and is not called as a whole sort is. */
function namedApart({ id }: CastMember, to: Wish, game: Game, hasNamesakes: boolean): Partial<Wish> {
  if (isMakers(game, `cast.${id}.name`)) return { art: to.art };
  return hasNamesakes ? { ...to, name: specialName(to.name, game.language, []) } : to;
}

/** Miso is still Miso in a costume. */
function keepName(member: CastMember, to: Wish, { language }: Game): Partial<Wish> {
  const isCostume =
    member.art.id === to.art.id &&
    !member.art.own &&
    !member.name.toLocaleLowerCase(language).includes(to.name.toLocaleLowerCase(language));
  return isCostume && member.role === 'hero' ? { art: to.art } : to;
}

function dressed(art: Art, request: RequestOf<'dress'>): Art {
  const { build } = request.art;
  // A giant who is to be smaller is first of the usual size.
  const keepsBuild = request.wanted && !(build && art.build && art.build !== build);
  const worn: Art = { ...art, ...request.art };
  const taken = Object.keys(request.art).filter((key) => (key === 'build' ? !keepsBuild : !request.wanted));
  return Object.fromEntries(Object.entries(worn).filter(([key]) => !taken.includes(key))) as Art;
}

/** For each member, someone of the game's place who is not in it yet. */
function strangers(members: CastMember[], game: Game): [CastMember, Wish][] {
  const without = game.cast.map(({ art }) => art.id);
  return members.flatMap((member): [CastMember, Wish][] => {
    const [wish] = suggestionsFor(member.role, game, without);
    if (wish) without.push(wish.art.id);
    return wish ? [[member, wish]] : [];
  });
}

function suggestionsFor(role: Role, { kind, language, look, seed }: Game, without: string[]): Wish[] {
  if (role === 'crop' || role === 'animal' || (role === 'enemy' && kind === 'farm'))
    return suggest(role, look, language, without);
  const random = createRandom(seed, `other/${without.join()}`);
  const { hero, enemies, pickups, hazards } = fillCast({ kind: 'platformer', language, without }, look, random);
  const byRole = {
    hero: [hero],
    friend: [hero],
    tower: [hero],
    enemy: enemies,
    boss: enemies,
    pickup: pickups,
    hazard: hazards,
  };
  return role === 'fixture' ? [] : byRole[role];
}
