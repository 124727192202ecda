import { z } from 'zod';
import { Brief } from '../schema/brief.ts';
import type { Game } from '../schema/game.ts';
import { MAX_SENTENCE_LENGTH } from '../schema/vocabulary.ts';

export const CARTRIDGE_FORMAT = 1;

/** The chunk holds this as gzipped JSON. The Game has a format of its own, which `readGame` checks. */
export const Stored = z.object({
  format: z.literal(CARTRIDGE_FORMAT),
  sentence: z.string().max(MAX_SENTENCE_LENGTH),
  readBy: z.enum(['phrasebook', 'model']),
  brief: Brief,
  game: z.unknown(),
});

export type Cartridge = Omit<z.infer<typeof Stored>, 'format' | 'game'> & { game: Game };
