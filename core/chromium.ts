import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import which from 'which';
import { PlayseedError } from './errors.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

const ARGUMENTS = [
  // Software WebGL draws the same frames on every machine; it only ever sees Playseed's own pages.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--no-pings',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost',
];

function usualPlaces(): string[] {
  const programFolders = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA];
  return [
    ...['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap((program) =>
      programFolders.flatMap((folder) => (folder ? [join(folder, program)] : [])),
    ),
  ];
}

/** The browser named by `PLAYSEED_CHROMIUM`, else the system's Chromium, Chrome or Edge, else Playwright's own. */
export async function findChromium(): Promise<string | undefined> {
  const chosen = process.env.PLAYSEED_CHROMIUM;
  if (chosen) return which.sync(chosen, { nothrow: true }) ?? undefined;
  const onPath = COMMANDS.flatMap((command) => which.sync(command, { nothrow: true }) ?? []);
  const system = [...onPath, ...usualPlaces()].find((path) => existsSync(path));
  if (system) return system;
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

/** How to start a browser that resolves no name but this machine's. */
export async function chromiumCommand(extraArgs: string[]): Promise<{ executablePath: string; args: string[] }> {
  const executablePath = await findChromium();
  if (!executablePath) {
    throw new PlayseedError(
      'not-installed',
      'No Chromium, Chrome or Edge was found. Install one, or set PLAYSEED_CHROMIUM to its path.',
    );
  }
  return { executablePath, args: [...ARGUMENTS, ...extraArgs] };
}

export async function launchChromium(extraArgs: string[] = []): Promise<Browser> {
  const command = await chromiumCommand(extraArgs);
  return (await import('playwright-core')).chromium.launch(command);
}
