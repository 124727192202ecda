import { parentPort, workerData } from 'node:worker_threads';
import { describeFailure } from './failure.ts';
import type { JobReply, JobRequest, ThreadOptions } from './job-thread.ts';
import { runJob } from './jobs.ts';

const WARM_UP_SENTENCE = 'a cat collects stars in a forest and avoids bees';

async function answer({ id, name, args }: JobRequest): Promise<JobReply> {
  try {
    return { id, result: await runJob(name, ...args) };
  } catch (error) {
    return { id, error: describeFailure(error) };
  }
}

async function warmUp(): Promise<void> {
  const { game } = await runJob('make', WARM_UP_SENTENCE);
  await runJob('bundle', game, 'warm-up');
}

const options: ThreadOptions = workerData;
// Whatever stops the warm-up stops the first real job too, which has someone to tell.
if (options.warmUp) warmUp().catch(() => {});
parentPort?.on('message', async (request: JobRequest) => parentPort?.postMessage(await answer(request)));
