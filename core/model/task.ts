import { type ErrorCode, PlayseedError } from '../errors.ts';
import { reasonOf } from './attempt.ts';
import type { Choice } from './choice.ts';
import { type Progress, uncounted, type Watch } from './progress.ts';

const REPORT_EVERY_MS = 250;

export type Source = Exclude<Choice['source'], 'none'>;

/** A model that is being got, or the last one that could not be. */
export interface Task {
  source: Source;
  progress: Progress;
  error: { code: ErrorCode; message: string } | null;
}

/** One task at a time: a new one stops the one before. */
export class Tasks {
  #latest: Task | null = null;
  #stopper = new AbortController();
  #ended: Promise<unknown> = Promise.resolve();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get latest(): Task | null {
    return this.#latest && { ...this.#latest };
  }

  run(source: Source, work: (watch: Watch) => Promise<void>): Promise<void> {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const task: Task = { source, progress: uncounted('checking'), error: null };
    let reportedAt = 0;
    const report = (progress: Progress): void => {
      const isNews = progress.stage !== task.progress.stage || Date.now() - reportedAt >= REPORT_EVERY_MS;
      task.progress = progress;
      if (!isNews) return;
      reportedAt = Date.now();
      this.#onChange();
    };
    this.#latest = task;
    this.#onChange();

    const result = this.#ended
      .then(() => work({ signal, report }))
      .catch((cause: unknown) => {
        if (signal.aborted) throw new PlayseedError('cancelled', 'Getting the model was stopped.');
        const error =
          cause instanceof PlayseedError
            ? cause
            : new PlayseedError('model-failed', `The model could not be set up: ${reasonOf(cause)}`, { cause });
        task.error = { code: error.code, message: error.message };
        throw error;
      })
      .finally(() => {
        if (this.#latest === task && !task.error) this.#latest = null;
        this.#onChange();
      });
    this.#ended = result.catch(() => {});
    return result;
  }

  /** Also forgets a failure. */
  async stop(): Promise<void> {
    this.#stopper.abort();
    if (this.#latest?.error) this.#latest = null;
    await this.#ended;
  }
}
