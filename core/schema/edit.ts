import { z } from 'zod';
import { Wish } from './brief-base.ts';
import { ComponentName } from './components.ts';
import { Tile } from './game.ts';
import { Id, Lives, Palette, Place, Season, Title } from './vocabulary.ts';

const set = { op: z.literal('set') };
const placed = { level: Id, actor: Id };

/** One typed change to a Game. Toggles, words, the inspector and the tuner all make these. */
export const Edit = z.discriminatedUnion('op', [
  z.discriminatedUnion('field', [
    z.strictObject({ ...set, field: z.literal('season'), value: Season }),
    z.strictObject({ ...set, field: z.literal('palette'), value: Palette }),
    z.strictObject({ ...set, field: z.literal('place'), value: Place }),
    z.strictObject({ ...set, field: z.literal('title'), value: Title }),
    z.strictObject({ ...set, field: z.literal('lives'), value: Lives }),
  ]),
  z.strictObject({
    op: z.literal('scale'),
    cast: Id,
    component: ComponentName,
    parameter: z.string().max(40),
    factor: z.number().positive().max(100),
    /** One placed actor, instead of the whole cast member. */
    only: z.strictObject(placed).optional(),
  }),
  z.strictObject({ op: z.literal('swap'), cast: Id, to: Wish.omit({ count: true }) }),
  z.strictObject({ op: z.literal('remove'), cast: Id }),
  z.strictObject({ op: z.literal('take-out'), ...placed }),
  z.strictObject({ op: z.literal('quota'), level: Id, count: z.int().min(0).max(100_000) }),
  z.strictObject({
    op: z.literal('paint'),
    level: Id,
    tile: Tile,
    cells: z
      .array(z.tuple([z.int().min(0), z.int().min(0)]))
      .min(1)
      .max(10_000),
  }),
]);
export type Edit = z.infer<typeof Edit>;

const Value = z.union([z.string(), z.number(), z.null()]);

export const Change = z.strictObject({ what: z.string(), from: Value, to: Value });
export type Change = z.infer<typeof Change>;
