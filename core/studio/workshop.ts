import { PICTURE_JOBS } from '../picture/jobs.ts';
import { SHELF_JOBS } from '../shelf/jobs.ts';
import { SUGGESTION_JOBS } from '../suggest/jobs.ts';
import { JobThread } from './job-thread.ts';
import { type JobArguments, type JobName, type JobResult, runJob } from './jobs.ts';

/** Where the slow work is done. */
export interface Workshop {
  run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>>;
  close(): Promise<void>;
}

/** For a command that does one thing and ends: starting a thread would cost more than it saves. */
export function inlineWorkshop(): Workshop {
  return { run: runJob, close: async () => {} };
}

/** Kept apart, so that what the maker is watching the screen for never queues behind an export or a shelf of posters. */
const BACKGROUND: readonly JobName[] = [
  'exportHtml',
  'exportSite',
  'exportZip',
  'exportGodot',
  'exportGif',
  'writeCartridge',
  'readCartridge',
  'poster',
  'portrait',
  'paintersKit',
  'guides',
  'levelPicture',
  'groundPicture',
  ...(Object.keys({ ...SUGGESTION_JOBS, ...PICTURE_JOBS, ...SHELF_JOBS }) as JobName[]),
];

export function threadedWorkshop(workerPath: string): Workshop {
  const urgent = new JobThread(workerPath, { warmUp: true });
  const background = new JobThread(workerPath, { warmUp: false });
  return {
    run: (name, ...args) => (BACKGROUND.includes(name) ? background : urgent).run(name, ...args),
    close: async () => {
      await Promise.all([urgent.close(), background.close()]);
    },
  };
}
