import { JobThread } from './job-thread.ts';
import { isUrgent, type JobArguments, type JobName, type JobResult, runJob } from './jobs.ts';

/** Where the slow work is done. */
export interface Workshop {
  run<Name extends JobName>(name: Name, ...args: JobArguments<Name>): Promise<JobResult<Name>>;
  close(): Promise<void>;
}

/** For a command that does one thing and ends: starting a thread would cost more than it saves. */
export function inlineWorkshop(): Workshop {
  return { run: runJob, close: async () => {} };
}

export function threadedWorkshop(workerPath: string): Workshop {
  const urgent = new JobThread(workerPath, { warmUp: true });
  const background = new JobThread(workerPath, { warmUp: false });
  return {
    run: (name, ...args) => (isUrgent(name) ? urgent : background).run(name, ...args),
    close: async () => {
      await Promise.all([urgent.close(), background.close()]);
    },
  };
}
