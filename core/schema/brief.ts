import { z } from 'zod';
import { FarmBrief } from '../kinds/farm/brief.ts';
import { PlatformerBrief } from '../kinds/platformer/brief.ts';

/** What the maker asked for, and nothing else. */
export const Brief = z.discriminatedUnion('kind', [PlatformerBrief, FarmBrief]);
export type Brief = z.infer<typeof Brief>;
export const KindName = z.enum(Brief.options.map((option) => option.shape.kind.value));
export type KindName = z.infer<typeof KindName>;
