import type { Playable } from '../../core/studio/playable.ts';
import { gameApi } from '../api/client.ts';
import { reportProblem } from './toast.ts';

/** What this window has heard from the engine since each game was last opened. */
const heard = new Map<string, string>();
let writes: Promise<unknown> = Promise.resolve();

/** One write at a time, so that an older save never lands on a newer one. */
export function keepProgress(id: string, save: string): void {
  heard.set(id, save);
  writes = writes.then(() => gameApi.save.$put({ param: { id }, json: { save } })).catch(reportProblem);
}

export function latestProgress({ summary, save }: Playable): string | null {
  return heard.get(summary.id) ?? save;
}

/** Before a game is opened: from then on the library knows best, as another window may have played it too. */
export async function handOverProgress(id: string): Promise<void> {
  heard.delete(id);
  await writes;
}

/** Resolves once the library has all that the engine has saved so far. */
export async function progressKept(): Promise<void> {
  await writes;
}
