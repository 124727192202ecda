import { z } from 'zod';
import { briefBase, Wish, Wishes } from '../../schema/brief-base.ts';
import { Ability, Goal } from '../../schema/vocabulary.ts';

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

export const PlatformerGoal = Goal.exclude(['earn']);
export type PlatformerGoal = z.infer<typeof PlatformerGoal>;

export const PlatformerBrief = z.strictObject({
  kind: z.literal('platformer'),
  ...briefBase,
  enemies: Wishes,
  pickups: Wishes,
  hazards: Wishes,
  /** Who or what waits at the end of the last level. */
  friend: Wish.optional(),
  /** `true` asks for one without naming it, and `false` for none. Unsaid, there is one if there are enemies. */
  boss: z.union([Wish, z.boolean()]).optional(),
  goal: PlatformerGoal.optional(),
  /** The goal is to collect or defeat them all, not just enough. */
  everyOne: z.boolean().optional(),
  feel: z.enum(['snappy', 'floaty', 'heavy']).optional(),
  /** True if asked for, false if refused. The place chooses the rest. */
  ideas: z.partialRecord(Idea, z.boolean()).optional(),
  /** True if asked for, false if refused. */
  abilities: z.partialRecord(Ability, z.boolean()).optional(),
});
export type PlatformerBrief = z.infer<typeof PlatformerBrief>;
