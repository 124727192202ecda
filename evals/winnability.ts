import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PLACES } from '../assets-gen/look.ts';
import { assemble } from '../core/assemble/assemble.ts';
import type { Game } from '../core/schema/game.ts';
import type { BotName, Run } from '../core/schema/verdict.ts';
import { repair } from '../core/tune/repair.ts';
import { validate } from '../core/validate.ts';
import { drawBrief } from './draw-brief.ts';
import { inParallel, printFindings, runOnce, SEED_OPTIONS, seedsOf } from './trials.ts';
import { plotVariety } from './variety.ts';

const DEFAULT_GAMES = 8;
const PLOTTED_LEVELS = 500;

const { values: options } = parseArgs({
  options: {
    ...SEED_OPTIONS,
    plot: { type: 'string' },
  },
});

interface Trial {
  seed: number;
  game: Game;
  runs: Record<Exclude<BotName, 'average'>, Run>;
  beaten: boolean;
}

async function trial(seed: number): Promise<Trial> {
  const { game } = assemble(drawBrief(seed), seed);
  const expert = await runOnce(game, 'expert');
  const beaten = expert.won || (await repair(game, {})).beaten;
  const runs = {
    expert,
    idle: await runOnce(game, 'idle'),
    masher: await runOnce(game, 'masher'),
    novice: await runOnce(game, 'novice'),
  };
  const outcomes = Object.values(runs).map(({ bot, ending, deaths }) => `${bot} ${ending} (${deaths})`);
  console.error(`${seed}: difficulty ${game.difficulty}, ${game.levels.length} levels, ${outcomes.join(', ')}`);
  return { seed, game, runs, beaten };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

const seeds = seedsOf(options);
const trials = await inParallel(seeds, trial);
const plainRuns = await inParallel(
  PLACES.filter((_, index) => index % (PLACES.length / DEFAULT_GAMES) === 0),
  (place) => runOnce(assemble({ kind: 'platformer', language: 'en', place }, Number(options.from)).game, 'expert'),
);

const levels = trials.flatMap(({ game }) => game.levels);
const hard = trials.filter(({ game }) => game.difficulty >= 3);
const count = (among: Trial[], holds: (trial: Trial) => unknown): number => among.filter(holds).length;
const wins = (bot: keyof Trial['runs'], among = trials): number => count(among, ({ runs }) => runs[bot].won);
const fallbacks = levels.filter(({ idea }) => idea === 'plain').length;
const invalid = count(trials, ({ game }) => validate(game).length);
const faulty = count(trials, ({ runs }) => Object.values(runs).some(({ errors }) => errors.length > 0));
const beaten = count(trials, (each) => each.beaten);
const shortest = Math.min(...plainRuns.map(({ won, seconds }) => (won ? seconds : 0)));
// A run that is lost ends early, so deaths are counted against the levels that the novice got to.
const noviceDeaths = [1, 2, 3, 4, 5].map((difficulty) => {
  const runs = trials.filter(({ game }) => game.difficulty === difficulty).map((each) => each.runs.novice);
  return sum(runs.map(({ deaths }) => deaths)) / sum(runs.map(({ endPlace }) => (endPlace?.level ?? 0) + 1));
});

printFindings([
  ['Expert wins before repair', `${wins('expert')} of ${trials.length}`, wins('expert') >= trials.length * 0.98],
  ['Expert wins after repair', `${beaten} of ${trials.length}`, beaten === trials.length],
  ['Games that fail `validate`', String(invalid), invalid === 0],
  ['Levels that are the plain fallback', `${fallbacks} of ${levels.length}`, fallbacks <= levels.length * 0.02],
  ['Idle bot wins', String(wins('idle')), wins('idle') === 0],
  [
    'Masher wins at difficulty 3 to 5',
    `${wins('masher', hard)} of ${hard.length}`,
    wins('masher', hard) < hard.length * 0.1,
  ],
  ['Games with a script error', String(faulty), faulty === 0],
  [
    'Novice deaths a level, at difficulty 1 to 5',
    noviceDeaths.map((deaths) => deaths.toFixed(2)).join(', '),
    noviceDeaths.every((deaths, index) => deaths > (noviceDeaths[index - 1] ?? -1)),
  ],
  [`Expert's shortest of ${DEFAULT_GAMES} default games`, `${shortest.toFixed(0)} s`, shortest >= 180],
]);
if (options.plot) writeFileSync(options.plot, plotVariety(levels.slice(0, PLOTTED_LEVELS)));
