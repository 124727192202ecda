import { useEffect } from 'react';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { gameApi } from '../../api/client.ts';
import { type Answer, useAnswer } from '../../state/answer.ts';
import { reportProblem } from '../../state/toast.ts';

const POLL_MS = 800;

export interface Reporting {
  report: LevelReport | undefined;
  start(): void;
  cancel(): void;
}

/** What the bots found in a level, kept up to date while they play. */
export function useReport(id: string, version: number, level: number): Reporting & { answer: Answer<LevelReport> } {
  const param = { id, level: String(level) };
  const answer = useAnswer(`${id} ${version} ${level}`, async () =>
    (await gameApi.playtest[':level'].$get({ param })).json(),
  );
  const { value: report, isCurrent, retry } = answer;
  useEffect(() => {
    if (!isCurrent || !report?.progress.running) return;
    const timer = setTimeout(retry, POLL_MS);
    return () => clearTimeout(timer);
  }, [report, isCurrent, retry]);
  return {
    answer,
    report,
    start: () => void gameApi.playtest[':level'].$post({ param }).then(retry, reportProblem),
    cancel: () => void gameApi.playtest.$delete({ param: { id } }).then(retry, reportProblem),
  };
}
