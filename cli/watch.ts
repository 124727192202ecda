import { setTimeout } from 'node:timers/promises';
import { PlayseedError } from '../core/errors.ts';
import { tell } from './output.ts';

/** Whoever waits for slow work: they hear how it is going, and may call it off. */
export interface Watch {
  tell(text: string): void;
  signal?: AbortSignal;
}

export const AT_TERMINAL: Watch = { tell };

export async function stopIfCancelled({ signal }: Watch): Promise<void> {
  // A message that came while this thread was busy has not been read yet.
  await setTimeout(0);
  if (signal?.aborted) throw new PlayseedError('cancelled', 'It was cancelled.');
}
