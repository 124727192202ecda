import { parseArgs } from 'node:util';
import { assemble } from '../core/assemble/assemble.ts';
import { repair } from '../core/tune/repair.ts';
import { validate } from '../core/validate.ts';
import { drawFarmBrief } from './draw-brief.ts';
import { inParallel, printFindings, runOnce, SEED_OPTIONS, seedsOf } from './trials.ts';

const USUAL_FARMS = 5;

const seeds = seedsOf(parseArgs({ options: SEED_OPTIONS }).values);
const trials = await inParallel(seeds, async (seed) => {
  const { game } = assemble(drawFarmBrief(seed), seed);
  const [expert, idle] = [await runOnce(game, 'expert'), await runOnce(game, 'idle')];
  console.error(
    `${seed}: difficulty ${game.difficulty}, expert ${expert.ending} in ${expert.seconds} s, idle ${idle.ending}`,
  );
  return { game, expert, idle, beaten: expert.won || (await repair(game)).beaten };
});
const usual = await inParallel(seeds.slice(0, USUAL_FARMS), async (seed) => {
  const { game } = assemble({ kind: 'farm', language: 'en' }, seed);
  return { expert: await runOnce(game, 'expert'), novice: await runOnce(game, 'novice') };
});

const count = (holds: (trial: (typeof trials)[number]) => unknown): number => trials.filter(holds).length;
const [won, beaten, idled] = [
  count(({ expert }) => expert.won),
  count((each) => each.beaten),
  count(({ idle }) => idle.won),
];
const faulty = count(({ game, expert, idle }) => validate(game).length + expert.errors.length + idle.errors.length);
printFindings([
  ['Expert wins before repair', `${won} of ${trials.length}`, won >= trials.length * 0.98],
  ['Expert wins after repair', `${beaten} of ${trials.length}`, beaten === trials.length],
  ['Idle bot wins', String(idled), idled === 0],
  ['Farms with a script error, or that fail `validate`', String(faulty), faulty === 0],
  ...(['expert', 'novice'] as const).map((bot): [string, string, boolean] => {
    const seconds = usual.map((runs) => Math.round(runs[bot].seconds));
    const span = `${Math.min(...seconds)} to ${Math.max(...seconds)} s`;
    return [`Time of the ${bot} on ${usual.length} default farms`, span, usual.every((runs) => runs[bot].won)];
  }),
]);
