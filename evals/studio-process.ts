import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { distFolder } from '../core/paths.ts';

export interface StudioProcess {
  child: ChildProcess;
  address: URL;
  ended: Promise<unknown>;
}

/** `playseed serve` as it is built for users, once it has printed its address. */
export async function startStudioProcess(home: string, variables: Record<string, string> = {}): Promise<StudioProcess> {
  const child = spawn(process.execPath, [join(distFolder, 'command', 'main.js'), 'serve'], {
    env: { ...process.env, PLAYSEED_HOME: home, ...variables },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(child, 'exit');
  for await (const line of createInterface({ input: child.stdout })) return { child, address: new URL(line), ended };
  throw new Error('The studio did not start.');
}
