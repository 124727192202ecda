import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test, vi } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { ambushed, flatGame, harsh } from '../tune/broken.ts';
import { temporaryHome } from './home.ts';
import { mount } from './mount.ts';
import { replaceGame } from './replace-game.ts';

const WINTER = { edits: [{ op: 'set', field: 'season', value: 'winter' }] };

const checkOf = (id, state) => ({ type: 'check', id, check: { state } });
const png = (width, height) => PNG.sync.write(new PNG({ width, height }));

describe('games', () => {
  test('a make answers with the Bundle, and reopening brings the progress', async () => {
    const { studio, call, json } = mount();
    const made = await json('POST', '/games', { text: 'a pink dragon collects gems' });
    const { id } = made.summary;
    expect(Buffer.from(made.bundle, 'base64').equals(await studio.bundle(id))).toBe(true);
    expect(made.portraits[0]).toMatchObject({ role: 'hero', art: { id: 'dragon', tint: 'pink' } });
    expect(made.save).toBeNull();
    await call('PUT', `/games/${id}/save`, { save: 'level 2' });
    expect(await json('GET', `/games/${id}`)).toEqual({ ...made, save: 'level 2' });
  });

  test("the sentence's notes outlast a toggle", async () => {
    const { json, make } = mount();
    const edits = [{ op: 'set', field: 'palette', value: 'lava' }];
    const toggled = await json('POST', `/games/${await make('zxqv blorf wug')}/edits`, { edits });
    expect(toggled.summary).toMatchObject({ version: 2, notes: [] });
    expect(toggled.notes[0].code).toBe('not-understood');
  });

  test('a thumbnail is the poster until a frame is captured', async () => {
    const { call, make } = mount();
    const path = `/games/${await make()}/versions/1/thumbnail`;
    const get = async () => Buffer.from(await (await call('GET', path)).arrayBuffer());
    const poster = await get();
    expect(PNG.sync.read(poster)).toMatchObject({ width: 480, height: 270 });
    for (const bad of [png(16, 16), png(480, 270).subarray(0, 60), 'text']) {
      expect((await call('PUT', path, bad)).status).toBe(400);
    }
    expect((await get()).equals(poster)).toBe(true);
    await call('PUT', path, png(480, 270));
    expect((await get()).equals(png(480, 270))).toBe(true);
  });

  test.each([
    ['POST', '/games', { text: ' \n' }, 400, 'empty-sentence'],
    ['POST', '/games', { text: 'a'.repeat(2001) }, 400, 'sentence-too-long'],
    ['POST', '/games', { text: 'a'.repeat(2 ** 20) }, 413, 'too-large'],
    ['POST', '/games', { text: 'a cat', seed: -1 }, 400, 'bad-input'],
    ['POST', '/games', '{"text":', 400, 'bad-input'],
    ['POST', '/games/x/edits', { edits: [{ op: 'set', field: 'season', value: 'monsoon' }] }, 400, 'bad-input'],
    ['POST', '/games/x/edits', WINTER, 404, 'not-found'],
    ['POST', '/games/x/check', undefined, 404, 'not-found'],
    ['POST', '/games/x/offer/accept', undefined, 404, 'not-found'],
    ['GET', '/games?limit=many', undefined, 400, 'bad-input'],
    ['GET', '/games/x/export?format=exe', undefined, 400, 'bad-input'],
    ['GET', '/portrait?id=no-such-thing', undefined, 404, 'not-found'],
    ['POST', '/reveal', undefined, 400, 'unsupported'],
    ['GET', '/nothing', undefined, 404, 'not-found'],
  ])('bad call %#, %s %s, is refused and saves nothing', async (method, path, body, status, code) => {
    const { studio, call } = mount();
    const response = await call(method, path, body);
    expect([response.status, await response.json()]).toEqual([
      status,
      { error: { code, message: expect.any(String) } },
    ]);
    expect(studio.list()).toEqual([]);
  });
});

describe('checks', () => {
  test('a toggle or a refused sentence lets the check run on, and a win is played only once', async () => {
    const { studio, call, make, listen } = mount();
    const playtest = vi.spyOn(studio, 'playtest');
    const [id, next] = [await make(), await listen()];
    await call('POST', `/games/${id}/check`);
    await call('POST', '/games', { text: '' });
    await call('POST', `/games/${id}/edits`, WINTER);
    expect([await next(), await next()]).toEqual([checkOf(id, 'checking'), checkOf(id, 'won')]);
    await call('POST', `/games/${id}/check`);
    expect(await next()).toEqual(checkOf(id, 'won'));
    expect(playtest).toHaveBeenCalledOnce();
  });

  test.each([
    ['a cancel', (call, id) => call('DELETE', `/games/${id}/check`)],
    ['a newer make', (call) => call('POST', '/games', { text: 'a dog' })],
  ])('%s stops the bot, and leaves no verdict', async (_, interrupt) => {
    const { studio, api, call, make, listen } = mount();
    const [id, next] = [await make(), await listen()];
    await call('POST', `/games/${id}/check`);
    await interrupt(call, id);
    expect([await next(), await next()]).toEqual([checkOf(id, 'checking'), checkOf(id, 'cancelled')]);
    await api.close();
    expect(await next()).toBeNull();
    expect(studio.show(id).playtest).toBe('not-run');
  });

  test('a win is not announced for a game that has changed meanwhile', async () => {
    const { studio, call, make, listen } = mount();
    const [id, next] = [await make(), await listen()];
    await call('POST', `/games/${id}/check`);
    replaceGame(studio, id, { ...studio.game(id), lives: 9 });
    while ((await next()).check.state !== 'won');
    expect(studio.show(id)).toMatchObject({ version: 2, playtest: 'won' });
  });

  test('a game that cannot be won is announced as failed', async () => {
    const { studio, call, make, listen } = mount();
    const [id, next] = [await make(), await listen()];
    replaceGame(studio, id, { ...ambushed(), setBy: { 'cast.enemy-1.count': 'maker' } });
    await call('POST', `/games/${id}/check`);
    for (const state of ['checking', 'repairing', 'failed']) expect(await next()).toEqual(checkOf(id, state));
    expect(studio.show(id)).toMatchObject({ version: 2, playtest: 'failed' });
  });
});

describe('offers', () => {
  async function offered(game) {
    const mounted = mount();
    const [id, next] = [await mounted.make(), await mounted.listen()];
    replaceGame(mounted.studio, id, game);
    await mounted.call('POST', `/games/${id}/check`);
    const [, { check }, { offer }] = [await next(), await next(), await next()];
    return { ...mounted, id, check, offer, accept: () => mounted.json('POST', `/games/${id}/offer/accept`) };
  }

  test('a repair changes nothing until it is accepted, once, and keeps a toggle made meanwhile', async () => {
    const { studio, call, id, check, offer, accept } = await offered(ambushed());
    expect([check.state, offer]).toMatchObject(['repairing', { aim: 'repair', changes: [{ from: 'crab', to: null }] }]);
    expect(studio.show(id)).toMatchObject({ version: 2, playtest: 'failed' });
    await call('POST', `/games/${id}/edits`, WINTER);
    expect((await accept()).summary).toMatchObject({ season: 'winter', playtest: 'won', changes: offer.changes });
    expect(studio.game(id).setBy[offer.changes[0].what]).toBe('tuner');
    expect((await accept()).error.code).toBe('not-found');
  });

  test.runIf(IS_SWEEP)('balancing comes after the win, and is void once the play has changed', async () => {
    const { studio, call, id, check, offer, accept } = await offered(harsh(flatGame()));
    expect([check.state, offer.aim]).toEqual(['won', 'easier']);
    await call('POST', `/games/${id}/edits`, { edits: [{ op: 'set', field: 'lives', value: 9 }] });
    expect((await accept()).error.code).toBe('bad-input');
    expect(studio.show(id).version).toBe(3);
  });

  test.runIf(IS_SWEEP)('a toggle puts balancing off, and it starts again afterwards', async () => {
    const { studio, call, make } = mount();
    const id = await make();
    const balance = vi
      .spyOn(studio.tuner, 'balance')
      .mockImplementation((_id, signal) => new Promise((_resolve, reject) => signal.addEventListener('abort', reject)));
    replaceGame(studio, id, flatGame());
    await call('POST', `/games/${id}/check`);
    const tries = (count) => vi.waitUntil(() => balance.mock.calls.length === count, { timeout: 90_000 });
    await tries(1);
    await call('POST', `/games/${id}/edits`, WINTER);
    await tries(2);
    expect(balance.mock.calls.map(([, signal]) => signal.aborted)).toEqual([true, false]);
  });

  test.each([
    ['made', ({ make }) => make('a dog, 1 level')],
    ['opened', ({ call }, other) => call('GET', `/games/${other}`)],
  ])('balancing stops when another game is %s, and the win stands', async (_, turnAway) => {
    const mounted = mount();
    const { studio, api, call, make, listen } = mounted;
    const [id, other, next] = [await make(), await make(), await listen()];
    const { promise: started, resolve } = Promise.withResolvers();
    vi.spyOn(studio.tuner, 'balance').mockImplementation((_id, signal) => {
      resolve(signal);
      return new Promise((_resolve, reject) => signal.addEventListener('abort', reject));
    });
    replaceGame(studio, id, flatGame());
    await call('POST', `/games/${id}/check`);
    const signal = await started;
    await turnAway(mounted, other);
    expect(signal.aborted).toBe(true);
    await api.close();
    expect([await next(), await next(), await next()]).toEqual([checkOf(id, 'checking'), checkOf(id, 'won'), null]);
  });
});

describe('exports on a desktop', () => {
  const HTML = { format: 'html' };

  test('go where the dialog says, and can be revealed', async () => {
    const folder = temporaryHome();
    const desktop = { chooseSavePath: async (name) => join(folder, name), reveal: vi.fn() };
    const { call, json, make, listen } = mount(desktop);
    const [id, next] = [await make(), await listen()];
    await call('POST', `/games/${id}/edits`, { edits: [{ op: 'set', field: 'title', value: '../Mèo: "Ú"' }] });
    const { path } = await json('POST', `/games/${id}/export`, HTML);
    expect(readdirSync(folder)).toEqual(['Mèo Ú.html']);
    expect(readFileSync(path, 'utf8')).toMatch(/^<!doctype html>/i);
    expect([(await next()).stage, (await next()).stage]).toEqual(['packing', 'writing']);
    await call('POST', '/reveal');
    expect(desktop.reveal).toHaveBeenCalledWith(path);
  });

  test('write nothing when the dialog is closed or the export cancelled, and name a path that fails', async () => {
    const folder = temporaryHome();
    const paths = [null, join(folder, 'cancelled.html'), join(folder, `${'long '.repeat(60)}game.html`)];
    const { studio, call, json, make, listen } = mount({ chooseSavePath: async () => paths.shift() });
    const [id, next] = [await make(), await listen()];
    expect(await json('POST', `/games/${id}/export`, HTML)).toEqual({ path: null });

    vi.spyOn(studio.sharing, 'export').mockReturnValueOnce(new Promise(() => {}));
    const cancelled = json('POST', `/games/${id}/export`, HTML);
    await next();
    await call('DELETE', `/games/${id}/export`);
    expect((await cancelled).error.code).toBe('cancelled');

    const { error } = await json('POST', `/games/${id}/export`, HTML);
    expect(error).toEqual({ code: 'write-failed', message: expect.stringContaining('game.html') });
    expect(readdirSync(folder)).toEqual([]);
  });
});
