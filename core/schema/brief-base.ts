import { z } from 'zod';
import { Art, Difficulty, Id, Language, Lives, MAX_LEVELS, Name, Palette, Place, Season, Title } from './vocabulary.ts';

export const MAX_PER_ROLE = 4;
export const MAX_COUNT = 200;
export const MAX_WITHOUT = 200;

/** Someone or something that the maker named. */
export const Wish = z.strictObject({
  art: Art,
  /** What the game calls it, in the maker's language. */
  name: Name,
  /** How many there are in the whole game. */
  count: z.int().min(1).max(MAX_COUNT).optional(),
});
export type Wish = z.infer<typeof Wish>;

/** An empty list means "none, please"; a missing one leaves the choice to the theme. */
export const Wishes = z.array(Wish).max(MAX_PER_ROLE).optional();

/** What any kind of game can be asked. A missing field was not asked for. */
export const briefBase = {
  language: Language,
  title: Title.optional(),
  hero: Wish.optional(),
  /** Pictures that the theme must not choose. */
  without: z.array(Id).max(MAX_WITHOUT).optional(),
  place: Place.optional(),
  season: Season.optional(),
  palette: Palette.optional(),
  difficulty: Difficulty.optional(),
  levels: z.int().min(1).max(MAX_LEVELS).optional(),
  lives: Lives.optional(),
  /** Nothing can make the player lose. */
  assist: z.boolean().optional(),
};
