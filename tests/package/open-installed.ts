import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../build/scratch.ts';
import { fakeElectron } from '../electron/fake-electron.ts';
import { apiOf, runMain } from '../electron/main-bundle.ts';

/** Gives the app nothing of the checkout or the cache, and lists the hosts that it then fetches from. */
function isolate(home) {
  const [checkout, cache, hosts] = [process.cwd(), scratchFolder(), new Set()];
  vi.stubEnv('PLAYSEED_HOME', home).stubEnv('PLAYSEED_CACHE', cache).stubEnv('PLAYSEED_OLLAMA', undefined);
  const note = ({ request }) => hosts.add(new URL(request.origin).hostname);
  subscribe('undici:request:create', note);
  process.chdir(cache);
  const restore = () => {
    process.chdir(checkout);
    unsubscribe('undici:request:create', note);
    vi.unstubAllEnvs();
  };
  return { cache, hosts, restore };
}

function runInstalled(folder, electron) {
  const root = join(folder, 'resources/app.asar');
  const path = join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).main);
  const realRequire = createRequire(path);
  runMain(path, electron, (name) => {
    if (!isBuiltin(name)) expect(realRequire.resolve(name)).toContain(root);
    return realRequire(name);
  });
}

/** Starts an installed app under the fake Electron. It quits when the test ends, if it has not yet. */
export async function openInstalled(folder, home) {
  const { cache, hosts, restore } = isolate(home);
  const { electron, host } = fakeElectron();
  let quitting = null;
  const quit = () => {
    if (!quitting) electron.app.quit();
    quitting ??= host.exited.finally(restore);
    return quitting;
  };
  onTestFinished(quit);
  runInstalled(folder, electron);
  host.becomeReady();
  const address = await Promise.race([host.loaded, host.exited]);
  expect(host.errorBoxes).toEqual([]);
  return { host, cache, hosts, quit, ...apiOf(host, address) };
}
