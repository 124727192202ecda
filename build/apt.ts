import which from 'which';
import { runInstaller } from './program.js';

export function mayUseApt(): boolean {
  return process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true }) !== null;
}

export async function aptInstall(args: string[]): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await runInstaller('apt-get', ['-qq', 'update'], { env });
  await runInstaller('apt-get', ['-qq', 'install', ...args], { env });
}
