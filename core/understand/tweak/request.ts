import { z } from 'zod';
import { Form } from '../../kinds/action/brief.ts';
import { Idea } from '../../kinds/platformer/brief.ts';
import { KindName } from '../../schema/brief.ts';
import { Wish } from '../../schema/brief-base.ts';
import { Feel } from '../../schema/edit.ts';
import { Ability, Art, Goal, Id, Name, Palette, Part, Place, Season, Title } from '../../schema/vocabulary.ts';
import { Aspect, Having, Sort } from './knobs/table.ts';

/** Members of the cast, as a maker points at them. With neither role nor picture, everyone who moves. */
export const Who = z.strictObject({
  role: Part.optional(),
  picture: Id.optional(),
  /** Tells apart those who share a picture. */
  name: Name.optional(),
  having: Having.optional(),
  /** The id of a part of the level that words can name, such as a basket. */
  fixture: Id.optional(),
  /** Pictures to leave as they are. */
  except: z.array(Id).optional(),
  /** The very members, for a maker who pointed at one. With `only`, that placed actor alone. */
  ids: z.array(Id).optional(),
  only: z.strictObject({ level: Id, actor: Id }).optional(),
});
export type Who = z.infer<typeof Who>;

/** `steps` is for words without a number: 1 is "more", -0.5 "a bit less" and 2 "much more". */
export const Amount = z.strictObject({ how: z.enum(['steps', 'times', 'plus', 'exactly']), value: z.number() });
export type Amount = z.infer<typeof Amount>;

export const Measure = z.enum(['jump', 'speed', 'health', 'count', 'lives', 'levels', 'difficulty']);
export type Measure = z.infer<typeof Measure>;

/** A farm's length of day, chance of rain and money goal, and the length of a survivor's run. */
export const Setting = z.enum(['day', 'rain', 'goal', 'run']);
export type Setting = z.infer<typeof Setting>;

export const Gait = z.enum(['walk', 'hop', 'fly', 'swoop', 'swim', 'rush', 'chase', 'dig', 'still']);
export type Gait = z.infer<typeof Gait>;

/** The maker's words for this request, which a note quotes. */
const said = { words: z.string() };
const wanted = { ...said, wanted: z.boolean() };

/** One thing that a maker asks of a game. It needs no cast ids, so a phrasebook or a model can fill it. */
export const Request = z.discriminatedUnion('ask', [
  z.strictObject({ ask: z.literal('number'), ...said, of: Measure, who: Who.optional(), amount: Amount }),
  z.strictObject({ ask: z.literal('place'), ...wanted, value: Place }),
  z.strictObject({ ask: z.literal('season'), ...wanted, value: Season }),
  z.strictObject({ ask: z.literal('palette'), ...wanted, value: Palette }),
  z.strictObject({ ask: z.literal('ability'), ...wanted, value: Ability }),
  z.strictObject({ ask: z.literal('idea'), ...wanted, value: Idea }),
  z.strictObject({ ask: z.literal('goal'), ...wanted, value: Goal }),
  z.strictObject({ ask: z.literal('feel'), ...wanted, value: Feel }),
  z.strictObject({ ask: z.literal('form'), ...wanted, value: Form }),
  z.strictObject({ ask: z.enum(['assist', 'endless-lives']), ...wanted }),
  /** Any other than the one that the game has. */
  z.strictObject({ ask: z.literal('other'), ...said, of: z.enum(['place', 'season', 'palette']) }),
  z.strictObject({ ask: z.literal('title'), ...said, text: Title }),
  z.strictObject({ ask: z.literal('rename'), ...said, who: Who, text: Name }),
  /** Without `to`, for anything else. A hero who stays the same creature keeps their name, unless it `wasMisread`. */
  z.strictObject({
    ask: z.literal('swap'),
    ...said,
    who: Who,
    to: Wish.omit({ count: true }).optional(),
    wasMisread: z.boolean().optional(),
  }),
  z.strictObject({ ask: z.literal('dress'), ...wanted, who: Who, art: Art.omit({ id: true, own: true }) }),
  z.strictObject({ ask: z.literal('add'), ...said, role: Part.exclude(['hero']), wish: Wish.optional() }),
  z.strictObject({ ask: z.literal('remove'), ...said, who: Who }),
  z.strictObject({ ask: z.literal('shoots'), ...wanted, who: Who, to: Wish.omit({ count: true }).optional() }),
  z.strictObject({ ask: z.literal('gait'), ...wanted, who: Who, value: Gait }),
  /** How much a touch hurts, or what something scores or sells for. */
  z.strictObject({ ask: z.literal('dial'), ...said, of: z.enum(['harm', 'worth']), who: Who, amount: Amount }),
  z.strictObject({ ask: z.literal('word'), ...said, what: z.enum(['story', 'ending', 'author']), text: z.string() }),
  z.strictObject({ ask: z.literal('level-name'), ...said, level: z.int(), text: z.string() }),
  z.strictObject({ ask: z.literal('shot'), ...said, to: Wish.omit({ count: true }) }),
  /** A number of someone's attack, where `speed` is that of their shots. With neither role nor picture, all foes. */
  z.strictObject({
    ask: z.literal('attack'),
    ...said,
    of: z.enum(['rate', 'speed', 'damage', 'range', 'stock']),
    who: Who,
    by: Ability.optional(),
    amount: Amount,
  }),
  /** Other terrain for one level, counted from 1, or for all. */
  z.strictObject({ ask: z.literal('lay-out'), ...said, level: z.int().optional() }),
  z.strictObject({ ask: z.literal('setting'), ...said, of: Setting, amount: Amount }),
  /** One of the kind's own numbers, by what it is said of: a topic of the kind's table, someone, or else the game. */
  z.strictObject({
    ask: z.literal('knob'),
    ...said,
    topic: Id.optional(),
    who: Who.optional(),
    of: Aspect,
    amount: Amount,
  }),
  z.strictObject({ ask: z.literal('sort'), ...wanted, who: Who, sort: Sort }),
  z.strictObject({ ask: z.literal('kind'), ...said, value: KindName }),
  /** One that this game cannot become. */
  z.strictObject({ ask: z.literal('other-kind'), ...said }),
  z.strictObject({ ask: z.literal('undo'), ...said }),
  /** Every game of the kind has it. */
  z.strictObject({ ask: z.literal('given'), ...said }),
  /** Nothing above can do it. */
  z.strictObject({ ask: z.literal('unsupported'), ...said }),
]);
export type Request = z.infer<typeof Request>;
export type RequestOf<Ask extends Request['ask']> = Request & { ask: Ask };
