import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../build/scratch.ts';
import { fakeElectron } from '../electron/fake-electron.ts';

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

function runMain(folder, electron) {
  const root = join(folder, 'resources/app.asar');
  const path = join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).main);
  const realRequire = createRequire(path);
  const require = (name) => {
    if (name === 'electron') return electron;
    if (!isBuiltin(name)) expect(realRequire.resolve(name)).toContain(root);
    return realRequire(name);
  };
  const main = compileFunction(readFileSync(path, 'utf8'), ['require', '__filename', '__dirname', 'module', 'exports']);
  main(require, path, dirname(path), { exports: {} }, {});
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
  runMain(folder, electron);
  host.becomeReady();
  const address = await Promise.race([host.loaded, host.exited]);
  expect(host.errorBoxes).toEqual([]);

  const token = new URLSearchParams(new URL(address).hash.slice(1)).get('token');
  const headers = { 'X-Playseed-Token': token, 'Content-Type': 'application/json' };
  const call = (method, path, body) =>
    host.fetch(`playseed://studio/api${path}`, { method, headers, body: body && JSON.stringify(body) });
  return { host, cache, hosts, quit, call, json: async (...args) => (await call(...args)).json() };
}

export async function verdictOn({ call }, id) {
  const events = await call('GET', '/events');
  await call('POST', `/games/${id}/check`);
  for await (const chunk of events.body.pipeThrough(new TextDecoderStream())) {
    const state = /"state":"(won|failed|not-run|cancelled)"/.exec(chunk)?.[1];
    if (state) return state;
  }
}
