import { create } from 'zustand';
import type { ReadingOffer } from '../../core/studio/rereader.ts';
import { api, gameApi } from '../api/client.ts';
import { focusGame, isUnplayed } from '../preview/screen.ts';
import { present, queueChange, useGame } from './game.ts';
import { useModel } from './model.ts';
import { showOutcome } from './outcome.ts';
import { reportProblem } from './toast.ts';
import { showTuning } from './tuning.ts';

const WARM_EVERY_MS = 20_000;

type Reading = { stage: 'reading' } | { stage: 'offered'; offer: ReadingOffer } | { stage: 'trouble'; trouble: string };

/** What the model makes of the sentence of the game on screen. */
export const useReading = create<{ reading: Reading | null }>(() => ({ reading: null }));

let warmedAt = Number.NEGATIVE_INFINITY;

const hasModel = (): boolean => (useModel.getState().status?.choice.source ?? 'none') !== 'none';
const show = (reading: Reading | null): void => useReading.setState({ reading });

export function followSentences(): void {
  useGame.subscribe(({ draft, fresh }, before) => {
    if (draft !== before.draft) warm();
    if (fresh === before.fresh) return;
    show(null);
    if (fresh && hasModel()) read(fresh).catch(reportProblem);
  });
}

export function declineReading(): void {
  show(null);
  focusGame();
}

export function acceptReading(offer: ReadingOffer): void {
  const id = useGame.getState().fresh;
  const clicked = document.activeElement?.closest('.changes');
  show(null);
  queueChange(async () => {
    const { game: before, fresh } = useGame.getState();
    if (!id || !before || fresh !== id) return;
    const game = await (await gameApi.reading.accept.$post({ param: { id } })).json();
    if (useGame.getState().fresh !== id) return;
    const { changes } = game.summary;
    showTuning(null);
    if (changes.length > 0) showOutcome({ kind: 'reread', words: game.sentence, before, changes, canUndo: true });
    void present(game, offer.changes.length === 0, () => clicked && focusGame());
  });
}

function warm(): void {
  if (!hasModel() || performance.now() - warmedAt < WARM_EVERY_MS) return;
  warmedAt = performance.now();
  // The reading that follows reports whatever is wrong.
  api.model.warm.$post().catch(() => {});
}

async function read(id: string): Promise<void> {
  const mine: Reading = { stage: 'reading' };
  const isWanted = (): boolean => useReading.getState().reading === mine;
  show(mine);
  try {
    const { offer, trouble } = await (await gameApi.reading.$post({ param: { id } })).json();
    // A game is never swapped under its player, who is asked instead.
    const isHarmless = offer?.changes.length === 0 || (await isUnplayed());
    if (!isWanted()) return;
    if (offer && isHarmless) acceptReading(offer);
    else if (offer) show({ stage: 'offered', offer });
    else if (trouble) show({ stage: 'trouble', trouble });
  } finally {
    if (isWanted()) show(null);
  }
}
