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
