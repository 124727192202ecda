import { isDeepStrictEqual } from 'node:util';
import { kingOf } from '../assemble/roles.ts';
import { membersOf } from '../assemble/roster.ts';
import { captainsOf } from '../kinds/action/cast.ts';
import { KINDS } from '../kinds/index.ts';
import type { Patch } from '../kinds/kind.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Change, Edit, EditOf } from '../schema/edit.ts';
import type { CastMember, Game, Level } from '../schema/game.ts';
import type { Language, Note } from '../schema/vocabulary.ts';
import { asTyped, lengthOf, MOST_LETTERS, type TextSort } from '../schema/wording.ts';
import { wishOf } from '../theme/cast.ts';
import { byId, refusal } from './lookup.ts';
import { copyOfSurface, retell } from './own-words.ts';
import { isMakers } from './set-by.ts';

export type Wording = EditOf<'word' | 'rename' | 'name-level'> | Extract<Edit, { field: 'title' }>;

export function isWording(edit: Edit): edit is Wording {
  return edit.op === 'set' ? edit.field === 'title' : ['word', 'rename', 'name-level'].includes(edit.op);
}

/** An empty text asks for Playseed's own, which is then nobody's. */
export function isEmptying(edit: Edit): boolean {
  return isWording(edit) && textOf(edit) === '';
}

export function reword(patch: Patch, edit: Wording): Change[] {
  const { game } = patch;
  const text = textOf(edit);
  const sort = sortOf(edit);
  if (lengthOf(text) > MOST_LETTERS[sort])
    throw refusal(`That text may have ${MOST_LETTERS[sort]} characters at most.`);
  if (edit.op === 'rename') return rename(game, byId(game.cast, edit.cast), text);
  if (edit.op === 'name-level') return nameLevel(patch, byId(game.levels, edit.level), text);
  const what = edit.op === 'set' ? edit.field : edit.what;
  const from = game[what] ?? null;
  if (text) game[what] = text;
  else if (what === 'author') delete game.author;
  else game[what] = usualText(game, what);
  return [{ what, from, to: game[what] ?? null }];
}

function textOf(edit: Wording): string {
  return asTyped(edit.op === 'set' ? edit.value : edit.op === 'word' ? edit.text : edit.name, sortOf(edit));
}

function sortOf(edit: Wording): TextSort {
  return edit.op === 'set' ? edit.field : edit.op === 'word' ? edit.what : edit.op;
}

function usualText(game: Game, field: 'title' | 'story' | 'ending'): string {
  const blank = { ...copyOfSurface(game), [field]: '' };
  delete blank.setBy[field];
  retell(blank, game);
  return blank[field];
}

/** A king or captain who is named after an enemy follows their name. */
function rename(game: Game, member: CastMember, name: string): Change[] {
  const { id, role, art, name: from } = member;
  const chiefs = membersOf(game, 'boss').filter(
    (chief) => role === 'enemy' && !isMakers(game, `cast.${chief.id}.name`),
  );
  const posts = chiefs.map((chief) => {
    const wish = { art: chief.art, name: chief.name };
    return chiefsOf(game).findIndex((each) => isDeepStrictEqual(each, wish));
  });
  const asChief = role === 'boss' ? chiefsOf(game).find((each) => isDeepStrictEqual(each.art, art)) : undefined;
  member.name = name || (asChief ?? wishOf(art.id, game.language)).name;
  for (const [index, chief] of chiefs.entries()) chief.name = chiefsOf(game)[posts[index] ?? -1]?.name ?? chief.name;
  if (!isMakers(game, 'title')) game.title = retitled(game.title, from, member.name);
  // A boss whom nobody chose may be replaced by the next change to the enemies.
  if (name && role === 'boss') game.setBy[`cast.${id}`] = 'maker';
  return [{ what: `cast.${id}.name`, from, to: member.name }];
}

/** The same title with the new name, where `retell` would choose another title altogether. */
function retitled(title: string, from: string, to: string): string {
  const renamed = title.replace(new RegExp(`(?<!\\p{L})${RegExp.escape(from)}(?!\\p{L})`, 'u'), () => to);
  return lengthOf(renamed) <= MOST_LETTERS.title ? renamed : title;
}

function chiefsOf(game: Game): Wish[] {
  const enemies = membersOf(game, 'enemy');
  const kings = enemies.map((enemy) => kingOf(enemy, game.language));
  return [...kings, ...captainsOf(enemies, Number.POSITIVE_INFINITY, game.language)];
}

function nameLevel(patch: Patch, level: Level, name: string): Change[] {
  const from = level.name;
  if (!from) {
    patch.notes.push(namelessNote(patch.game.language, name));
    return [];
  }
  level.name = name || usualName(patch, level);
  return [{ what: `levels.${level.id}.name`, from, to: level.name }];
}

/** Most kinds name their levels anew when the place changes, so a copy is told that it has. The rest do at a layout. */
function usualName({ game, random }: Patch, { id, name }: Level): string {
  const copy = structuredClone(game);
  const elsewhere: Game = { ...game, look: { ...game.look, place: game.look.place === 'sky' ? 'cave' : 'sky' } };
  KINDS[game.kind].reconcile({ game: copy, notes: [], random }, elsewhere);
  if (byId(copy.levels, id).name === name)
    KINDS[game.kind].revise({ game: copy, notes: [], random }, { op: 'lay-out', level: id });
  return byId(copy.levels, id).name;
}

function namelessNote(language: Language, about: string): Note {
  const message = {
    en: 'This game has no level names to show. Try its title instead.',
    vi: 'Trò chơi này không hiện tên màn. Bạn thử đổi tên trò chơi nhé.',
  }[language];
  return { code: 'unsupported', about, message };
}
