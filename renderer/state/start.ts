import type { StudioEvent } from '../../core/studio/events.ts';
import { followEvents } from '../api/events.ts';
import { hearCheck, startExpectedCheck } from './check.ts';
import { hearExport } from './export.ts';
import { hearOffer, reopenGame } from './game.ts';
import { hearModel, loadModel } from './model.ts';
import { followSentences } from './reading.ts';
import { loadSession, useSession } from './session.ts';
import { reportProblem } from './toast.ts';

function hear(event: StudioEvent): void {
  if (event.type === 'check') hearCheck(event.id, event.check);
  if (event.type === 'offer') void hearOffer(event.id, event.offer);
  if (event.type === 'export') hearExport(event.id, event.stage);
  if (event.type === 'model') hearModel(event.status);
  if (event.type === 'connected') {
    void loadModel();
    useSession.setState({ cutOff: null });
    // Its verdict may have come while nobody was listening.
    startExpectedCheck();
  }
}

export async function startStudio(): Promise<void> {
  // A new launch's address on the same port differs only in its token, which alone would not load the page again.
  window.addEventListener('hashchange', () => location.reload());
  followSentences();
  void followEvents(hear, (cutOff) => useSession.setState({ cutOff }));
  await loadSession().then(reopenGame, reportProblem);
}
