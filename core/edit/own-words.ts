/// <reference lib="es2025.regexp" />
import { isDeepStrictEqual } from 'node:util';
import { KINDS } from '../kinds/index.ts';
import type { Wish } from '../schema/brief-base.ts';
import type { Edit } from '../schema/edit.ts';
import type { Game, Level } from '../schema/game.ts';
import { isCommonNoun } from '../theme/scene.ts';
import { follow, type Lineage } from './lineage.ts';
import { isMakers } from './set-by.ts';

export const TEXTS = ['title', 'story', 'ending', 'author'] as const;

/** The texts that a maker can type, beside the title and the cast's names. */
export interface Texts extends Required<Pick<Game, 'story' | 'ending' | 'author'>> {
  levels: Pick<Level, 'id' | 'name'>[];
  /** The paths of all the texts that the maker typed, such as `title` and `cast.hero.name`. */
  typed: string[];
}

export function textsOf(game: Game): Texts {
  const { story, ending, author = '', levels, setBy } = game;
  const isText = (path: string): boolean => path.endsWith('.name') || TEXTS.some((field) => field === path);
  return {
    story,
    ending,
    author,
    levels: levels.map(({ id, name }) => ({ id, name })),
    typed: Object.keys(setBy).filter((path) => isText(path) && isMakers(game, path)),
  };
}

/** A copy in which the look and any text can be changed, at a fraction of the cost of a whole one. */
export function copyOfSurface(game: Game): Game {
  const { look, setBy, cast, levels } = game;
  return {
    ...game,
    look: { ...look },
    setBy: { ...setBy },
    cast: cast.map((member) => ({ ...member })),
    levels: levels.map((level) => ({ ...level })),
  };
}

/** Gives `game` every text that the maker typed into `before`, where what it belongs to is still there. */
export function carryWords(before: Game, game: Game, lineage: Lineage): void {
  for (const field of TEXTS) {
    const text = before[field];
    if (text === undefined || !isMakers(before, field)) continue;
    game[field] = text;
    game.setBy[field] = 'maker';
  }
  const carry = (group: 'levels' | 'cast', heirOf: (id: string) => { id: string; name: string } | undefined): void => {
    for (const { id, name } of before[group]) {
      const heir = isMakers(before, `${group}.${id}.name`) && heirOf(id);
      if (!heir) continue;
      heir.name = name;
      game.setBy[`${group}.${heir.id}.name`] = 'maker';
    }
  };
  carry('levels', (id) => lineage.level(id)?.level);
  carry('cast', lineage.member);
}

/** Whatever the work writes, the maker's texts stay. So no kind has to remember to spare them. */
export function keepingWords<Result>(game: Game, work: () => Result): Result {
  const [before, lineage] = [copyOfSurface(game), follow(game)];
  const result = work();
  carryWords(before, game, lineage);
  return result;
}

/** One who has a typed name keeps it with another picture, unless the Edit gives them a name too. */
export function settleName(game: Game, edit: Edit): Edit {
  if (edit.op !== 'swap' && edit.op !== 'picture') return edit;
  const member = game.cast.find(({ id }) => id === edit.cast);
  if (!member || !isMakers(game, `cast.${member.id}.name`)) return edit;
  if (edit.op === 'swap' && !givesName(game, member.art, edit.to))
    return { ...edit, to: { ...edit.to, name: member.name } };
  const name = edit.op === 'swap' ? edit.to.name : edit.name;
  if (name !== undefined && name !== member.name) delete game.setBy[`cast.${member.id}.name`];
  return edit;
}

function givesName({ language }: Game, art: Wish['art'], to: Wish): boolean {
  return isDeepStrictEqual(art, to.art) || !isCommonNoun(to, language);
}

/** The kind's `retell`. A typed name stays as it was typed inside Playseed's own lines too. */
export function retell(game: Game, before: Game): void {
  keepingWords(game, () => {
    KINDS[game.kind].retell(game, before);
    spellNames(game);
  });
}

export function spellNames(game: Game): void {
  for (const { name } of game.cast.filter(({ id }) => isMakers(game, `cast.${id}.name`))) {
    const inAnyCase = new RegExp(`(?<!\\p{L})${RegExp.escape(name)}(?=e?s?(?!\\p{L}))`, 'giu');
    for (const field of ['title', 'story', 'ending'] as const) {
      if (!isMakers(game, field)) game[field] = game[field].replace(inAnyCase, () => name);
    }
  }
}
