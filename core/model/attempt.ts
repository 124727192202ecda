import { PlayseedError } from '../errors.ts';

const DEFAULT_TIMEOUT_MS = 120_000;
const MAX_REASON_LENGTH = 300;

/** fetch says only "fetch failed", and keeps the reason in `cause`. A stranger's server may say far too much. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof TypeError && error.cause instanceof Error) return reasonOf(error.cause);
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error.message.slice(0, MAX_REASON_LENGTH);
}

/** Runs a call to a model's server under a time limit, and turns whatever goes wrong into a `PlayseedError`. */
export async function attempt<Value>(
  who: string,
  { signal, timeoutMs = DEFAULT_TIMEOUT_MS }: { signal?: AbortSignal; timeoutMs?: number },
  call: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const late = AbortSignal.timeout(timeoutMs);
  try {
    signal?.throwIfAborted();
    return await call(signal ? AbortSignal.any([signal, late]) : late);
  } catch (cause) {
    if (signal?.aborted) throw new PlayseedError('cancelled', 'The model was stopped.');
    if (late.aborted) throw new PlayseedError('model-failed', `${who} gave no answer in ${timeoutMs / 1000} seconds.`);
    if (cause instanceof PlayseedError) throw cause;
    throw new PlayseedError('model-failed', `${who} failed: ${reasonOf(cause)}`, { cause });
  }
}
