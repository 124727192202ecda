import { PlayseedError } from '../errors.ts';
import { verdictKey } from '../godot/playtest.ts';
import type { Change, Edit } from '../schema/edit.ts';
import type { Game } from '../schema/game.ts';
import type { Verdict } from '../schema/verdict.ts';
import { type Balance, balance } from '../tune/balance.ts';
import type { Draft } from '../tune/draft.ts';
import { repair } from '../tune/repair.ts';
import type { Studio, Summary } from './studio.ts';

/** Changes that the expert has won with, and that are not made yet. */
export interface Proposal {
  id: string;
  /** The `verdictKey` of the game that they are for. */
  key: string;
  aim: 'repair' | 'easier' | 'harder';
  edits: Edit[];
  changes: Change[];
}

/** Repairs and balances saved games. Finding a change and making it are apart, so that a player can be asked first. */
export class Tuner {
  readonly #studio: Studio;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** For a game that the expert has just failed. Undefined if the budget ran out. */
  repair(id: string, failure: Verdict, signal?: AbortSignal): Promise<Proposal | undefined> {
    return this.#studio.library.ledger.record('tuning', { gameId: id, signal }, async (run) => {
      const game = this.#studio.game(id);
      const repaired = await run.stage('repair', () => repair(game, { verdict: failure, signal }));
      if (!repaired.verdict?.won) run.error = 'not-repaired';
      return this.#propose(id, game, 'repair', repaired);
    });
  }

  /** For a game that the expert wins. */
  balance(id: string, signal?: AbortSignal): Promise<{ novice: Balance | null; proposal?: Proposal }> {
    return this.#studio.library.ledger.record('tuning', { gameId: id, signal }, async (run) => {
      const game = this.#studio.game(id);
      const { novice, ...balanced } = await run.stage('balance', () => balance(game, { signal }));
      const aim = novice && novice.before < novice.band.least ? 'harder' : 'easier';
      return { novice, proposal: this.#propose(id, game, aim, balanced) };
    });
  }

  /** Makes a new version. A season or palette chosen meanwhile is kept. */
  async accept({ id, key, edits, changes }: Proposal): Promise<Summary> {
    if (verdictKey(this.#studio.game(id)) !== key) {
      throw new PlayseedError('bad-input', 'The game has changed since the bots played it, so it was left as it is.');
    }
    return this.#studio.edit(id, edits, { by: 'tuner', changes });
  }

  #propose(id: string, from: Game, aim: Proposal['aim'], tuned: Draft & { verdict?: Verdict }): Proposal | undefined {
    const { game, edits, changes, verdict } = tuned;
    if (!verdict?.won || changes.length === 0) return undefined;
    this.#studio.library.keepVerdict(verdictKey(game), verdict);
    return { id, key: verdictKey(from), aim, edits, changes };
  }
}
