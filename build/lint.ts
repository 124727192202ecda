import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { workflowsPass } from './actionlint.ts';
import { gdtoolkitProgram } from './gdtoolkit.ts';
import { GOVERNED_FOLDERS, wrongImports } from './import-directions.ts';
import { progress, runProgram } from './program.js';
import { setUp } from './steps.ts';

const GDSCRIPT_FOLDERS = ['build', 'godot-bundle', 'tests'];

async function passes(program: string, args: string[]): Promise<boolean> {
  return (await runProgram(program, args, { stdio: 'inherit' })) === 0;
}

async function importsGoTheRightWay(): Promise<boolean> {
  const files = globSync(GOVERNED_FOLDERS.map((folder) => `${folder}/**/*.{ts,tsx,js}`));
  const problems = files.flatMap((file) => wrongImports(file.replaceAll(sep, '/'), readFileSync(file, 'utf8')));
  for (const problem of problems) console.log(problem);
  return problems.length === 0;
}

/** Runs every check, even after one fails. With `fix`, the formatters rewrite files instead of complaining. */
export async function lint(fix: boolean): Promise<number> {
  await setUp(['gdtoolkit']);
  const biome = join('node_modules', '@biomejs', 'biome', 'bin', 'biome');
  const checks: Record<string, () => Promise<boolean>> = {
    Biome: () => passes(process.execPath, [biome, 'check', '--error-on-warnings', ...(fix ? ['--write'] : [])]),
    tsc: () => passes(process.execPath, [join('node_modules', 'typescript', 'bin', 'tsc')]),
    gdformat: () =>
      passes(gdtoolkitProgram('gdformat'), ['--line-length=120', ...(fix ? [] : ['--check']), ...GDSCRIPT_FOLDERS]),
    gdlint: () => passes(gdtoolkitProgram('gdlint'), GDSCRIPT_FOLDERS),
    'import directions': importsGoTheRightWay,
    actionlint: workflowsPass,
  };
  const failed: string[] = [];
  for (const [name, check] of Object.entries(checks)) {
    progress(`Checking: ${name}`);
    if (!(await check())) failed.push(name);
  }
  progress(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'All checks pass.');
  return failed.length > 0 ? 1 : 0;
}
