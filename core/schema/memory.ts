import { z } from 'zod';
import { KindName } from './brief.ts';
import { Art, Difficulty, Id, Lives, MAX_LEVELS, Name, Palette, Part, Place, Season } from './vocabulary.ts';

const taste = { type: z.literal('taste') };
const correction = { type: z.literal('correction'), word: z.string().min(1).max(80) };

export const Character = z.strictObject({
  type: z.literal('character'),
  name: Name,
  art: Art,
  /** Only named in passing, in one game. Such a character never replaces one that the maker told of. */
  passing: z.boolean().optional(),
});

/** `name` is the `relation` of `of`, or of the maker if that is null. A relation is a word for kin, or a picture's id. */
export const Link = z.strictObject({ type: z.literal('link'), of: Name.nullable(), relation: Id, name: Name });

export const Taste = z.discriminatedUnion('field', [
  z.strictObject({ ...taste, field: z.literal('difficulty'), value: Difficulty }),
  z.strictObject({ ...taste, field: z.literal('kind'), value: KindName }),
  z.strictObject({ ...taste, field: z.literal('place'), value: Place }),
  z.strictObject({ ...taste, field: z.literal('palette'), value: Palette }),
  z.strictObject({ ...taste, field: z.literal('season'), value: Season }),
  z.strictObject({ ...taste, field: z.literal('lives'), value: Lives }),
  z.strictObject({ ...taste, field: z.literal('levels'), value: z.int().min(1).max(MAX_LEVELS) }),
  /** A picture's id, a place, a season, or `enemies`, `hazards` or `boss`. */
  z.strictObject({ ...taste, field: z.literal('without'), value: Id }),
]);

export const Correction = z.discriminatedUnion('field', [
  z.strictObject({ ...correction, field: z.literal('picture'), value: Art }),
  z.strictObject({ ...correction, field: z.literal('role'), value: Part }),
  z.strictObject({ ...correction, field: z.literal('kind'), value: KindName }),
]);

/** What a fact says. */
export const Belief = z.discriminatedUnion('type', [Character, Link, Taste, Correction]);

export type Character = z.infer<typeof Character>;
export type Link = z.infer<typeof Link>;
export type Taste = z.infer<typeof Taste>;
export type Correction = z.infer<typeof Correction>;
export type Belief = z.infer<typeof Belief>;

/** A correction is `new` until it is consolidated, and then an `example` for the model until three games confirm it. */
export type Standing = 'new' | 'example' | 'phrasebook' | 'rolled-back';

/** Who is looking. Anything but the maker, on this computer, sees only what is marked shareable. */
export type Audience = 'maker' | 'outside';

export interface Fact {
  /** Never reused. */
  id: number;
  belief: Belief;
  /** The words that it came from; empty for a drawing or a choice in the gallery. */
  words: string;
  /** Null if it was told outside any game, or that game is deleted. */
  gameId: string | null;
  since: string;
  /** When a newer fact closed it. */
  until: string | null;
  shareable: boolean;
  /** Null unless it is a correction. */
  standing: Standing | null;
}

/** A fact in a line, as a summary gives it. */
export interface Recalled {
  id: number;
  type: Belief['type'];
  text: string;
}

export interface GameMention {
  id: string;
  version: number;
  title: string;
}

/** A fact as the maker is shown it. */
export interface Listed extends Fact, Recalled {
  /** The games that taught it: for a correction, each that confirms it. */
  origins: GameMention[];
  uses: GameMention[];
}
