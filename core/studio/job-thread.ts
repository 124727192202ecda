import { Worker } from 'node:worker_threads';
import { type ErrorCode, PlayseedError } from '../errors.ts';
import type { JobArguments, JobName, JobResult } from './jobs.ts';

export interface ThreadOptions {
  /** Make games at once and throw them away, so that the maker's first one runs on warm code. */
  warmUp: boolean;
}

export interface JobRequest {
  id: number;
  name: JobName;
  args: JobArguments<JobName>;
}

/** An error's class and code do not survive the trip between threads, so they are sent as data. */
export type JobReply = { id: number; result: unknown } | { id: number; error: { code: ErrorCode; message: string } };

/** Left alone, V8 keeps 190 MB for each thread's new objects. */
const LIMITS = { maxYoungGenerationSizeMb: 12 };

/** One worker thread. If it dies, the jobs it held fail and the next job starts another. */
export class JobThread {
  readonly #path: string;
  readonly #options: ThreadOptions;
  readonly #waiting = new Map<number, (reply: JobReply) => void>();
  #worker: Worker | undefined;
  #lastId = 0;
  #closed = false;

  constructor(path: string, options: ThreadOptions) {
    this.#path = path;
    this.#options = options;
    this.#worker = this.#start();
  }

  async run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>> {
    if (this.#closed) throw closing();
    const id = ++this.#lastId;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, name, args } satisfies JobRequest);
    const reply = await new Promise<JobReply>((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if ('error' in reply) throw new PlayseedError(reply.error.code, reply.error.message);
    return reply.result as JobResult<Name>;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(this.#path, { workerData: this.#options, resourceLimits: LIMITS });
    let reason = 'it ended early';
    worker.on('message', (reply: JobReply) => this.#waiting.get(reply.id)?.(reply));
    worker.on('error', (error: Error) => {
      reason = error.message;
    });
    worker.on('exit', () => {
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
