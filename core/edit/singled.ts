import type { Game } from '../schema/game.ts';

/** Whether a cast member is one placed actor that the maker set apart from its sort. A game that is being designed has none. */
export function isSingledOut({ setBy }: Pick<Game, 'cast'> & Partial<Pick<Game, 'setBy'>>, id: string): boolean {
  return setBy?.[`cast.${id}.alone`] !== undefined;
}
