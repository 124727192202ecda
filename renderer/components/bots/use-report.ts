import { useEffect, useState } from 'react';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { gameApi } from '../../api/client.ts';
import { reportProblem } from '../../state/toast.ts';

const POLL_MS = 800;

export interface Reporting {
  report: LevelReport | undefined;
  start(): void;
  cancel(): void;
}

/** What the bots found in a level, kept up to date while they play. */
export function useReport(id: string, version: number, level: number): Reporting {
  const [report, setReport] = useState<LevelReport>();
  const [asked, setAsked] = useState(0);
  const param = { id, level: String(level) };

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new version, a start or a stop changes the answer.
  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    async function look(): Promise<void> {
      const found = await (await gameApi.playtest[':level'].$get({ param })).json();
      if (!isWanted) return;
      setReport(found);
      if (found.progress.running) timer = window.setTimeout(() => look().catch(reportProblem), POLL_MS);
    }
    look().catch(reportProblem);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, version, level, asked]);

  const thenLook = (request: Promise<unknown>): void =>
    void request.then(() => setAsked((count) => count + 1), reportProblem);
  return {
    report,
    start: () => thenLook(gameApi.playtest[':level'].$post({ param })),
    cancel: () => thenLook(gameApi.playtest.$delete({ param: { id } })),
  };
}
