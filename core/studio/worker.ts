import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { SEASONS } from '../../assets-gen/look.ts';
import { forgetMemoised } from '../../assets-gen/memoise.ts';
import { layoutHash } from '../hash.ts';
import { KINDS } from '../kinds/index.ts';
import type { Game } from '../schema/game.ts';
import { describeFailure } from './failure.ts';
import type { JobReply, JobRequest, ThreadOptions } from './job-thread.ts';
import { isUrgent, runJob } from './jobs.ts';

const WARM_UP_SENTENCES = ['a dog collects stars and avoids bees', 'chú vịt nhặt táo trên bãi biển', 'a farm'];

/** Long enough for a game's first frame to be drawn. */
const REHEARSE_AFTER_MS = 1200;

let jobsAsked = 0;
let rehearsed = '';

async function answer({ id, name, args }: JobRequest): Promise<JobReply> {
  try {
    return { id, result: await runJob(name, ...args) };
  } catch (error) {
    return { id, error: describeFailure(error) };
  }
}

/** Work that only fills caches. It gives way, between steps, to any urgent job. */
async function whileIdle(steps: (() => unknown)[], delayMs = 1): Promise<boolean> {
  const before = jobsAsked;
  for (const [index, step] of steps.entries()) {
    await setTimeout(index === 0 ? delayMs : 1);
    if (jobsAsked !== before) return false;
    await step();
  }
  return true;
}

function warmUp(): Promise<boolean> {
  const steps = WARM_UP_SENTENCES.flatMap((sentence) => {
    let game: Game;
    return [
      async () => ({ game } = await runJob('makeRemembering', sentence, undefined, [])),
      () => runJob('bundle', game, 'warm-up'),
    ];
  });
  // Only the warm code is of use: nobody will ask for these games' pictures.
  return whileIdle([...steps, forgetMemoised]);
}

/** Painting a season for the first time is most of what its toggle would wait for. */
async function rehearseSeasons(game: Game): Promise<void> {
  const scenery = [game.look.place, game.seed, layoutHash(game.levels)].join();
  // A farm's Bundle holds all four already.
  if (scenery === rehearsed || KINDS[game.kind].scenery === 'farm') return;
  const steps = SEASONS.map((season) => () => runJob('bundle', { ...game, look: { ...game.look, season } }, ''));
  if (await whileIdle(steps, REHEARSE_AFTER_MS)) rehearsed = scenery;
}

const options: ThreadOptions = workerData;
// Whatever stops idle work stops the real job too, which has someone to tell.
const ignore = (): void => {};
if (options.warmUp) warmUp().catch(ignore);
parentPort?.on('message', async (request: JobRequest) => {
  if (isUrgent(request.name)) jobsAsked++;
  parentPort?.postMessage(await answer(request));
  if (request.name === 'bundle') rehearseSeasons(request.args[0] as Game).catch(ignore);
});
