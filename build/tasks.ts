import { join } from 'node:path';
import { PlayseedError } from '../core/errors.ts';
import { progress, runProgram } from './program.js';
import { ALL_STEPS, type Step, setUp } from './steps.ts';

const BOT_EVALS = ['winnability', 'farms', 'action', 'arcade'];
const EVALS = ['understanding', 'tweaks', 'nouns', 'memory', 'search', ...BOT_EVALS, 'kills', 'sweep'];
const USUAL_STEPS: Step[] = ALL_STEPS.filter((step) => step !== 'gdtoolkit' && !step.startsWith('test-'));

function runNode(script: string, args: string[], env = process.env): Promise<number> {
  return runProgram(process.execPath, [script, ...args], { stdio: 'inherit', env });
}

async function runTests(args: string[], env = process.env): Promise<number> {
  await setUp([...USUAL_STEPS, 'test-model', 'test-firefox']);
  return runNode(join('node_modules', 'vitest', 'vitest.mjs'), ['run', ...args], env);
}

function runEval(name: string, args: string[]): Promise<number> {
  if (name === 'sweep') return runTests(args, { ...process.env, PLAYSEED_SWEEP: '1' });
  return runNode(join('evals', `${name}.ts`), args);
}

function oneOf<Name extends string>(names: readonly Name[], word: string): Name {
  const name = names.find((candidate) => candidate === word);
  if (!name) throw new PlayseedError('bad-input', `"${word}" is not one of: ${names.join(', ')}.`);
  return name;
}

/** Every eval, or the one that is named first with the arguments after it. */
async function evaluate([name, ...args]: string[]): Promise<number> {
  const names = name ? [oneOf(EVALS, name)] : EVALS;
  await setUp(names.some((each) => BOT_EVALS.includes(each)) ? ['art', 'fonts', 'native-engine'] : ['art', 'fonts']);
  if (names.includes('kills')) await setUp(USUAL_STEPS);
  let worst = 0;
  for (const each of names) worst = Math.max(worst, await runEval(each, args));
  return worst;
}

const TASKS: Record<string, (args: string[]) => Promise<number>> = {
  cli: async (args) => (await import('../cli/main.ts')).runCli(args, setUp),
  start: async (args) => (await import('./start.ts')).start(args),
  lint: async (args) => (await import('./lint.ts')).lint(args.includes('--fix')),
  eval: evaluate,
  package: async (args) => (await import('./package/task.ts')).packageApp(args),
  async setup(args) {
    await setUp(args.length > 0 ? args.map((word) => oneOf(ALL_STEPS, word)) : USUAL_STEPS);
    progress('Ready.');
    return 0;
  },
  test: runTests,
  async bench(args) {
    await setUp(USUAL_STEPS);
    return runNode(join('evals', 'bench.ts'), args);
  },
};

/** Resolves to the exit status. */
export async function runTask(name: string, args: string[]): Promise<number> {
  try {
    return (await TASKS[oneOf(Object.keys(TASKS), name)]?.(args)) ?? 0;
  } catch (error) {
    if (!(error instanceof PlayseedError)) throw error;
    console.error(error.message);
    return error.isRefusal ? 2 : 1;
  }
}
