import { z } from 'zod';
import { Ability, Name, Palette, Place, Season } from '../../schema/vocabulary.ts';
import { KIND_TWEAKS } from '../../understand/tweak/knobs/lookup.ts';
import type { Scene } from '../../understand/tweak/scene.ts';

/** The changes that need nothing more said. */
const PLAIN = [
  'jump-higher',
  'jump-lower',
  'fire-faster',
  'fire-slower',
  'more-lives',
  'fewer-lives',
  'more-levels',
  'fewer-levels',
  'harder',
  'easier',
  'other-levels',
  'impossible',
  'nothing',
] as const;
/** Those that are made to someone. */
const OF_CAST = ['faster', 'slower', 'tougher', 'weaker', 'bigger', 'smaller', 'more', 'fewer', 'remove'] as const;
export const ROLES = ['hero', 'enemy', 'boss', 'pickup', 'hazard', 'friend', 'tower'] as const;

/** What the kind has numbers for beside its cast, such as its ball. */
export function topicsOf({ kind }: Scene): string[] {
  return Object.keys(KIND_TWEAKS[kind]?.topics ?? {});
}

function answerOf(scene: Scene) {
  const { cast, kind } = scene;
  const roles = ROLES.filter((role) => role !== 'tower' || kind === 'tower-defense');
  const names = [...roles, ...cast.map(({ art }) => art.id)];
  const who = z.enum([...new Set(names)]);
  return z.union([
    z.strictObject({ do: z.enum(PLAIN) }),
    z.strictObject({ do: z.enum(OF_CAST), who: z.enum([...new Set([...names, ...topicsOf(scene)])]) }),
    z.strictObject({ do: z.literal('swap'), who, to: Name }),
    z.strictObject({ do: z.literal('add'), who: z.enum(roles.filter((role) => role !== 'hero')), to: Name }),
    z.strictObject({ do: z.enum(['gain', 'lose']), to: Ability }),
    z.strictObject({ do: z.literal('place'), to: Place }),
    z.strictObject({ do: z.literal('season'), to: Season }),
    z.strictObject({ do: z.literal('palette'), to: Palette }),
  ]);
}

/** What a model takes one phrase to ask for. */
export type Answer = z.infer<ReturnType<typeof answerOf>>;

/** The answers by the number of their phrase, counted from 1. */
export type TweakWire = Record<string, Answer>;

/** Every number is required, so that a grammar lets no phrase be skipped. */
export function tweakWireOf(scene: Scene, phrases: number): z.ZodType<TweakWire> {
  const answer = answerOf(scene);
  return z.strictObject(Object.fromEntries(Array.from({ length: phrases }, (_, index) => [index + 1, answer])));
}
