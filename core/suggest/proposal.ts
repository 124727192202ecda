import { isWithin } from '../edit/set-by.ts';
import type { Change } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Art, Role } from '../schema/vocabulary.ts';
import type { Noun, Words } from './phrases.ts';

/** A change that suits a game, as a maker would type it. */
export interface Proposal extends Words {
  art: Art;
  /** Whether the words, once carried out, did what they say. */
  isDone(after: Game, changes: readonly Change[]): boolean;
}

/** Ways to say one sort of change, of which a list of suggestions has one at most. None, if the sort does not fit. */
export type Topic = (game: Game) => Proposal[];

export type Said = readonly [emblem: string, en: string, vi: string];

type IsDone = Proposal['isDone'];

export function propose(art: Art | string, en: string, vi: string, isDone: IsDone): Proposal {
  return { art: typeof art === 'string' ? { id: art } : art, en, vi, isDone };
}

/** The value at this path changed, or one below it. */
export function changed(path: string): IsDone {
  return (_, changes) => changes.some(({ what }) => isWithin(what, path));
}

export function became(path: string, value: Change['to']): IsDone {
  return (_, changes) => changes.some(({ what, to }) => what === path && to === value);
}

export function casts(role: Role, wanted: Partial<Art>): IsDone {
  const fields = Object.keys(wanted) as (keyof Art)[];
  return ({ cast }) =>
    cast.some((member) => member.role === role && fields.every((field) => member.art[field] === wanted[field]));
}

/** Those who are not in the game yet. */
export function strangers({ cast }: Game, all: readonly Noun[]): Noun[] {
  return all.filter(({ art }) => !cast.some((member) => member.art.id === art.id));
}
