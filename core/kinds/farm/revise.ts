import { isDeepStrictEqual } from 'node:util';
import { isHandPicked } from '../../edit/by-hand.ts';
import { onOff } from '../../edit/changes.ts';
import { byId, refusal, requirePicture } from '../../edit/lookup.ts';
import { forget, isMakers } from '../../edit/set-by.ts';
import { isSingledOut } from '../../edit/singled.ts';
import { limitedNote } from '../../limited-note.ts';
import { components } from '../../schema/components.ts';
import type { Change, EditOf } from '../../schema/edit.ts';
import type { Actor, CastMember, Game, Level } from '../../schema/game.ts';
import type { Role } from '../../schema/vocabulary.ts';
import type { Patch, Revision } from '../kind.ts';
import { withFixtures } from '../revise/fixtures.ts';
import { freeId } from '../revise/members.ts';
import { Land } from './brief.ts';
import { farmerOf, fixturesOf, memberOf, termsAt } from './cast.ts';
import { layOutLand } from './land.ts';
import { noLivesNote, noRoomNote, notOnFarmNote } from './notes.ts';
import { MOST_SORTS, stock, usualCount } from './stock.ts';
import { tell } from './tell.ts';
import { dressed, type FarmRole, suggest } from './theme.ts';

/** Sorts of animal or pest. They take no place in the hotbar, so there can be more than of crops. */
const MOST_KEPT = 8;

const isStock = (role: Role): role is FarmRole => role === 'crop' || role === 'animal' || role === 'enemy';
const landOf = (game: Game): Level => byId(game.levels, 'level-1');
const countOf = (game: Game, id: string): number => landOf(game).actors.filter(({ cast }) => cast === id).length;
const serialOf = (id: string): number => Number(/-(\d+)$/.exec(id)?.[1] ?? 0);

export function revise(patch: Patch, edit: Revision): Change[] {
  return withFixtures(patch.game, fixturesOf(patch.game.language), () => dispatch(patch, edit));
}

export function reconcile({ game, notes }: Patch, before: Game): void {
  if (game.lives === before.lives) return;
  game.lives = before.lives;
  notes.push(noLivesNote(game.language));
}

/** A title is the game's name, so it goes only when it names someone who has left. */
export function retell(game: Game, before: Game): void {
  const { title, ...lines } = tell(game);
  Object.assign(game, lines);
  const gone = before.cast.filter(({ role, name }) => !game.cast.some((now) => now.role === role && now.name === name));
  const lies = gone.some(({ name }) => game.title.toLowerCase().includes(name.toLowerCase()));
  if (!game.title || (lies && !isMakers(game, 'title'))) game.title = title;
}

function dispatch(patch: Patch, edit: Revision): Change[] {
  const { game, notes } = patch;
  if (edit.op === 'add' && isStock(edit.role)) return add(patch, edit.role, edit.wish);
  if (edit.op === 'swap') return swap(game, edit);
  if (edit.op === 'remove' || (edit.op === 'count' && edit.count === 0)) return [remove(game, edit.cast)];
  if (edit.op === 'count') return [recount(patch, byId(game.cast, edit.cast), edit.count)];
  if (edit.op === 'lay-out') return [layOut(patch)];
  if (edit.op === 'ability' && edit.ability === 'sword') return [arm(game, edit.has)];
  if (edit.op === 'set' && edit.field === 'levels') return [setSeasons(game, edit.value)];
  if (edit.op === 'set' && edit.field === 'difficulty') return [setDifficulty(game, edit.value)];
  const about = Object.values(edit).findLast((value) => typeof value === 'string');
  notes.push(notOnFarmNote(game.language, about ?? edit.op));
  return [];
}

function add(patch: Patch, role: FarmRole, asked: EditOf<'add'>['wish']): Change[] {
  const { game, notes } = patch;
  const taken = game.cast.map(({ art }) => art.id);
  const wish = asked ?? suggest(role, game.look, game.language, taken)[0];
  if (!wish) return [];
  requirePicture(wish.art);
  const fellows = game.cast.filter((member) => member.role === role && !isSingledOut(game, member.id));
  const twin = fellows.find(({ art }) => isDeepStrictEqual(art, wish.art));
  if (twin) return role === 'crop' ? [] : [recount(patch, twin, countOf(game, twin.id) + (wish.count ?? 1))];
  const member = memberOf(role, serialOf(freeId(game, role)), wish, game.difficulty);
  const wanted = role === 'crop' ? 1 : (wish.count ?? usualCount(member));
  const placed =
    fellows.length < (role === 'crop' ? MOST_SORTS : MOST_KEPT) ? stock(landOf(game), game.cast, member, wanted) : 0;
  if (placed === 0) notes.push(noRoomNote(game.language, wish.name));
  else if (wish.count && placed !== wish.count) notes.push(limitedNote(game.language, wish.name, wish.count, placed));
  if (placed === 0) return [];
  game.cast.push(member);
  return [{ what: `cast.${member.id}`, from: null, to: member.name }];
}

function swap(game: Game, { cast: id, to }: EditOf<'swap'>): Change[] {
  const old = byId(game.cast, id);
  requirePicture(to.art);
  if (old.role !== 'hero' && !isStock(old.role)) throw refusal(`"${id}" is part of the farm, and cannot be swapped.`);
  const next = isStock(old.role)
    ? memberOf(old.role, serialOf(id), to, game.difficulty)
    : { ...farmerOf(dressed(to), game.difficulty, false), components: old.components };
  // A new name or colour leaves the numbers that were set.
  const member = old.art.id === to.art.id ? { ...next, components: old.components } : next;
  game.cast[game.cast.indexOf(old)] = member;
  if (old.name !== member.name) return [{ what: `cast.${id}`, from: old.name, to: member.name }];
  return isDeepStrictEqual(old.art, member.art) ? [] : [{ what: `cast.${id}.art`, from: 'old', to: 'new' }];
}

function remove(game: Game, id: string): Change {
  const member = byId(game.cast, id);
  if (!isStock(member.role)) throw refusal(`A farm cannot do without "${id}".`);
  stock(landOf(game), game.cast, member, 0);
  forget(game, `cast.${id}`);
  return { what: `cast.${id}`, from: member.name, to: null };
}

function recount({ game, notes }: Patch, member: CastMember, wanted: number): Change {
  if (!isStock(member.role)) throw refusal(`The number of "${member.id}" cannot be set.`);
  const from = countOf(game, member.id);
  // The last go first, so those that the maker placed come before the rest.
  const land = landOf(game);
  const isSpare = (actor: Actor): number => Number(actor.cast === member.id && !isHandPicked(game, land, actor));
  if (wanted < from) land.actors.sort((a, b) => isSpare(a) - isSpare(b));
  const to = member.role === 'crop' ? from : stock(landOf(game), game.cast, member, wanted);
  if (to !== wanted) notes.push(limitedNote(game.language, member.name, wanted, to));
  return { what: `cast.${member.id}.count`, from, to };
}

function layOut({ game, random }: Patch): Change {
  const level = landOf(game);
  const stocked = game.cast
    .filter(({ role }) => isStock(role))
    .map((member) => [member, countOf(game, member.id)] as const);
  const land = random.pick(Land.options.filter((other) => other !== level.idea));
  Object.assign(level, { idea: land }, layOutLand(land, random.fork('land')));
  for (const [member, count] of stocked) stock(level, game.cast, member, count);
  return { what: 'layout', from: 'old', to: 'new' };
}

function arm(game: Game, has: boolean): Change {
  const hero = byId(game.cast, 'hero');
  const { sword, ...rest } = hero.components;
  hero.components = has ? components({ ...rest, sword: sword ?? {} }) : rest;
  return { what: 'abilities.sword', from: onOff(sword), to: onOff(has) };
}

function setSeasons(game: Game, to: number): Change {
  const { ledger } = byId(game.cast, 'house').components;
  const from = ledger?.seasons ?? 1;
  if (ledger) ledger.seasons = to;
  return { what: 'levels', from, to };
}

/** Numbers that the maker set stay as they are. */
function setDifficulty(game: Game, to: number): Change {
  const from = game.difficulty;
  const { goalCoins, easePercent, pestSpeed } = termsAt(to);
  game.difficulty = to;
  for (const { id, components: parts } of game.cast) {
    const isFree = (path: string): boolean => !isMakers(game, `cast.${id}.${path}`);
    if (parts.ledger && isFree('ledger.goalCoins')) parts.ledger.goalCoins = goalCoins;
    if (parts.angler && isFree('angler.easePercent')) parts.angler.easePercent = easePercent;
    if (parts.pest && isFree('pest.speed')) parts.pest.speed = pestSpeed;
  }
  return { what: 'difficulty', from, to };
}
