import { parseArgs } from 'node:util';
import type { z } from 'zod';
import { assemble } from '../core/assemble/assemble.ts';
import { KindName } from '../core/schema/brief.ts';
import type { Game } from '../core/schema/game.ts';
import type { Run } from '../core/schema/verdict.ts';
import { repair } from '../core/tune/repair.ts';
import { validate } from '../core/validate.ts';
import { drawBrief } from './draw-brief.ts';
import { type Finding, inParallel, printFindings, runOnce, SEED_OPTIONS, seedsOf } from './trials.ts';

const ActionKind = KindName.exclude(['platformer', 'farm']);
type ActionKind = z.infer<typeof ActionKind>;

const { values: options } = parseArgs({
  options: {
    ...SEED_OPTIONS,
    count: { type: 'string', default: '60' },
    kind: { type: 'string', multiple: true, default: ActionKind.options },
  },
});

interface Trial {
  game: Game;
  expert: Run;
  idle: Run;
  /** Only at difficulty 3 and above. */
  masher?: Run;
  beaten: boolean;
}

async function trial(kind: ActionKind, seed: number): Promise<Trial> {
  const { game } = assemble(drawBrief(seed, kind), seed);
  const [expert, idle] = [await runOnce(game, 'expert'), await runOnce(game, 'idle')];
  const masher = game.difficulty >= 3 ? await runOnce(game, 'masher') : undefined;
  const beaten = expert.won || (await repair(game, { verdict: { won: false, runs: [expert] } })).beaten;
  const terms = [game.form, game.goal, `difficulty ${game.difficulty}`, `${game.levels.length} levels`];
  const outcomes = [expert, idle, masher].flatMap((run) =>
    run ? `${run.bot} ${run.ending} in ${Math.round(run.seconds)} s (${run.deaths}) ${run.errors[0] ?? ''}`.trim() : [],
  );
  const problems = validate(game).map(({ code, path }) => `${code} at ${path}`);
  console.error(`${kind} ${seed}: ${[...terms, ...outcomes, ...problems].filter(Boolean).join(', ')}`);
  return { game, expert, idle, masher, beaten };
}

function findings(kind: ActionKind, trials: readonly Trial[]): Finding[] {
  const count = (holds: (each: Trial) => unknown): number => trials.filter(holds).length;
  const [won, beaten] = [count(({ expert }) => expert.won), count((each) => each.beaten)];
  const [hard, mashed] = [count(({ masher }) => masher), count(({ masher }) => masher?.won)];
  const idled = count(({ idle }) => idle.won);
  const faulty = count(
    ({ game, expert, idle, masher }) =>
      validate(game).length > 0 || [expert, idle, masher].some((run) => run?.errors.length),
  );
  return [
    [`${kind}: expert wins before repair`, `${won} of ${trials.length}`, won >= trials.length * 0.95],
    [`${kind}: expert wins after repair`, `${beaten} of ${trials.length}`, beaten === trials.length],
    [`${kind}: idle bot wins`, String(idled), idled === 0],
    [`${kind}: masher wins at difficulty 3 to 5`, `${mashed} of ${hard}`, mashed === 0 || mashed < hard * 0.1],
    [`${kind}: games with a script error, or that fail \`validate\``, String(faulty), faulty === 0],
  ];
}

const rows: Finding[] = [];
for (const kind of ActionKind.array().parse(options.kind)) {
  rows.push(...findings(kind, await inParallel(seedsOf(options), (seed) => trial(kind, seed))));
}
printFindings(rows);
