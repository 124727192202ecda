import type { Random } from '../../assets-gen/random.ts';
import type { Sprite } from '../../assets-gen/sprites/types.ts';
import type { Brief } from '../schema/brief.ts';
import type { Components } from '../schema/components.ts';
import type { Change, Edit, EditOf } from '../schema/edit.ts';
import type { CastMember, Game, Level } from '../schema/game.ts';
import type { Language, Note } from '../schema/vocabulary.ts';
import type { Easel } from './easel.ts';

export interface Diagnostic {
  code: string;
  /** Where in the Game, such as `levels.1.actors.enemy-3`. */
  path: string;
  hint: string;
  /** Where in the level, in pixels. */
  at?: { x: number; y: number };
}

export type Problem = Omit<Diagnostic, 'path'>;

export type Design = Pick<
  Game,
  'title' | 'story' | 'ending' | 'look' | 'goal' | 'everyOne' | 'form' | 'lives' | 'cast' | 'levels' | 'rules'
> & {
  notes: Note[];
  /** The paths in `setBy` of what the brief asked for that only this kind has. */
  chosen?: string[];
};

/** The Edits that take more than writing a value, and so are each kind's own work. */
export type Revision =
  | EditOf<'ability' | 'add' | 'swap' | 'remove' | 'count' | 'shoots' | 'shot' | 'idea' | 'lay-out'>
  | Extract<Edit, { field: 'difficulty' | 'levels' | 'goal' | 'feel' | 'form' }>;

/** A Game that is being changed in place, and what its maker is to be told. */
export interface Patch {
  game: Game;
  notes: Note[];
  random: Random;
}

/** What sets one kind of game apart. */
export interface Kind<Own extends Brief = Brief> {
  /** Which painter its land needs. */
  scenery: 'side' | 'farm' | 'overhead' | 'flight' | 'road';
  /** Its own words in the game, beside the shell's and in place of them. */
  texts?: Record<Language, Record<string, string>>;
  /** The pictures that its runtime draws by name, apart from the cast. */
  pictures?: readonly string[];
  /** More pictures, by name, that it makes from the cast, such as a tail. They are already graded. */
  sprites?(game: Game): Record<string, Sprite>;
  /** How its levels are painted by hand. A kind without terrain has none. */
  easel?: Easel;
  design(brief: Own, seed: number, difficulty: number, random: Random): Design;
  /** Finds what stops a level from being finished. */
  check(game: Game, level: Level): Problem[];
  /** Ways to get the hero past a place that `check` or a bot failed at, the best first. */
  mend(game: Game, level: Level, at: { x: number; y: number }): Edit[][];
  /** Ways to make a level's fights easier, where foes are too many to mend one by one. `cause` is a cast member's id. */
  ease?(game: Game, level: Level, cause?: string): Edit[][];
  /** Returns the changes that the Edit named. */
  revise(patch: Patch, edit: Revision): Change[];
  /** Puts right what follows from all the Edits since `before`, such as the goal, quotas and hints. */
  reconcile(patch: Patch, before: Game): void;
  /** Writes the texts anew where they no longer tell of the game. */
  retell(game: Game, before: Game): void;
  /** Mends the places that the Edits since `before` put beyond the hero, and returns how many. */
  repair(patch: Patch, before: Game): number;
  /** The components that this member would have if nobody had changed it. */
  usual(game: Game, member: CastMember): Components;
  /** What this kind's bot knows of a level beforehand, as a player who has learnt the way would. */
  guide(game: Game, level: Level): number[];
}
