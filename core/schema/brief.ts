import { z } from 'zod';
import { FarmBrief } from '../kinds/farm/brief.ts';
import { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { ShooterBrief } from '../kinds/shooter/brief.ts';
import { SurvivorBrief } from '../kinds/survivor/brief.ts';
import { TopdownBrief } from '../kinds/topdown/brief.ts';

/** What the maker asked for, and nothing else. */
export const Brief = z.discriminatedUnion('kind', [
  PlatformerBrief,
  FarmBrief,
  ShooterBrief,
  TopdownBrief,
  SurvivorBrief,
]);
export type Brief = z.infer<typeof Brief>;
export const KindName = z.enum(Brief.options.map((option) => option.shape.kind.value));
export type KindName = z.infer<typeof KindName>;
