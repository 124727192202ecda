import { TOKEN_BUDGET } from '../reread/budget.ts';
import type { Note } from '../schema/vocabulary.ts';

export type RunKind = 'make' | 'tweak' | 'reading' | 'playtest' | 'tuning' | 'export';

export interface Budget {
  milliseconds: number;
  /** The prompts and the replies together. */
  tokens: number;
}

/** A model is stopped at these. Other work is left to finish, since half a game is of no use, and is reported as over. */
export const BUDGETS: Record<RunKind, Budget> = {
  make: { milliseconds: 2000, tokens: 0 },
  // Shorter than a reading, since the maker has nothing new to play meanwhile.
  tweak: { milliseconds: 30_000, tokens: TOKEN_BUDGET },
  // Long enough for a slow laptop to load the model first.
  reading: { milliseconds: 120_000, tokens: TOKEN_BUDGET },
  playtest: { milliseconds: 60_000, tokens: 0 },
  tuning: { milliseconds: 300_000, tokens: 0 },
  export: { milliseconds: 60_000, tokens: 0 },
};

export interface Stage {
  name: string;
  milliseconds: number;
  promptTokens?: number;
  replyTokens?: number;
}

/** A few of the maker's words that came to nothing, or to a stand-in. */
export type Miss = Pick<Note, 'code' | 'about'>;

export interface Run {
  at: string;
  kind: RunKind;
  /** The bot, the form of an export or the name of the model. */
  detail: string | null;
  /** Null if no game came of it, or the game is deleted. */
  gameId: string | null;
  outcome: 'done' | 'failed' | 'cancelled';
  /** An error's code, or what went wrong without one, such as `model-slow`. */
  error: string | null;
  milliseconds: number;
  tokens: number;
  stages: Stage[];
  budget: Budget;
  /** The parts of the budget that it went over. */
  over: (keyof Budget)[];
  misses: Miss[];
}

export function tokensOf(stages: readonly Stage[]): number {
  return stages.reduce((sum, { promptTokens = 0, replyTokens = 0 }) => sum + promptTokens + replyTokens, 0);
}
