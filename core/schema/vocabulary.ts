import { z } from 'zod';
import { PALETTES, PLACES, SEASONS } from '../../assets-gen/look.ts';
import { BUILDS, HATS, TINTS, VARIANTS } from '../../assets-gen/sprites/types.ts';
import { OwnPicture } from './own-picture.ts';

export const MAX_SENTENCE_LENGTH = 2000;
export const MAX_TITLE_LENGTH = 60;
export const MAX_NAME_LENGTH = 40;
export const MAX_LINE_LENGTH = 300;
export const MAX_LEVELS = 12;
export const MAX_LIVES = 99;
export const MAX_SEED = 2 ** 32 - 1;

export const Language = z.enum(['en', 'vi']);
export const Place = z.enum(PLACES);
export const Season = z.enum(SEASONS);
export const Palette = z.enum(PALETTES);
export const Look = z.strictObject({ place: Place, season: Season, palette: Palette });
export const Seed = z.int().min(0).max(MAX_SEED);
export const Difficulty = z.int().min(1).max(5);
export const Lives = z.int().min(1).max(MAX_LIVES).nullable();
export const Title = z.string().min(1).max(MAX_TITLE_LENGTH);
export const Name = z.string().min(1).max(MAX_NAME_LENGTH);
export const Id = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/);
export const Ability = z.enum([
  'double-jump',
  'wall-jump',
  'dash',
  'glide',
  'stomp',
  'sword',
  'shoot',
  'shield',
  'bomb',
]);
export const Goal = z.enum([
  'exit',
  'collect',
  'defeat',
  'boss',
  'rescue',
  'survive',
  'score',
  'earn',
  'defend',
  'clear',
]);

/** A `fixture` is part of the level, such as a spring or a flag, and is left out of summaries. */
export const Role = z.enum([
  'hero',
  'enemy',
  'boss',
  'pickup',
  'hazard',
  'friend',
  'crop',
  'animal',
  'tower',
  'fixture',
]);

/** A role that a maker can speak of. */
export const Part = Role.exclude(['fixture']);

export const Art = z.strictObject({
  id: Id,
  outfit: Id.optional(),
  tint: z.enum(TINTS).optional(),
  variant: z.enum(VARIANTS).optional(),
  hat: z.enum(HATS).optional(),
  build: z.enum(BUILDS).optional(),
  /** The maker's picture, shown in place of the catalogue's. `id` still says what it plays like. */
  own: OwnPicture.optional(),
});

/** Something the maker asked for and did not get. `about` quotes their words; `message` is in their language. */
export const Note = z.strictObject({
  code: z.enum(['stand-in', 'unsupported', 'not-understood', 'limited']),
  about: z.string(),
  message: z.string(),
});

export type Language = z.infer<typeof Language>;
export type Place = z.infer<typeof Place>;
export type Season = z.infer<typeof Season>;
export type Palette = z.infer<typeof Palette>;
export type Look = z.infer<typeof Look>;
export type Ability = z.infer<typeof Ability>;
export type Goal = z.infer<typeof Goal>;
export type Role = z.infer<typeof Role>;
export type Part = z.infer<typeof Part>;
export type Art = z.infer<typeof Art>;
export type Note = z.infer<typeof Note>;
