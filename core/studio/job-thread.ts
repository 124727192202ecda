import { Worker } from 'node:worker_threads';
import { type ErrorCode, PlayseedError } from '../errors.ts';
import type { JobArguments, JobName, JobResult } from './jobs.ts';

export interface ThreadOptions {
  /** Make games at once and throw them away, so that the maker's first one runs on warm code. */
  warmUp: boolean;
  /** With this, the thread starts at its first job, and ends once it has had none for so long. */
  restAfterMs?: number;
}

export interface JobRequest {
  id: number;
  name: JobName;
  args: JobArguments<JobName>;
}

/** An error's class and code do not survive the trip between threads, so they are sent as data. */
export type JobReply = { id: number; result: unknown } | { id: number; error: { code: ErrorCode; message: string } };

/** One worker thread. If it dies, the jobs it held fail and the next job starts another. */
export class JobThread {
  readonly #path: string;
  readonly #options: ThreadOptions;
  readonly #waiting = new Map<number, (reply: JobReply) => void>();
  #worker: Worker | undefined;
  #resting: NodeJS.Timeout | undefined;
  #lastId = 0;
  #closed = false;

  constructor(path: string, options: ThreadOptions) {
    this.#path = path;
    this.#options = options;
    if (options.restAfterMs === undefined) this.#worker = this.#start();
  }

  async run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    if (this.#closed) throw closing();
    const id = ++this.#lastId;
    clearTimeout(this.#resting);
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, name, args } satisfies JobRequest);
    const reply = await new Promise<JobReply>((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    this.#restIfIdle();
    if ('error' in reply) throw new PlayseedError(reply.error.code, reply.error.message);
    return reply.result as JobResult<Name>;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  #restIfIdle(): void {
    const { restAfterMs } = this.#options;
    if (restAfterMs === undefined || this.#waiting.size > 0) return;
    this.#resting = setTimeout(() => {
      void this.#worker?.terminate();
      this.#worker = undefined;
    }, restAfterMs).unref();
  }

  #start(): Worker {
    const worker = new Worker(this.#path, { workerData: this.#options });
    let reason = 'it ended early';
    worker.on('message', (reply: JobReply) => this.#waiting.get(reply.id)?.(reply));
    worker.on('error', (error: Error) => {
      reason = error.message;
    });
    worker.on('exit', () => {
      // One that was put to rest held no job, and its successor may.
      if (this.#worker !== worker) return;
      this.#worker = undefined;
      const error = this.#closed ? closing() : new PlayseedError('internal', `The game maker stopped: ${reason}`);
      for (const [id, settle] of this.#waiting) settle({ id, error });
    });
    return worker;
  }
}

function closing(): PlayseedError {
  return new PlayseedError('cancelled', 'The studio is closing.');
}
