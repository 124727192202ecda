import { create } from 'zustand';
import type { Check } from '../../core/studio/events.ts';
import type { Summary } from '../../core/studio/studio.ts';
import { gameApi, toProblem } from '../api/client.ts';
import { reportProblem } from './toast.ts';

/** The bot's check of the game on screen. */
export const useCheck = create<{ id: string; check: Check | null }>(() => ({ id: '', check: null }));

/** Shows what the library knows. A check that was stopped or could not run is not tried again at every toggle. */
export function expectCheck({ id, playtest }: Summary): void {
  const { id: before, check } = useCheck.getState();
  const givenUp = id === before && (check?.state === 'cancelled' || check?.state === 'not-run');
  // The library knows only of the failure that is being repaired.
  if (id === before && check?.state === 'repairing' && playtest === 'failed') return;
  if (playtest !== 'not-run') useCheck.setState({ id, check: { state: playtest } });
  else if (!givenUp) useCheck.setState({ id, check: { state: 'checking' } });
}

export function isAwaited(state: Check['state'] | undefined): boolean {
  return state === 'checking' || state === 'repairing';
}

export function hearCheck(id: string, check: Check): void {
  if (id === useCheck.getState().id) useCheck.setState({ check });
}

/** Asking twice is harmless: the studio lets a running check carry on. */
export function startExpectedCheck(): void {
  const { id, check } = useCheck.getState();
  if (!isAwaited(check?.state)) return;
  gameApi.check
    .$post({ param: { id } })
    .catch((error) => hearCheck(id, { state: 'not-run', reason: toProblem(error).message }));
}

export function checkAgain(): void {
  useCheck.setState({ check: { state: 'checking' } });
  startExpectedCheck();
}

export function cancelCheck(): void {
  const { id, check } = useCheck.getState();
  hearCheck(id, { state: check?.state === 'repairing' ? 'failed' : 'cancelled' });
  gameApi.check.$delete({ param: { id } }).catch(reportProblem);
}
