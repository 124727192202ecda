import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { appRoot } from '../../core/paths.ts';
import { GIRAFFE, maker } from '../cli/playseed.ts';
import { connect } from './client.ts';

const PATIENCE = { timeout: 60_000, interval: 200 };

function processes() {
  const rows = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' }).trim().split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent, , ...name]) => ({ pid: Number(pid), parent: Number(parent), name: name.join(' ') }));
}

function familyOf(pid, all = processes()) {
  const children = all.filter(({ parent }) => parent === pid);
  return [...all.filter((each) => each.pid === pid), ...children.flatMap((child) => familyOf(child.pid, all))];
}

test.skipIf(process.platform === 'win32')(
  'under npm, a cancelled bot stops, and nothing outlives the client',
  async () => {
    const { folder, env } = maker();
    const args = ['--prefix', appRoot, 'run', '-s', 'cli', '--', 'mcp'];
    const { client, call, pid } = await connect({ command: 'npm', args, cwd: folder, env });
    const { id } = await call('make', { sentence: GIRAFFE, playtest: false });
    const untilEngine = (isRunning) =>
      vi.waitUntil(() => familyOf(pid).some(({ name }) => name.includes('--main-pack')) === isRunning, PATIENCE);

    const cancelling = new AbortController();
    const cancelled = call('playtest', { id, runs: 1000 }, { signal: cancelling.signal });
    await untilEngine(true);
    cancelling.abort();
    await expect(cancelled).rejects.toThrow();
    await untilEngine(false);
    expect((await call('show', { id })).playtest).toBe('not-run');

    const abandoned = expect(call('playtest', { id, runs: 1000 })).rejects.toThrow();
    await untilEngine(true);
    const family = familyOf(pid).map((each) => each.pid);
    await client.close();
    await abandoned;
    await vi.waitFor(() => expect(processes().filter((each) => family.includes(each.pid))).toEqual([]), PATIENCE);
  },
);
