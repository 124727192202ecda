import { AsyncLocalStorage } from 'node:async_hooks';
import { PlayseedError } from '../errors.ts';
import type { Store } from '../library/store.ts';
import type { Usage } from '../reread/reread.ts';
import { BUDGETS, type Budget, type Run, type RunKind, type Stage, tokensOf } from './run.ts';
import { Running } from './running.ts';

export const KEPT_RUNS = 5000;

export interface ModelRun extends Usage {
  at: string;
  subject: 'sentence' | 'tweak';
}

interface RunRow extends Pick<Run, 'kind' | 'detail' | 'outcome' | 'error' | 'milliseconds'> {
  started_at: number;
  game_id: string | null;
  stages: string;
  budget: string;
  misses: string;
}

/** What each run cost and came to. */
export class Ledger {
  readonly budgets: Record<RunKind, Budget> = { ...BUDGETS };
  readonly #store: Store;
  readonly #context = new AsyncLocalStorage<Running>();
  #unfinished = 0;
  #lastEnded = performance.now();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The run that the caller is a part of. */
  get current(): Running | undefined {
    const run = this.#context.getStore();
    return run?.hasEnded ? undefined : run;
  }

  /** Milliseconds since anything ran in this program. */
  quietFor(): number {
    return this.#unfinished > 0 ? 0 : performance.now() - this.#lastEnded;
  }

  /** Does `work` as a run, or as more of the same run if it is inside one of its kind. */
  async record<Value>(
    kind: RunKind,
    about: Partial<Pick<Run, 'gameId' | 'detail'>> & { signal?: AbortSignal },
    work: (run: Running) => Promise<Value>,
  ): Promise<Value> {
    if (this.current?.kind === kind) return work(this.current);
    const run = new Running(kind, this.budgets[kind]);
    run.gameId = about.gameId ?? null;
    run.detail = about.detail ?? null;
    this.#unfinished++;
    try {
      return await this.#context.run(run, work, run);
    } catch (error) {
      const code = error instanceof PlayseedError ? error.code : 'internal';
      run.error = about.signal?.aborted ? 'cancelled' : code;
      throw error;
    } finally {
      this.#unfinished--;
      this.#lastEnded = performance.now();
      this.#keep(run);
    }
  }

  /** Times `work` as a stage of the current run, if there is one. */
  stage<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    return this.current?.stage(name, work) ?? work();
  }

  /** A model's own account of a reading. Outside a run, it becomes one. */
  noteReading(subject: ModelRun['subject'], usage: Usage): void {
    const run = this.current ?? new Running('reading', this.budgets.reading);
    run.reading = { subject, usage };
    if (this.current) return;
    const { model, promptTokens, replyTokens, milliseconds } = usage;
    run.detail = model;
    run.stages.push({ name: 'model', milliseconds: milliseconds.model, promptTokens, replyTokens });
    this.#keep(run, milliseconds.model);
  }

  /** The latest first. */
  runs(): Run[] {
    return this.#store.all<RunRow>('SELECT * FROM runs ORDER BY id DESC').map((row) => {
      const { kind, detail, outcome, error, milliseconds } = row;
      const [stages, budget]: [Stage[], Budget] = [JSON.parse(row.stages), JSON.parse(row.budget)];
      const spent = { milliseconds, tokens: tokensOf(stages) };
      return {
        at: new Date(row.started_at).toISOString(),
        kind,
        detail,
        gameId: row.game_id,
        outcome,
        error,
        ...spent,
        stages,
        budget,
        over: (['milliseconds', 'tokens'] as const).filter((part) => spent[part] > budget[part]),
        misses: JSON.parse(row.misses),
      };
    });
  }

  /** The latest first. */
  readings(limit: number): ModelRun[] {
    const sql = 'SELECT started_at, subject, usage FROM runs WHERE usage IS NOT NULL ORDER BY id DESC LIMIT ?';
    return this.#store
      .all<{ started_at: number; subject: ModelRun['subject']; usage: string }>(sql, limit)
      .map(({ started_at, subject, usage }) => ({
        at: new Date(started_at).toISOString(),
        subject,
        ...JSON.parse(usage),
      }));
  }

  #keep(run: Running, milliseconds = run.milliseconds): void {
    run.end();
    const rest = run.stages.reduce((left, stage) => left - stage.milliseconds, milliseconds);
    const outcome = run.error === null ? 'done' : run.error === 'cancelled' ? 'cancelled' : 'failed';
    try {
      this.#store.transaction(() => {
        const [gameId = null] = this.#store.column<string>('SELECT id FROM games WHERE id = ?', run.gameId);
        // Readings from before the ledger have ids below 1, and are kept for good.
        const [id = 1] = this.#store.column<number>('SELECT max(coalesce(max(id), 0), 0) + 1 FROM runs');
        this.#store.insert('runs', {
          id,
          started_at: run.startedAt,
          kind: run.kind,
          detail: run.detail,
          game_id: gameId,
          outcome,
          error: outcome === 'failed' ? run.error : null,
          milliseconds,
          stages: JSON.stringify(rest > 0 ? [...run.stages, { name: 'other', milliseconds: rest }] : run.stages),
          budget: JSON.stringify(run.budget),
          misses: JSON.stringify(gameId ? run.misses : []),
          subject: run.reading?.subject ?? null,
          usage: run.reading ? JSON.stringify(run.reading.usage) : null,
        });
        this.#store.run('DELETE FROM runs WHERE id BETWEEN 1 AND ?', id - KEPT_RUNS);
      });
    } catch {
      // A game that was made is not lost for want of a line in the ledger.
    }
  }
}
