import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { cacheFolder } from '../core/paths.ts';
import { doOnce } from './lock.js';
import { progress, runInstaller, runProgram } from './program.js';

const VERSION = '1.7.12';
const WORKFLOW = join('.github', 'workflows', 'release.yml');

/** Its makers publish it on neither npm nor PyPI, and lint asks for no more than Node and Python. */
export async function workflowsPass(): Promise<boolean> {
  if (!which.sync('micromamba', { nothrow: true })) {
    progress('  Skipped: it is installed with micromamba, which is missing.');
    return true;
  }
  const prefix = join(cacheFolder(), `actionlint-${VERSION}`);
  await doOnce(
    `${prefix}.lock`,
    () => existsSync(prefix),
    async () => {
      progress('Installing actionlint…');
      const staging = `${prefix}.partial`;
      await rm(staging, { recursive: true, force: true });
      const wanted = ['--channel', 'conda-forge', `actionlint=${VERSION}`];
      await runInstaller('micromamba', ['create', '--yes', '--quiet', '--prefix', staging, ...wanted]);
      await rename(staging, prefix);
    },
  );
  return (
    (await runProgram('micromamba', ['run', '--prefix', prefix, 'actionlint', WORKFLOW], { stdio: 'inherit' })) === 0
  );
}
