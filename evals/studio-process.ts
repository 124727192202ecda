import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { appRoot } from '../core/paths.ts';

export interface StudioProcess {
  child: ChildProcess;
  address: URL;
  ended: Promise<unknown>;
}

/** The real `playseed serve`, once it has printed its address. */
export async function startStudioProcess(home: string, variables: Record<string, string> = {}): Promise<StudioProcess> {
  const child = spawn(process.execPath, [join(appRoot, 'build', 'playseed.js'), 'serve'], {
    env: { ...process.env, PLAYSEED_HOME: home, ...variables },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(child, 'exit');
  for await (const line of createInterface({ input: child.stdout })) return { child, address: new URL(line), ended };
  throw new Error('The studio did not start.');
}
