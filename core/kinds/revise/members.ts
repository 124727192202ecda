import { isDeepStrictEqual } from 'node:util';
import { bossOf } from '../../assemble/roles.ts';
import { membersOf } from '../../assemble/roster.ts';
import { byId, refusal, requirePicture } from '../../edit/lookup.ts';
import { forget, isMakers } from '../../edit/set-by.ts';
import { isSingledOut } from '../../edit/singled.ts';
import { limitedNote } from '../../limited-note.ts';
import type { Wish } from '../../schema/brief-base.ts';
import type { Change } from '../../schema/edit.ts';
import type { Game } from '../../schema/game.ts';
import type { Language, Note, Role } from '../../schema/vocabulary.ts';
import { fillCast } from '../../theme/cast.ts';
import type { Patch } from '../kind.ts';
import { type Casting, comesInNumbers, type NamedRole } from './casting.ts';
import { setCount, totalOf } from './count.ts';
import { isKingOf, recast, swap } from './recast.ts';

const MOST_SORTS = 8;
const MORE = 1.5;

export function add(casting: Casting, patch: Patch, { role, wish: asked }: { role: NamedRole; wish?: Wish }): Change[] {
  const { game, notes } = patch;
  const wish = asked ?? suggest(patch, role);
  requirePicture(wish.art);
  const fellows = membersOf(game, role).filter(({ id }) => !isSingledOut(game, id));
  if (role === 'boss' || role === 'friend') return addAtEnd(casting, patch, role, wish);
  const twin = fellows.find(({ art }) => isDeepStrictEqual(art, wish.art));
  if (twin) {
    const present = totalOf(game, twin.id);
    return [
      setCount(casting, patch, { cast: twin.id, count: wish.count ? present + wish.count : Math.ceil(present * MORE) }),
    ];
  }
  if (fellows.length >= MOST_SORTS) {
    notes.push(crowdedNote(game.language, wish.name));
    return [];
  }
  const member = casting.create(patch, role, freeId(game, role), wish);
  game.cast.push(member);
  const counted = wish.count
    ? [{ ...setCount(casting, patch, { cast: member.id, count: wish.count }), from: null }]
    : [];
  if (!wish.count) casting.recount(patch, member, casting.usualCount(patch, member));
  if (totalOf(game, member.id) > 0) return [{ what: `cast.${member.id}`, from: null, to: member.name }, ...counted];
  if (!wish.count) notes.push(crowdedNote(game.language, wish.name));
  return [];
}

function addAtEnd(casting: Casting, patch: Patch, role: 'boss' | 'friend', { art, name, count = 1 }: Wish): Change[] {
  const { game, notes } = patch;
  if (count > 1) notes.push(limitedNote(game.language, name, count, 1));
  const present = game.cast.find(({ id }) => id === role);
  if (present) return swap(casting, patch, { cast: present.id, to: { art, name } });
  game.cast.push(casting.create(patch, role, role, { art, name }));
  if (role === 'friend' && game.goal === 'exit' && !isMakers(game, 'goal')) game.goal = 'rescue';
  casting.fitEnds(patch);
  return [{ what: `cast.${role}`, from: null, to: name }];
}

export function remove(casting: Casting, patch: Patch, id: string): Change {
  const { game } = patch;
  const member = byId(game.cast, id);
  if (member.role === 'hero') throw refusal('A game cannot do without its hero.');
  const king = membersOf(game, 'boss').find((boss) => isKingOf(game, boss, member));
  if (comesInNumbers(member)) casting.recount(patch, member, 0);
  game.cast = game.cast.filter((other) => other !== member);
  if (!comesInNumbers(member)) casting.fitEnds(patch);
  for (const level of game.levels) level.actors = level.actors.filter(({ cast }) => cast !== id);
  forget(game, `cast.${id}`);
  if (king) {
    const asked = isMakers(game, `cast.${king.id}`) || undefined;
    const heir = bossOf({ language: game.language, enemies: membersOf(game, 'enemy'), boss: asked });
    if (heir) recast(casting, patch, king, heir);
    else remove(casting, patch, king.id);
  }
  return { what: `cast.${id}`, from: member.name, to: null };
}

/** An id is never used twice, so that one change is never taken for another. */
export function freeId({ cast, setBy }: Game, role: Role): string {
  const paths = [...cast.map(({ id }) => `cast.${id}`), ...Object.keys(setBy)];
  const numbers = paths.map((path) => Number(path.match(`^cast\\.${role}-(\\d+)$`)?.[1] ?? 0));
  return `${role}-${Math.max(0, ...numbers) + 1}`;
}

/** Whom the theme would choose, among those who are not in the game. */
function suggest({ game, random }: Patch, role: NamedRole): Wish {
  const { language, look } = game;
  const taken = game.cast.map(({ art }) => art.id);
  const [hero] = membersOf(game, 'hero');
  const cast = fillCast(
    { kind: game.kind, language, hero, goal: 'rescue', without: taken },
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

export function crowdedNote(language: Language, name: string): Note {
  const message = {
    en: `There is no room for ${name} in this game. Try taking something else out first.`,
    vi: `Trò chơi này không còn chỗ cho ${name}. Bạn thử bỏ bớt thứ khác trước nhé.`,
  }[language];
  return { code: 'limited', about: name, message };
}
