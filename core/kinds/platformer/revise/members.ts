import { isDeepStrictEqual } from 'node:util';
import { byId, refusal, requirePicture } from '../../../edit/lookup.ts';
import { forget, isMakers } from '../../../edit/set-by.ts';
import { limitedNote } from '../../../limited-note.ts';
import type { Wish } from '../../../schema/brief-base.ts';
import type { Change } from '../../../schema/edit.ts';
import type { Game } from '../../../schema/game.ts';
import { fillCast } from '../../../theme/cast.ts';
import type { Patch } from '../../kind.ts';
import { bossOf } from '../cast.ts';
import { comesInNumbers, recount, setCount } from './crowd.ts';
import { fitEnds } from './ends.ts';
import { crowdedNote } from './notes.ts';
import { type Added, create, isKingOf, recast, swap } from './recast.ts';
import { membersOf, totalOf } from './roster.ts';

const MOST_SORTS = 8;
/** How many of a newcomer a level gets: as the first of its role, and beside others. */
const USUAL = { enemy: [7, 3], pickup: [48, 16], hazard: [3, 2] } as const;
const MORE = 1.5;

export function add(patch: Patch, { role, wish: asked }: { role: Added; wish?: Wish }): Change[] {
  const { game, notes } = patch;
  const wish = asked ?? suggest(patch, role);
  requirePicture(wish.art);
  const fellows = membersOf(game, role);
  if (role === 'boss' || role === 'friend') return addAtEnd(patch, role, wish);
  const twin = fellows.find(({ art }) => isDeepStrictEqual(art, wish.art));
  if (twin) {
    const present = totalOf(game, twin.id);
    return [setCount(patch, { cast: twin.id, count: wish.count ? present + wish.count : Math.ceil(present * MORE) })];
  }
  if (fellows.length >= MOST_SORTS) {
    notes.push(crowdedNote(game.language, wish.name));
    return [];
  }
  const member = create(patch, role, freeId(game, role), wish);
  game.cast.push(member);
  const counted = wish.count ? [{ ...setCount(patch, { cast: member.id, count: wish.count }), from: null }] : [];
  if (!wish.count) recount(patch, member, USUAL[role][fellows.length > 0 ? 1 : 0] * game.levels.length);
  if (totalOf(game, member.id) > 0) return [{ what: `cast.${member.id}`, from: null, to: member.name }, ...counted];
  if (!wish.count) notes.push(crowdedNote(game.language, wish.name));
  return [];
}

function addAtEnd(patch: Patch, role: 'boss' | 'friend', { art, name, count = 1 }: Wish): Change[] {
  const { game, notes } = patch;
  if (count > 1) notes.push(limitedNote(game.language, name, count, 1));
  const [present] = membersOf(game, role);
  if (present) return swap(patch, { cast: present.id, to: { art, name } });
  game.cast.push(create(patch, role, role, { art, name }));
  if (role === 'friend' && game.goal === 'exit' && !isMakers(game, 'goal')) game.goal = 'rescue';
  fitEnds(patch);
  return [{ what: `cast.${role}`, from: null, to: name }];
}

export function remove(patch: Patch, id: string): Change {
  const { game } = patch;
  const member = byId(game.cast, id);
  if (member.role === 'hero') throw refusal('A game cannot do without its hero.');
  const king = membersOf(game, 'boss').find((boss) => isKingOf(game, boss, member));
  game.cast = game.cast.filter((other) => other !== member);
  if (!comesInNumbers(member)) fitEnds(patch);
  for (const level of game.levels) level.actors = level.actors.filter(({ cast }) => cast !== id);
  forget(game, `cast.${id}`);
  if (king) {
    const asked = isMakers(game, `cast.${king.id}`) || undefined;
    const heir = bossOf({ language: game.language, enemies: membersOf(game, 'enemy'), boss: asked });
    if (heir) recast(patch, king, heir);
    else remove(patch, king.id);
  }
  return { what: `cast.${id}`, from: member.name, to: null };
}

/** An id is never used twice, so that one change is never taken for another. */
function freeId({ cast, setBy }: Game, role: Added): string {
  const paths = [...cast.map(({ id }) => `cast.${id}`), ...Object.keys(setBy)];
  const numbers = paths.map((path) => Number(path.match(`^cast\\.${role}-(\\d+)$`)?.[1] ?? 0));
  return `${role}-${Math.max(0, ...numbers) + 1}`;
}

/** Whom the theme would choose, among those who are not in the game. */
function suggest({ game, random }: Patch, role: Added): Wish {
  const { language, look } = game;
  const taken = game.cast.map(({ art }) => art.id);
  const [hero] = membersOf(game, 'hero');
  const cast = fillCast(
    { kind: 'platformer', language, hero, goal: 'rescue', without: taken },
    look,
    random.fork('theme'),
  );
  // A game with a boss is asking for another one.
  const subjects = membersOf(game, 'boss').length > 0 ? cast.enemies : [...membersOf(game, 'enemy'), ...cast.enemies];
  const choices = {
    enemy: random.shuffle(cast.enemies),
    pickup: cast.pickups,
    hazard: cast.hazards,
    friend: [cast.friend],
    boss: [bossOf({ language, enemies: subjects, boss: true })],
  };
  const { art, name } = choices[role][0] ?? membersOf(game, role)[0] ?? cast.hero;
  return { art, name };
}
