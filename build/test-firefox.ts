/** Debian's Firefox, for one test of the exported file. Where it cannot be had, that test says why. */
import { join } from 'node:path';
import which from 'which';
import { cacheFolder } from '../core/paths.ts';
import { describeFailure } from '../core/studio/failure.ts';
import { aptInstall, mayUseApt } from './apt.ts';
import { doOnce } from './lock.js';
import { progress } from './program.js';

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
  if (!mayUseApt()) return;
  await doOnce(
    join(cacheFolder(), 'firefox.lock'),
    () => !whyNoFirefox(),
    async () => {
      progress('Installing Firefox…');
      try {
        await aptInstall(['--no-install-recommends', ...PACKAGES]);
      } catch (error) {
        progress(`The test in Firefox will be skipped. ${describeFailure(error).message}`);
      }
    },
  );
}
