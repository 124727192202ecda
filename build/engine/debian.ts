import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { appRoot } from '../../core/paths.ts';
import { progress, runInstaller } from '../program.js';
import { type EngineSource, unpackWeb } from './source.ts';

function need(...programs: string[]): void {
  const missing = programs.filter((program) => !which.sync(program, { nothrow: true }));
  if (missing.length > 0) throw new Error(`this needs ${missing.join(' and ')}`);
}

function runScript(name: string, target: string): Promise<void> {
  return runInstaller('bash', [join(appRoot, 'build/engine/debian', name), target]);
}

export const debianSource: EngineSource = {
  name: 'Debian',
  async native(folder) {
    need('apt-get', 'dpkg-deb');
    if (process.arch !== 'x64') throw new Error('this needs an x86-64 processor');
    await runScript('install-native', folder);
  },
  async web(folder) {
    need('apt-get', 'micromamba');
    progress('  Compiling it, which takes about a quarter of an hour, once.');
    const archive = join(folder, 'web.zip');
    await runScript('build-web', archive);
    await unpackWeb(await readFile(archive), folder);
    await rm(archive);
  },
};
