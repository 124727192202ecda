import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PlayseedError } from '../../errors.ts';
import { reasonOf } from '../attempt.ts';
import { endLeftovers, guardTree } from './process-tree.ts';
import { findOllama, ollamaIsMissing, programIn } from './program.ts';

const START_DEADLINE_MS = 60_000;
const FORCE_AFTER_MS = 2000;
const FEW_CORES = 4;

interface Running {
  address: string;
  stop(): Promise<void>;
}

/** In place of the usual store, and of the Ollama that would be found. */
interface Elsewhere {
  modelFolder?: string;
  programFolder?: string;
}

/** Playseed's own Ollama, which keeps its files in `folder`. It runs only from the first call that needs it. */
export class PrivateOllama {
  readonly folder: string;
  readonly modelFolder: string;
  /** Ollama takes every core, and its threads wait for each other: beside a running game, two are slower than one. */
  readonly threads: number | undefined =
    availableParallelism() <= FEW_CORES ? Math.ceil(availableParallelism() / 2) : undefined;
  readonly #programFolder: string | undefined;
  #running: Running | undefined;
  /** Starts and stops take turns. */
  #turns: Promise<unknown> = Promise.resolve();

  constructor(folder: string, { modelFolder = join(folder, 'models'), programFolder }: Elsewhere = {}) {
    this.folder = folder;
    this.modelFolder = modelFolder;
    this.#programFolder = programFolder;
  }

  storedBytes(): number {
    const blobs = join(this.modelFolder, 'blobs');
    const bytesOf = (name: string): number => statSync(join(blobs, name), { throwIfNoEntry: false })?.size ?? 0;
    return existsSync(blobs) ? readdirSync(blobs).reduce((sum, name) => sum + bytesOf(name), 0) : 0;
  }

  /** Starts it, or starts it again if it has died or hangs. `signal` ends the wait, not the start. */
  address(signal: AbortSignal): Promise<string> {
    const started = this.#inTurn(async () => {
      signal.throwIfAborted();
      if (this.#running && (await answers(this.#running.address))) return this.#running.address;
      await this.#stop();
      this.#running = await this.#start();
      return this.#running.address;
    });
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(signal.reason);
      signal.addEventListener('abort', giveUp);
      started.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(() => this.#stop());
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#turns.then(work);
    this.#turns = result.catch(() => {});
    return result;
  }

  async #stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.stop();
  }

  async #start(): Promise<Running> {
    const program = this.#programFolder ? programIn(this.#programFolder) : findOllama();
    if (!program) throw ollamaIsMissing();
    await mkdir(this.folder, { recursive: true });
    // A leftover only wastes memory, so failing to list processes must not stop a start.
    await endLeftovers(this.folder).catch(() => {});
    return launch(program, this, this.#environment()).catch((cause: unknown) => {
      throw new PlayseedError('model-failed', `Ollama could not start: ${reasonOf(cause)}`, { cause });
    });
  }

  #environment(): NodeJS.ProcessEnv {
    return {
      // Settings meant for the maker's own Ollama could open this one to the network.
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^OLLAMA_/i.test(name))),
      HOME: this.folder,
      USERPROFILE: this.folder,
      OLLAMA_HOST: '127.0.0.1:0',
      OLLAMA_MODELS: this.modelFolder,
      OLLAMA_NO_CLOUD: '1',
      // Otherwise a start deletes a paused download.
      OLLAMA_NOPRUNE: '1',
      OLLAMA_MAX_LOADED_MODELS: '1',
    };
  }
}

function answers(address: string): Promise<boolean> {
  return fetch(`${address}/api/version`, { signal: AbortSignal.timeout(START_DEADLINE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function launch(
  program: string,
  { folder, modelFolder }: PrivateOllama,
  env: NodeJS.ProcessEnv,
): Promise<Running> {
  const child = spawn(program, ['serve'], {
    // Marks it as ours in a list of processes.
    argv0: join(folder, 'ollama'),
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  if (!child.pid) throw (await once(child, 'error'))[0];
  // However the server ends, its children go with it.
  const ended = once(child, 'exit')
    .then(guardTree(child.pid, folder, modelFolder))
    .catch(() => {});
  const stop = async (): Promise<void> => {
    child.kill('SIGTERM');
    const force = setTimeout(() => child.kill('SIGKILL'), FORCE_AFTER_MS);
    await ended;
    clearTimeout(force);
  };

  const { promise: listening, resolve, reject } = Promise.withResolvers<string>();
  let lastLine = 'it ended without a word';
  createInterface({ input: child.stderr })
    .on('line', (line) => {
      lastLine = line;
      // The system chose the port, and only the log tells which.
      const host = /Listening on (127\.0\.0\.1:\d+)/.exec(line)?.[1];
      if (host) resolve(`http://${host}`);
    })
    .on('close', () => reject(new Error(lastLine)));
  const deadline = setTimeout(reject, START_DEADLINE_MS, new Error('it never began to listen'));
  try {
    return { address: await listening, stop };
  } catch (error) {
    await stop();
    throw error;
  } finally {
    clearTimeout(deadline);
  }
}
