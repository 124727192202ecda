import { join } from 'node:path';
import { runCli } from '../cli/main.ts';
import { setUpStudio } from '../cli/needs.ts';
import { electronPackage, findElectron, hasDisplay } from '../core/electron-binary.ts';
import { distFolder } from '../core/paths.ts';
import { progress, runProgram } from './program.js';
import { setUp } from './steps.ts';

const DOWNLOAD_DEADLINE_MS = 5 * 60 * 1000;
/** A failure later than this is a crash of a window that worked, and no reason to open a browser. */
const STARTING_MS = 10_000;

async function fetchElectron(): Promise<string | undefined> {
  progress('Downloading Electron… ("npm start -- --browser" does without it.)');
  await runProgram(process.execPath, [join(electronPackage, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_DEADLINE_MS,
  });
  return findElectron();
}

/** Resolves to the window's exit status, or to the reason why there was no window. */
async function runWindow(): Promise<number | string> {
  if (!hasDisplay()) return 'There is no display for a window';
  const electron = findElectron() ?? (await fetchElectron());
  if (!electron) return 'Electron could not be downloaded';
  await setUpStudio(setUp);
  await setUp(['desktop']);
  // Chromium's sandbox refuses to run as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const startedAt = Date.now();
  const status = await runProgram(electron, [join(distFolder, 'main.cjs'), ...switches], {
    stdio: 'inherit',
    // The terminals of editors that are built on Electron set this.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  }).catch(() => 1);
  return status !== 0 && Date.now() - startedAt < STARTING_MS ? 'Electron could not start' : status;
}

/** Any argument asks for the browser: `--browser` alone, or the options of `serve`. */
export async function start(args: string[]): Promise<number> {
  if (args.length === 0) {
    const outcome = await runWindow();
    if (typeof outcome === 'number') return outcome;
    progress(`${outcome}, so the studio opens in your browser instead.`);
  }
  return runCli(['serve', ...(hasDisplay() ? ['--open'] : []), ...args.filter((arg) => arg !== '--browser')], setUp);
}
