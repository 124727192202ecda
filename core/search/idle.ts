import { setTimeout as sleep } from 'node:timers/promises';
import type { Ledger } from '../runs/ledger.ts';
import type { Finder } from './finder.ts';

const QUIET_MS = 10_000;
const BETWEEN_STEPS_MS = 200;
const AFTER_FAILURE_MS = 60_000;

/** Indexes and embeds a little at a time, whenever nothing has run for a while. Returns the function that stops it. */
export function prepareWhenIdle(
  finder: Pick<Finder, 'prepare'>,
  ledger: Pick<Ledger, 'quietFor'>,
  quietMs = QUIET_MS,
): () => void {
  const stopping = new AbortController();
  const step = async (): Promise<number> =>
    ledger.quietFor() >= quietMs && (await finder.prepare()) ? BETWEEN_STEPS_MS : quietMs;
  const work = async (): Promise<never> => {
    for (let pause = quietMs; ; pause = await step().catch(() => AFTER_FAILURE_MS)) {
      await sleep(pause, undefined, { signal: stopping.signal, ref: false });
    }
  };
  // It ends only by being stopped.
  work().catch(() => {});
  return () => stopping.abort();
}
