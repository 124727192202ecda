import { z } from 'zod';
import { PlayseedError } from '../errors.ts';
import { playHash } from '../hash.ts';
import { guidesFor } from '../kinds/index.ts';
import { runtimeHash, runtimePack } from '../pack/runtime.ts';
import { readStored } from '../read-stored.ts';
import { TICKS_PER_SECOND } from '../schema/components.ts';
import type { Game } from '../schema/game.ts';
import { type BotName, Go, type PlannedGo, Run, type Verdict } from '../schema/verdict.ts';
import { countLevels } from '../summary.ts';
import { type GodotJob, type GodotRun, runGodot } from './process.ts';

// Far beyond what a slow machine needs. A bot that is merely stuck gives up by itself, in game time.
const DEADLINE_MS_PER_LEVEL = 120_000;
const STALL_MS = 30_000;
const RUN_PREFIX = 'run ';

const PrintedRun = Run.pick({ ending: true, deathPlaces: true, endPlace: true }).extend({ ticks: z.int() });

export interface PlaytestOptions {
  bot?: BotName;
  runs?: number;
  signal?: AbortSignal;
}

/** A verdict holds for as long as neither the play nor the runtime changes. */
export function verdictKey(game: Game): string {
  return `${playHash(game)}-${runtimeHash()}`;
}

/** Has a bot play the whole game in headless Godot. Any engine or script error fails it. */
export async function playtest(
  game: Game,
  { bot = 'expert', runs = 1, signal }: PlaytestOptions = {},
): Promise<Verdict> {
  const job = { game, guides: guidesFor(game), bot, runs };
  const { lines, errors, exit } = await runBots(job, runs, { signal });
  const faults = exit === 'finished' || errors.length > 0 ? errors : [`The engine stopped early: ${exit}`];
  // A script error can leave a run's line empty, and a stop can cut it short.
  const printed = lines
    .filter((line) => line.startsWith(RUN_PREFIX))
    .map((line) => readStored(PrintedRun, () => line.slice(RUN_PREFIX.length)));
  const results = Array.from({ length: runs }, (_, index): Run => {
    const { ending = 'error', ticks = 0, deathPlaces = [], endPlace } = printed[index] ?? {};
    return {
      bot,
      won: ending === 'won' && faults.length === 0,
      seconds: Number((ticks / TICKS_PER_SECOND).toFixed(2)),
      deaths: deathPlaces.length,
      deathPlaces,
      endPlace,
      ending: faults.length > 0 ? 'error' : ending,
      errors: faults,
    };
  });
  return { won: results.every((run) => run.won), runs: results };
}

/** Has bots play single levels, and hands over each go as it ends. Fails on any engine or script error. */
export async function playLevels(
  game: Game,
  guides: number[][],
  goes: readonly PlannedGo[],
  { signal, onGo }: { signal?: AbortSignal; onGo(go: Go): void },
): Promise<void> {
  let played = 0;
  let isFaulty = false;
  const onLine = (line: string): void => {
    isFaulty ||= line.startsWith('SCRIPT ERROR');
    if (isFaulty || !line.startsWith(RUN_PREFIX)) return;
    const { ticks, deathPlaces, hurtPlaces, ...rest } = JSON.parse(line.slice(RUN_PREFIX.length));
    const seconds = ticks / TICKS_PER_SECOND;
    onGo(Go.parse({ ...goes[played++], ...rest, seconds, deaths: deathPlaces, hurts: hurtPlaces }));
  };
  const { errors, exit } = await runBots({ game, guides, goes }, goes.length, { signal, onLine });
  if (errors.length > 0 || exit !== 'finished') {
    throw new PlayseedError('engine-failed', `The bots could not finish playing: ${errors[0] ?? exit}`);
  }
}

function runBots<Job extends { game: Game }>(
  job: Job,
  runs: number,
  options: Pick<GodotJob, 'signal' | 'onLine'>,
): Promise<GodotRun> {
  return runGodot({
    files: { 'runtime.pck': runtimePack(), 'job.json': JSON.stringify(job) },
    args: ['--headless', '--main-pack', 'runtime.pck', '--script', 'res://bots/playtest.gd'],
    deadlineMs: DEADLINE_MS_PER_LEVEL * countLevels(job.game) * runs,
    stallMs: STALL_MS,
    ...options,
  });
}
