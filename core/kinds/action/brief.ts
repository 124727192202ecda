import { z } from 'zod';
import { briefBase, Wish, Wishes } from '../../schema/brief-base.ts';
import { Ability, Goal } from '../../schema/vocabulary.ts';

export const ActionGoal = Goal.exclude(['earn', 'defend', 'clear']);
export type ActionGoal = z.infer<typeof ActionGoal>;

/** What a game of heroes and enemies can be asked. */
export const castBrief = {
  ...briefBase,
  enemies: Wishes,
  pickups: Wishes,
  hazards: Wishes,
  /** Who or what waits at the end of the last level. */
  friend: Wish.optional(),
  /** `true` asks for one without naming it, and `false` for none. Unsaid, there is one if there are enemies. */
  boss: z.union([Wish, z.boolean()]).optional(),
  goal: ActionGoal.optional(),
  /** The goal is to collect or defeat them all, not just enough. */
  everyOne: z.boolean().optional(),
};

/** True if asked for, false if refused. */
export const Abilities = z.partialRecord(Ability, z.boolean());

export const actionBrief = {
  ...castBrief,
  /** What the hero fires. */
  shot: Wish.optional(),
  abilities: Abilities.optional(),
};

/** The ways in which one kind of game can be laid out. */
export const Form = z.enum(['sideways', 'upward', 'rooms', 'arena', 'run', 'flap', 'bricks', 'pong']);
export type Form = z.infer<typeof Form>;

/** All that any kind with an `ActionStyle` can be asked. */
export interface ActionBrief extends Omit<z.infer<z.ZodObject<typeof actionBrief>>, 'goal'> {
  kind: string;
  goal?: Exclude<Goal, 'earn'>;
  form?: Form;
  seconds?: number;
  towers?: Wish[];
  waves?: number;
  laps?: number;
  holder?: Wish;
  foodMoves?: boolean;
}
