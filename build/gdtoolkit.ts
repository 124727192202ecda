import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../core/paths.ts';
import { doOnce } from './lock.js';
import { progress, runInstaller } from './program.js';

const VERSION = '4.5.0';
const isWindows = process.platform === 'win32';

const environment = (): string => join(cacheFolder(), `gdtoolkit-${VERSION}`);

export function gdtoolkitProgram(name: 'gdlint' | 'gdformat' | 'python'): string {
  return isWindows ? join(environment(), 'Scripts', `${name}.exe`) : join(environment(), 'bin', name);
}

export async function installGdtoolkit(): Promise<void> {
  await doOnce(
    `${environment()}.lock`,
    // pip installs the programs last, and the environment's Python is a link that an upgrade can break.
    () => existsSync(gdtoolkitProgram('gdlint')) && existsSync(gdtoolkitProgram('python')),
    async () => {
      progress('Installing the GDScript linters…');
      await runInstaller(isWindows ? 'py' : 'python3', ['-m', 'venv', '--clear', environment()]);
      const install = ['install', '--quiet', '--disable-pip-version-check', `gdtoolkit==${VERSION}`];
      await runInstaller(gdtoolkitProgram('python'), ['-m', 'pip', ...install]);
    },
  );
}
