import { create } from 'zustand';
import type { Playable } from '../../core/studio/playable.ts';
import type { Arrival } from '../../core/studio/routes/history.ts';
import { gameApi } from '../api/client.ts';
import { shortcutOf } from '../keys.ts';
import { onGameNews } from '../preview/screen.ts';
import { keepsPlace, markTweaked, openGame, present, queueChange, useGame } from './game.ts';
import { showOutcome } from './outcome.ts';
import { showTuning } from './tuning.ts';

type Ask = (game: Playable) => Promise<{ json(): Promise<Arrival> }> | false;

/** A maker never stops on a version that cannot be won, between their change and its repair. */
const STEP = { withRepairs: true };

const TEXT_FIELDS =
  'textarea, input:not([type="radio"], [type="checkbox"], [type="range"], [type="color"], [type="file"])';

/** The game that was last started from another's version. It looks the same, so the history says that it is new. */
export const useBranched = create<{ id: string | null }>(() => ({ id: null }));

let underWay = 0;

/** `ask` is called when its turn comes, so a burst of undos stops at the first version without a complaint. */
function move(ask: Ask, kind?: 'undone' | 'redone'): void {
  const id = useGame.getState().game?.summary.id;
  const travel = async (): Promise<void> => {
    const { game: before } = useGame.getState();
    const asked = before !== null && before.summary.id === id && ask(before);
    if (!before || !asked) return;
    const { moved, ...game } = await (await asked).json();
    markTweaked(game.summary.id);
    showTuning(null);
    showOutcome(kind && moved.length > 0 ? { kind, words: '', before, changes: moved, canUndo: false } : null);
    void present(game, keepsPlace(before, game));
  };
  const done = (): void => {
    underWay--;
  };
  underWay++;
  queueChange(() => travel().finally(done), done);
}

export function undoStep(): void {
  move(({ canUndo, summary: { id } }) => canUndo && gameApi.undo.$post({ param: { id }, json: STEP }), 'undone');
}

export function redoStep(): void {
  move(({ canRedo, summary: { id } }) => canRedo && gameApi.redo.$post({ param: { id }, json: STEP }), 'redone');
}

export function goToVersion(number: number): void {
  move(
    ({ summary: { id, version } }) =>
      version !== number && gameApi.versions[':version'].visit.$post({ param: { id, version: String(number) } }),
  );
}

export function branchOff(id: string, number: number): void {
  queueChange(async () => {
    const made = await gameApi.versions[':version'].branch.$post({ param: { id, version: String(number) } });
    const copy = (await made.json()).id;
    useBranched.setState({ id: copy });
    openGame(copy);
  });
}

/** Hears the keys for undo and redo, in the page and in the game. Returns the way to stop. */
export function followShortcuts(): () => void {
  const press = (name: 'undo' | 'redo', repeat: boolean): void => {
    // A held key goes no faster than the game can follow.
    if (repeat && underWay > 0) return;
    if (name === 'undo') undoStep();
    else redoStep();
  };
  const hearKey = (event: KeyboardEvent): void => {
    const name = shortcutOf(event);
    if (!name || event.defaultPrevented || (event.target as Element).matches(TEXT_FIELDS)) return;
    // A sheet hides the game, which would change unseen. The painter and the pixel editor hear these keys themselves.
    if (document.querySelector('dialog:modal')) return;
    event.preventDefault();
    press(name, event.repeat);
  };
  window.addEventListener('keydown', hearKey);
  const stopHearingGame = onGameNews((news) => news.type === 'history' && press(news.step, false));
  return () => {
    window.removeEventListener('keydown', hearKey);
    stopHearingGame();
  };
}
