import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../core/studio/serve.ts';
import { openStudio } from '../library/open-studio.ts';

async function start(port) {
  const studio = openStudio();
  const { address, close } = await serve(studio, port);
  onTestFinished(close);
  const url = new URL(address);
  const token = { 'X-Playseed-Token': url.hash.replace('#token=', '') };
  return { studio, close, url, token };
}

/** Unlike fetch, this sends the Host header and the path as they are given. */
function get({ hostname, port }, path, headers) {
  return new Promise((resolve, reject) => {
    request({ hostname, port, path, headers, agent: false }, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
    })
      .on('error', reject)
      .end();
  });
}

const refusal = ({ status, body }) => [status, JSON.parse(body).error.code];

test('the page is served under a strict CSP, and holds no token', async () => {
  const { url, token } = await start();
  const { previewOrigin } = JSON.parse((await get(url, '/api/session', token)).body);
  const page = await get(url, '/');
  expect(url.hostname).toBe('127.0.0.1');
  expect(previewOrigin).not.toBe(url.origin);
  expect(page.body).toContain('<title>Playseed</title>');
  expect(page.body).not.toContain(token['X-Playseed-Token']);
  expect(page.headers['content-security-policy']).toContain(`frame-src ${previewOrigin};`);
  expect(page.headers['content-security-policy']).not.toContain('unsafe');
  for (const path of ['/../../package.json', '/..%2f..%2fpackage.json', '/..%5cworker.cjs']) {
    expect(refusal(await get(url, path))).toEqual([404, 'not-found']);
  }
});

test("the API wants this launch's token", async () => {
  const [{ url, token }, another] = [await start(), await start()];
  expect((await get(url, '/api/games', token)).status).toBe(200);
  for (const headers of [{}, { 'X-Playseed-Token': 'é' }, another.token]) {
    expect(refusal(await get(url, '/api/games', headers))).toEqual([401, 'wrong-token']);
    expect(refusal(await get(url, '/api/events', headers))).toEqual([401, 'wrong-token']);
  }
});

test('another Host or Origin is refused on both ports, token or not', async () => {
  const { url, token } = await start();
  const preview = new URL(JSON.parse((await get(url, '/api/session', token)).body).previewOrigin);
  for (const [own, other, path] of [
    [url, preview, '/api/games'],
    [preview, url, '/'],
  ]) {
    expect((await get(own, path, { ...token, Origin: own.origin })).status).toBe(200);
    for (const stranger of [{ Host: `other.test:${own.port}` }, { Origin: 'null' }, { Origin: other.origin }]) {
      expect(refusal(await get(own, path, { ...token, ...stranger }))).toEqual([403, 'forbidden']);
    }
  }
});

test('a request of unstated length is taken, up to the limit', async () => {
  const { url, token } = await start();
  const send = (method, path, text) =>
    fetch(`${url.origin}/api${path}`, {
      method,
      headers: { ...token, 'Content-Type': 'application/json' },
      body: text && new Blob([text]).stream(),
      duplex: 'half',
    });
  expect((await send('DELETE', '/games/x/check')).status).toBe(204);
  expect((await send('PATCH', '/settings', '{"language":"vi"}')).status).toBe(204);
  expect((await send('PATCH', '/settings', ' '.repeat(2 ** 20 + 1))).status).toBe(413);
});

test('a port in use is named, and is free again after a close with an event stream open', async () => {
  const { studio, close, url, token } = await start();
  const port = Number(url.port);
  await expect(serve(studio, port)).rejects.toThrow(`Port ${port} is already in use`);
  const events = await fetch(`${url.origin}/api/events`, { headers: token });
  expect(events.headers.get('content-type')).toBe('text/event-stream');
  await close();
  expect((await get((await start(port)).url, '/')).status).toBe(200);
});
