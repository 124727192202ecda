import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findChromium } from '../core/chromium.ts';
import { cacheFolder } from '../core/paths.ts';
import { aptInstall, mayUseApt } from './apt.ts';
import { doOnce } from './lock.js';
import { progress, runInstaller } from './program.js';

/** From the system's packages where that needs no password, else Playwright's own build. */
export async function installChromium(): Promise<void> {
  if (await findChromium()) return;
  const chosen = process.env.PLAYSEED_CHROMIUM;
  if (chosen) throw new Error(`PLAYSEED_CHROMIUM names ${chosen}, which is not a program.`);
  await doOnce(join(cacheFolder(), 'chromium.lock'), () => false, install);
}

async function install(): Promise<void> {
  if (await findChromium()) return;
  progress('Installing Chromium…');
  if (mayUseApt()) {
    await aptInstall(['chromium']);
  } else {
    const playwright = join(dirname(createRequire(import.meta.url).resolve('playwright-core/package.json')), 'cli.js');
    await runInstaller(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  }
}
