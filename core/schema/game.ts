import { z } from 'zod';
import { USES } from '../../assets-gen/sprites/types.ts';
import { PlayseedError } from '../errors.ts';
import { Form } from '../kinds/action/brief.ts';
import { KindName } from './brief.ts';
import { Components } from './components.ts';
import {
  Art,
  Difficulty,
  Goal,
  Id,
  Language,
  Lives,
  Look,
  MAX_LEVELS,
  MAX_LINE_LENGTH,
  Name,
  Role,
  Seed,
  Title,
} from './vocabulary.ts';

export const GAME_FORMAT = 1;

/** A `secret` looks like solid ground until it is walked into. Seen from above, `empty` is grass and `ledge` is planks. */
export const Tile = z.enum({
  empty: '.',
  solid: '#',
  ledge: '=',
  ladder: 'H',
  water: '~',
  updraft: '^',
  ice: '*',
  beltLeft: '<',
  beltRight: '>',
  secret: '%',
  path: ':',
  plot: ',',
  animalPlace: '"',
  floor: '_',
  fence: '+',
  unbuiltFence: 'x',
});
export type Tile = z.infer<typeof Tile>;
export const SOLID_TILES = '#*<>';

const Pixels = z.number().min(-10_000).max(100_000);
const Box = z.strictObject({ width: z.int().min(1).max(10_000), height: z.int().min(1).max(10_000) });
const Light = z.enum(['day', 'dawn', 'dusk', 'night']);
const Line = z.string().max(MAX_LINE_LENGTH);

export const CastMember = z.strictObject({
  id: Id,
  role: Role,
  name: Name,
  art: Art,
  use: z.enum(USES),
  /** Stored, not traced anew, so that better art never changes how a saved game plays. */
  box: Box,
  components: Components,
});

/** A cast member placed in a level, by its feet. Its own box and components replace the member's. */
export const Actor = z.strictObject({
  id: Id,
  cast: Id,
  x: Pixels,
  y: Pixels,
  box: Box.optional(),
  components: Components.optional(),
});

/** Shows how to do something, in the words of the player's device, where it is first needed. */
export const Hint = z.strictObject({
  /** The name of one of the shell's texts, or the kind's. */
  teach: Id,
  x: Pixels,
  y: Pixels,
});

export const Level = z.strictObject({
  id: Id,
  name: Line,
  /** What the level is built around, such as `springs`. */
  idea: Id,
  /** The light at its start and at its end. */
  light: z.tuple([Light, Light]),
  /** Rows from the top, a `Tile` a cell. */
  tiles: z
    .array(
      z
        .string()
        .max(4000)
        .regex(/^[.#=H~^*<>%:,"_+x]+$/),
    )
    .min(1)
    .max(400),
  actors: z.array(Actor).max(5000),
  hints: z.array(Hint).max(20),
});

export const Rule = z.strictObject({
  when: z.enum(['exit-reached', 'hero-fell', 'hero-defeated', 'collected', 'goal-reached']),
  /** Acts each time that this many have happened in the level. */
  every: z.int().min(1).max(1000).default(1),
  action: z.enum(['win-level', 'lose-heart', 'lose-life', 'gain-heart']),
});

/** All that the runtime needs to know about one game. Pure data. */
export const Game = z.strictObject({
  format: z.literal(GAME_FORMAT),
  kind: KindName,
  seed: Seed,
  language: Language,
  title: Title,
  story: Line,
  ending: Line,
  author: Name.optional(),
  look: Look,
  goal: Goal,
  /** The goal is to collect or defeat them all, not just enough. */
  everyOne: z.boolean().optional(),
  form: Form.optional(),
  difficulty: Difficulty,
  lives: Lives,
  /** Whether assist, in which the player cannot lose, starts switched on. */
  assist: z.boolean(),
  cast: z.array(CastMember).min(1).max(100),
  levels: z.array(Level).min(1).max(MAX_LEVELS),
  rules: z.array(Rule).max(50),
  /** Who chose each value, by path, such as `season` or `cast.hero.jump.heightTiles`. The rest are defaults. */
  setBy: z.record(z.string(), z.enum(['maker', 'tuner'])),
});

export type CastMember = z.infer<typeof CastMember>;
export type Actor = z.infer<typeof Actor>;
export type Hint = z.infer<typeof Hint>;
export type Level = z.infer<typeof Level>;
export type Rule = z.infer<typeof Rule>;
export type Game = z.infer<typeof Game>;

/** Checks a stored Game. Migrations from older formats belong here. */
export function readGame(json: unknown): Game {
  const stored = z.object({ format: z.int() }).safeParse(json);
  if (stored.success && stored.data.format > GAME_FORMAT) {
    throw new PlayseedError('newer-format', 'This game was made with a newer Playseed. Update Playseed to open it.');
  }
  const game = Game.safeParse(json, { reportInput: true });
  if (!game.success)
    throw new PlayseedError('invalid-game', `This game is damaged.\n${z.prettifyError(game.error)}`, {
      cause: game.error,
    });
  return game.data;
}
