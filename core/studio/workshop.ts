import { JobThread } from './job-thread.ts';
import { isBackground, type JobArguments, type JobName, type JobResult, runJob } from './jobs.ts';

/** Where the slow work is done. */
export interface Workshop {
  run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>>;
  close(): Promise<void>;
}

/** For a command that does one thing and ends: starting a thread would cost more than it saves. */
export function inlineWorkshop(): Workshop {
  return { run: runJob, close: async () => {} };
}

/** A thread holds some 70 MB, and takes half a second to start. */
const REST_AFTER_MS = 20_000;

export function threadedWorkshop(workerPath: string, restAfterMs = REST_AFTER_MS): Workshop {
  const resident = new JobThread(workerPath, { warmUp: true });
  const background = new JobThread(workerPath, { warmUp: false, restAfterMs });
  return {
    run: (name, ...args) => (isBackground(name) ? background : resident).run(name, ...args),
    close: async () => {
      await Promise.all([resident.close(), background.close()]);
    },
  };
}
