import { z } from 'zod';
import { component, whole } from './define.ts';

/** A power that lasts a while. Its picture is `perk-<name>`. */
export const Perk = z.enum(['shield', 'magnet', 'slow', 'wide', 'double', 'fire']);
export type Perk = z.infer<typeof Perk>;

export const ARCADE = {
  perks: component('Can hold power-ups, each for a while', {
    lastTicks: whole(480, 60, 3600, 'How long a power-up lasts'),
  }),
  perkToken: component('Gives the hero a power-up, or a heart back, when it is caught', {
    perk: z
      .enum([...Perk.options, 'heart'])
      .default('shield')
      .describe('What it gives'),
  }),
} as const;
