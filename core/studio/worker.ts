import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { describeFailure } from './failure.ts';
import type { JobReply, JobRequest, ThreadOptions } from './job-thread.ts';
import { runJob } from './jobs.ts';

const WARM_UP_SENTENCES = ['a dog collects stars and avoids bees', 'chú vịt nhặt táo trên bãi biển'];

let asked = false;

async function answer({ id, name, args }: JobRequest): Promise<JobReply> {
  try {
    return { id, result: await runJob(name, ...args) };
  } catch (error) {
    return { id, error: describeFailure(error) };
  }
}

/** Gives way, between steps, to the first real job. */
async function warmUp(): Promise<void> {
  const stillIdle = (): Promise<boolean> => setTimeout(1).then(() => !asked);
  for (const sentence of WARM_UP_SENTENCES) {
    if (!(await stillIdle())) return;
    const { game } = await runJob('make', sentence);
    if (await stillIdle()) await runJob('bundle', game, 'warm-up');
  }
}

const options: ThreadOptions = workerData;
// Whatever stops the warm-up stops the first real job too, which has someone to tell.
if (options.warmUp) warmUp().catch(() => {});
parentPort?.on('message', async (request: JobRequest) => {
  asked = true;
  parentPort?.postMessage(await answer(request));
});
