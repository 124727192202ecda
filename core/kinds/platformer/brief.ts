import { z } from 'zod';
import { Abilities, castBrief } from '../action/brief.ts';

/** What a level can be built around. */
export const Idea = z.enum([
  'leaps',
  'heights',
  'springs',
  'lifts',
  'crumbles',
  'ladders',
  'water',
  'wind',
  'ice',
  'conveyors',
  'keys',
  'switches',
  'flood',
  'chase',
  'darkness',
]);
export type Idea = z.infer<typeof Idea>;

export const PlatformerBrief = z.strictObject({
  kind: z.literal('platformer'),
  ...castBrief,
  feel: z.enum(['snappy', 'floaty', 'heavy']).optional(),
  /** True if asked for, false if refused. The place chooses the rest. */
  ideas: z.partialRecord(Idea, z.boolean()).optional(),
  abilities: Abilities.optional(),
});
export type PlatformerBrief = z.infer<typeof PlatformerBrief>;
