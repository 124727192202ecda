import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { endLeftovers, guardTree } from '../../core/model/ollama/process-tree.ts';
import { scratchFolder } from '../build/scratch.ts';

test("a leftover that names only the bundled model's folder is ended, though the app has moved since", async () => {
  const [folder, oldStore] = [scratchFolder(), scratchFolder()];
  const runner = spawn(process.execPath, ['-e', 'process.stdin.resume()', join(oldStore, 'blobs')], { detached: true });
  const exited = once(runner, 'exit');
  onTestFinished(guardTree(runner.pid, folder, oldStore));
  const recordOf = (owner) => join(folder, 'running', `${owner}-${runner.pid}`);
  renameSync(recordOf(process.pid), recordOf(spawnSync(process.execPath, ['--version']).pid));

  await endLeftovers(folder);
  runner.stdin.on('error', () => {}).end();
  expect(await exited).toEqual([null, 'SIGKILL']);
});
