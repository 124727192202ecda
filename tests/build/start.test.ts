import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findElectron } from '../../core/electron-binary.ts';
import { cacheFolder } from '../../core/paths.ts';
import { localServer } from './local-server.ts';
import { scratchFolder } from './scratch.ts';

/** With a bare environment, so that no real desktop is involved. */
async function start(env) {
  const home = scratchFolder();
  const base = { PATH: process.env.PATH, HOME: home, PLAYSEED_CACHE: cacheFolder(), PLAYSEED_ENGINE_SOURCE: 'mirror' };
  const child = spawn(process.execPath, ['build/run.js', 'start'], { env: { ...base, ...env } });
  onTestFinished(() => void child.kill());
  const said = text(child.stderr);
  const [address] = await once(createInterface({ input: child.stdout }), 'line');
  expect((await fetch(address)).status).toBe(200);
  const stop = () => {
    child.kill('SIGINT');
    return said;
  };
  return { address, stop };
}

describe.runIf(process.platform === 'linux')('npm start serves the studio to a browser, and says why,', () => {
  test('where there is no display', async () => {
    const { stop } = await start({});
    expect(await stop()).toContain('There is no display');
  });

  test.skipIf(findElectron())('where Electron cannot be downloaded', async () => {
    const folder = scratchFolder();
    const opened = join(folder, 'opened');
    writeFileSync(join(folder, 'opener'), `#!/bin/sh\nprintf %s "$1" > "${opened}"\n`, { mode: 0o755 });
    const { address, stop } = await start({
      DISPLAY: 'none',
      ELECTRON_MIRROR: await localServer((_, response) => response.writeHead(404).end()),
      XDG_DATA_DIRS: folder,
      XDG_CONFIG_DIRS: folder,
      PATH: `${folder}:${process.env.PATH}`,
      BROWSER: 'opener',
    });
    await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8'), { timeout: 20_000 }).toBe(address);
    expect(await stop()).toContain('Electron could not be downloaded');
  });
});
