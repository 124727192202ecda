import { z } from 'zod';

export const BotName = z.enum(['idle', 'masher', 'novice', 'average', 'expert']);
export type BotName = z.infer<typeof BotName>;

export const Run = z.object({
  bot: BotName,
  won: z.boolean(),
  /** Game time. */
  seconds: z.number(),
  deaths: z.int(),
  /** `cause` is `fall` or the id of a cast member; `level` counts from 0. */
  deathPlaces: z.array(z.object({ cause: z.string(), level: z.int(), x: z.number(), y: z.number() })),
  /** `stuck` is a bot that got no further for a long while; `error` is a fault in the engine or a script. */
  ending: z.enum(['won', 'lost', 'stuck', 'error']),
  /** Where the hero was when the run ended. */
  endPlace: z.object({ level: z.int(), x: z.number(), y: z.number() }).optional(),
  errors: z.array(z.string()),
});
export type Run = z.infer<typeof Run>;

/** What bots did in the real engine. It is won only if every run was. */
export const Verdict = z.object({ won: z.boolean(), runs: z.array(Run) });
export type Verdict = z.infer<typeof Verdict>;

export const Skill = BotName.extract(['novice', 'average', 'expert']);
export type Skill = z.infer<typeof Skill>;

/** Where and when a bot was hurt or went down. `cause` is `fall` or the id of a cast member. */
export const Mishap = z.object({ cause: z.string(), x: z.number(), y: z.number(), seconds: z.number() });
export type Mishap = z.infer<typeof Mishap>;

/** One bot's try at one level, from its start with all lives. The same seed plays the same way again. */
export const Go = z.object({
  bot: Skill,
  level: z.int(),
  seed: z.int(),
  ending: Run.shape.ending.exclude(['error']),
  seconds: z.number(),
  deaths: z.array(Mishap),
  hurts: z.array(Mishap),
  endPlace: z.object({ x: z.number(), y: z.number() }),
  /** Stretches of the way that it went, each as x, y, x, y and so on. Only seed 0 has any. */
  trail: z.array(z.array(z.number())),
});
export type Go = z.infer<typeof Go>;
export type PlannedGo = Pick<Go, 'bot' | 'level' | 'seed'>;
