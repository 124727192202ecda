import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { compileFunction } from 'node:vm';

/** Runs a built main process as CommonJS, the way Electron does. `requireOther` gives every module but `electron`. */
export function runMain(path, electron, requireOther = createRequire(path)) {
  const main = compileFunction(readFileSync(path, 'utf8'), ['require', '__filename', '__dirname', 'module', 'exports']);
  main((name) => (name === 'electron' ? electron : requireOther(name)), path, dirname(path), { exports: {} }, {});
}

/** Calls the API as the page that was loaded from `address` would. */
export function apiOf(host, address) {
  const token = new URLSearchParams(new URL(address).hash.slice(1)).get('token');
  const headers = { 'X-Playseed-Token': token, 'Content-Type': 'application/json' };
  const call = (method, path, body) =>
    host.fetch(`playseed://studio/api${path}`, { method, headers, body: body && JSON.stringify(body) });
  return { call, json: async (...args) => (await call(...args)).json() };
}

/** Leaving the loop cancels the stream, which is all that Electron tells a handler. */
export async function verdictOn({ call }, id) {
  const events = await call('GET', '/events');
  await call('POST', `/games/${id}/check`);
  for await (const chunk of events.body.pipeThrough(new TextDecoderStream())) {
    const state = /"state":"(won|failed|not-run|cancelled)"/.exec(chunk)?.[1];
    if (state) return state;
  }
}
