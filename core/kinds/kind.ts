import type { Random } from '../../assets-gen/random.ts';
import type { Edit } from '../schema/edit.ts';
import type { Game, Level } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import type { CompleteBrief } from '../theme/complete.ts';

export interface Diagnostic {
  code: string;
  /** Where in the Game, such as `levels.1.actors.enemy-3`. */
  path: string;
  hint: string;
  /** Where in the level, in pixels. */
  at?: { x: number; y: number };
}

export type Problem = Omit<Diagnostic, 'path'>;

export type Design = Pick<Game, 'goal' | 'cast' | 'levels' | 'rules'> & { notes: Note[] };

/** What sets one kind of game apart. Shared code calls these and never asks which kind it has. */
export interface Kind {
  design(brief: CompleteBrief, difficulty: number, random: Random): Design;
  /** Finds what stops a level from being finished. */
  check(game: Game, level: Level): Problem[];
  /** Ways to get the hero past a place that `check` or a bot failed at, the best first. */
  mend(game: Game, level: Level, at: { x: number; y: number }): Edit[][];
  /** What this kind's bot knows of a level beforehand, as a player who has learnt the way would. */
  guide(game: Game, level: Level): number[];
}
