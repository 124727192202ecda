import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { appRoot } from '../../core/paths.ts';
import { COMMAND, GIRAFFE, maker } from './playseed.ts';

test('serve prints an address that makes games, refuses a taken port, and stops when asked', async () => {
  const { folder, env, json } = maker();
  const server = spawn(process.execPath, [COMMAND, 'serve'], { cwd: folder, env: { ...process.env, ...env } });
  onTestFinished(() => void server.kill());
  const address = new URL((await once(createInterface({ input: server.stdout }), 'line'))[0]);
  expect(address.hostname).toBe('127.0.0.1');

  const made = await fetch(new URL('/api/games', address), {
    method: 'POST',
    headers: { 'X-Playseed-Token': address.hash.replace('#token=', ''), 'Content-Type': 'application/json' },
    body: JSON.stringify({ text: GIRAFFE }),
  });
  expect((await json('list')).value).toEqual([(await made.json()).summary]);
  expect((await json('serve', '--port', address.port)).value.error.message).toContain('already in use');

  server.kill('SIGTERM');
  await once(server, 'exit');
  if (process.platform !== 'win32') expect(server.exitCode).toBe(0);
});

test.skipIf(process.platform === 'win32')('serve ends with the npm that started it', async () => {
  const { folder, env } = maker();
  const args = ['--prefix', appRoot, 'run', '-s', 'cli', '--', 'serve'];
  const npm = spawn('npm', args, { cwd: folder, env: { ...process.env, ...env } });
  const [address] = await once(createInterface({ input: npm.stdout }), 'line');
  npm.kill('SIGTERM');
  // The pipe closes only when the server, which shares it, is gone too.
  await once(npm, 'close');
  await expect(fetch(address)).rejects.toThrow();
});
