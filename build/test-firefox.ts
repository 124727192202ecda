/** Debian's Firefox, for one test of the exported file. Where it cannot be had, that test says why. */
import { join } from 'node:path';
import which from 'which';
import { cacheFolder } from '../core/paths.ts';
import { describeFailure } from '../core/studio/failure.ts';
import { doOnce } from './lock.js';
import { progress, runInstaller } from './program.js';

/** Firefox has no WebGL without a display, and starts no sound without an output. */
const PROGRAMS = ['firefox-esr', 'Xvfb', 'pulseaudio'];
const PACKAGES = ['firefox-esr', 'xvfb', 'pulseaudio', 'libgl1', 'libegl1', 'libgl1-mesa-dri', 'libpci3'];

/** Undefined if all that the test needs is there. */
export function whyNoFirefox(): string | undefined {
  const missing = PROGRAMS.filter((program) => !which.sync(program, { nothrow: true }));
  if (missing.length === 0) return undefined;
  return `${missing.join(', ')} not found. On Debian: apt-get install ${PACKAGES.join(' ')}`;
}

export async function installTestFirefox(): Promise<void> {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return;
  await doOnce(
    join(cacheFolder(), 'firefox.lock'),
    () => !whyNoFirefox(),
    async () => {
      progress('Installing Firefox…');
      const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
      try {
        await runInstaller('apt-get', ['-qq', 'update'], { env });
        await runInstaller('apt-get', ['-qq', 'install', '--no-install-recommends', ...PACKAGES], { env });
      } catch (error) {
        progress(`The test in Firefox will be skipped. ${describeFailure(error).message}`);
      }
    },
  );
}
