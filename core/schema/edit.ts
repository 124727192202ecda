import { z } from 'zod';
import { Form } from '../kinds/action/brief.ts';
import { Idea } from '../kinds/platformer/brief.ts';
import { Wish } from './brief-base.ts';
import { ROUTES } from './catalogue/routes.ts';
import { Manner } from './catalogue/shooter.ts';
import { Tactic } from './catalogue/topdown.ts';
import { ComponentName } from './components.ts';
import { Tile } from './game.ts';
import { OwnPicture } from './own-picture.ts';
import {
  Ability,
  Difficulty,
  Goal,
  Id,
  Lives,
  MAX_LEVELS,
  MAX_LINE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_TITLE_LENGTH,
  Name,
  Palette,
  Place,
  Role,
  Season,
  Title,
} from './vocabulary.ts';

const set = { op: z.literal('set') };
const placed = { level: Id, actor: Id };
const feet = { x: z.number().min(0).max(100_000), y: z.number().min(0).max(100_000) };
const parameter = {
  cast: Id,
  component: ComponentName,
  parameter: z.string().max(40),
  /** One placed actor, instead of the whole cast member. */
  only: z.strictObject(placed).optional(),
  /** Also those placed actors that have a value of their own. */
  everyOne: z.boolean().optional(),
};

export const Feel = z.enum(['usual', 'snappy', 'floaty', 'heavy']);
export type Feel = z.infer<typeof Feel>;

/** How an enemy gets about: a route or none, a tactic, or a manner of flight. */
export const Way = z.enum([
  ...(Object.keys(ROUTES) as (keyof typeof ROUTES)[]),
  'still',
  ...Tactic.options,
  ...Manner.options,
]);
export type Way = z.infer<typeof Way>;

/** One typed change to a Game. Toggles, words, the inspector and the tuner all make these. */
export const Edit = z.discriminatedUnion('op', [
  z.discriminatedUnion('field', [
    z.strictObject({ ...set, field: z.literal('season'), value: Season }),
    z.strictObject({ ...set, field: z.literal('palette'), value: Palette }),
    z.strictObject({ ...set, field: z.literal('place'), value: Place }),
    z.strictObject({ ...set, field: z.literal('title'), value: Title }),
    z.strictObject({ ...set, field: z.literal('lives'), value: Lives }),
    z.strictObject({ ...set, field: z.literal('assist'), value: z.boolean() }),
    z.strictObject({ ...set, field: z.literal('difficulty'), value: Difficulty }),
    z.strictObject({ ...set, field: z.literal('levels'), value: z.int().min(1).max(MAX_LEVELS) }),
    z.strictObject({ ...set, field: z.literal('goal'), value: Goal }),
    z.strictObject({ ...set, field: z.literal('feel'), value: Feel }),
    z.strictObject({ ...set, field: z.literal('form'), value: Form }),
  ]),
  z.strictObject({ op: z.literal('scale'), ...parameter, factor: z.number().positive().max(100) }),
  z.strictObject({ op: z.literal('assign'), ...parameter, value: z.number() }),
  z.strictObject({ op: z.literal('choose'), ...parameter, value: z.union([z.boolean(), z.string().max(40)]) }),
  z.strictObject({ op: z.literal('single-out'), ...placed, as: Id }),
  z.strictObject({ op: z.literal('fires'), cast: Id, to: Wish.omit({ count: true }).optional() }),
  z.strictObject({ op: z.literal('way'), cast: Id, way: Way }),
  z.strictObject({ op: z.literal('ability'), ability: Ability, has: z.boolean() }),
  z.strictObject({ op: z.literal('add'), role: Role.exclude(['hero', 'fixture']), wish: Wish.optional() }),
  z.strictObject({ op: z.literal('count'), cast: Id, count: z.int().min(0).max(100_000) }),
  z.strictObject({ op: z.literal('shoots'), cast: Id, has: z.boolean() }),
  z.strictObject({ op: z.literal('shot'), to: Wish.omit({ count: true }) }),
  z.strictObject({ op: z.literal('idea'), idea: Idea, has: z.boolean() }),
  z.strictObject({ op: z.literal('lay-out'), level: Id.optional() }),
  z.strictObject({ op: z.literal('swap'), cast: Id, to: Wish.omit({ count: true }) }),
  z.strictObject({ op: z.literal('remove'), cast: Id }),
  z.strictObject({
    op: z.literal('word'),
    what: z.enum(['title', 'story', 'ending', 'author']),
    text: z.string().max(MAX_LINE_LENGTH),
  }),
  z.strictObject({ op: z.literal('rename'), cast: Id, name: z.string().max(MAX_NAME_LENGTH) }),
  z.strictObject({ op: z.literal('name-level'), level: Id, name: z.string().max(MAX_TITLE_LENGTH) }),
  z.strictObject({ op: z.literal('picture'), cast: Id, picture: OwnPicture, name: Name.optional() }),
  z.strictObject({ op: z.literal('move'), ...placed, ...feet }),
  z.strictObject({ op: z.literal('place'), level: Id, cast: Id, ...feet }),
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
export type EditOf<Op extends Edit['op']> = Extract<Edit, { op: Op }>;

const Value = z.union([z.string(), z.number(), z.null()]);

export const Change = z.strictObject({ what: z.string(), from: Value, to: Value });
export type Change = z.infer<typeof Change>;
