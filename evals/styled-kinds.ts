import { parseArgs } from 'node:util';
import { assemble } from '../core/assemble/assemble.ts';
import { KindName } from '../core/schema/brief.ts';
import type { Game } from '../core/schema/game.ts';
import type { Run } from '../core/schema/verdict.ts';
import { repair } from '../core/tune/repair.ts';
import { validate } from '../core/validate.ts';
import { drawBrief } from './draw-brief.ts';
import { type Finding, inParallel, printFindings, runOnce, SEED_OPTIONS, seedsOf } from './trials.ts';

const StyledKind = KindName.exclude(['platformer', 'farm']);
type StyledKind = (typeof StyledKind.options)[number];

interface Trial {
  game: Game;
  expert: Run;
  idle: Run;
  /** Only at difficulty 3 and above. */
  masher?: Run;
  beaten: boolean;
}

async function trial(kind: StyledKind, seed: number): Promise<Trial> {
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

function findings(kind: StyledKind, trials: readonly Trial[], leastWon: number): Finding[] {
  const count = (holds: (each: Trial) => unknown): number => trials.filter(holds).length;
  const [won, beaten] = [count(({ expert }) => expert.won), count((each) => each.beaten)];
  const [hard, mashed] = [count(({ masher }) => masher), count(({ masher }) => masher?.won)];
  const idled = count(({ idle }) => idle.won);
  const faulty = count(
    ({ game, expert, idle, masher }) =>
      validate(game).length > 0 || [expert, idle, masher].some((run) => run?.errors.length),
  );
  return [
    [`${kind}: expert wins before repair`, `${won} of ${trials.length}`, won >= trials.length * leastWon],
    [`${kind}: expert wins after repair`, `${beaten} of ${trials.length}`, beaten === trials.length],
    [`${kind}: idle bot wins`, String(idled), idled === 0],
    [`${kind}: masher wins at difficulty 3 to 5`, `${mashed} of ${hard}`, mashed === 0 || mashed < hard * 0.1],
    [`${kind}: games with a script error, or that fail \`validate\``, String(faulty), faulty === 0],
  ];
}

/** Plays `count` drawn briefs of each kind, unless the flags choose others. The expert must win `leastWon` of them unaided. */
export async function measureKinds(kinds: StyledKind[], count: number, leastWon: number): Promise<void> {
  const { values: options } = parseArgs({
    options: {
      ...SEED_OPTIONS,
      count: { type: 'string', default: String(count) },
      kind: { type: 'string', multiple: true, default: kinds },
    },
  });
  const rows: Finding[] = [];
  for (const kind of StyledKind.array().parse(options.kind)) {
    rows.push(...findings(kind, await inParallel(seedsOf(options), (seed) => trial(kind, seed)), leastWon));
  }
  printFindings(rows);
}
