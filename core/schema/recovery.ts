import { z } from 'zod';

/** What was done about a damaged library. */
export const Recovery = z.object({
  /** When the automatic backup that took its place was made. */
  backupAt: z.iso.datetime(),
  /** Where the damaged file is kept. */
  keptAt: z.string(),
  /** How many games had work since the backup that could still be read, and was added. */
  rescued: z.int(),
});
export type Recovery = z.infer<typeof Recovery>;
