import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepFix } from '../../core/memory/corrections.ts';
import { backUp, restoreFile } from '../../core/shelf/backups.ts';
import { createApi } from '../../core/studio/api.ts';
import { Studio, type StudioOptions } from '../../core/studio/studio.ts';
import { mockRemoteModel } from '../../evals/memory-leaks.ts';
import { readScenarios, runScenario } from '../../evals/memory-run.ts';
import { temporaryHome } from '../studio/home.ts';

function open(options: StudioOptions = {}): Studio {
  const studio = new Studio({ ...options, home: options.home ?? temporaryHome() });
  onTestFinished(() => studio.close());
  return studio;
}

const linesOf = ({ memory }: Studio): string[] => memory.list().map(({ text }) => text);

test('scenarios pass with memory and fail without, and the leak check can fail', async () => {
  const model = await mockRemoteModel();
  onTestFinished(() => model.close());
  const named = (start: string): ReturnType<typeof readScenarios> =>
    readScenarios('memory').filter(({ name }) => name.startsWith(start));
  for (const scenario of ['told to an open', 'one game confirms', 'sửa cách', 'privacy of a link'].flatMap(named))
    expect(await runScenario(scenario, model, { memory: true })).toMatchObject({ misses: [], leaks: [] });
  for (const scenario of named('privacy of a link')) {
    expect((await runScenario(scenario, model, { memory: false })).misses).not.toEqual([]);
    const { leaks } = await runScenario(scenario, model, { memory: true, isCareless: true });
    expect(leaks).toEqual(expect.arrayContaining(['request: cat', 'cartridge: without in the Brief']));
  }
}, 120_000);

test('what is forgotten is in none of the files', async () => {
  const home = temporaryHome();
  const studio = open({ home });
  const character = (name: string): number | undefined =>
    studio.memory.facts.add({ type: 'character', name, art: { id: 'cat' } }, { words: name, gameId: null })?.id;
  const ids = Array.from({ length: 300 }, (_, at) => character(`Secret${at}x`) ?? 0);
  await studio.finder.search('Secret7x');
  const onDisk = (): string =>
    readdirSync(home)
      .map((file) => readFileSync(join(home, file), 'latin1').toLowerCase())
      .join();
  expect(onDisk()).toContain('secret7x');
  for (const at of [7, 150, 299]) {
    studio.memory.mark(ids[at] ?? 0, { shareable: true });
    studio.memory.forget(ids[at] ?? 0);
    expect(onDisk().includes(`secret${at}x`)).toBe(false);
  }
  expect(studio.memory.forgetAll()).toBe(297);
  expect(/secret\d+x/.test(onDisk())).toBe(false);
});

test('a consolidation that is killed halfway loses no correction', () => {
  const home = temporaryHome();
  const { memory, library } = open({ home });
  for (const sentence of ['one', 'two', 'three']) {
    const correction = { type: 'correction', field: 'picture', word: 'blorp', value: { id: 'dragon' } } as const;
    keepFix(
      library.store,
      memory.facts,
      { correction, sentence, lang: 'en', role: 'hero', picture: 'dragon' },
      '',
      null,
      1,
    );
  }
  const module = (path: string): string => JSON.stringify(pathToFileURL(path).href);
  const script = `
    const { Store } = await import(${module('core/library/store.ts')});
    const { consolidate } = await import(${module('core/memory/corrections.ts')});
    const store = new Store(${JSON.stringify(library.store.path)});
    const run = store.run.bind(store);
    store.run = (sql, ...values) => {
      run(sql, ...values);
      if (sql.startsWith('DELETE')) process.kill(process.pid, 'SIGKILL');
    };
    consolidate(store);`;
  expect(spawnSync(process.execPath, ['--input-type=module', '-e', script]).status).not.toBe(0);
  expect(memory.list().map(({ standing }) => standing)).toEqual(['new', 'new', 'example']);
  memory.consolidate();
  expect(memory.list()).toMatchObject([{ standing: 'phrasebook' }]);
  expect(memory.labelledSentences()).toHaveLength(3);
}, 60_000);

test('a correction is consolidated once the maker pauses, shown to a local model, and exported as a row of the evals', async () => {
  const studio = open();
  const { id } = await studio.make('a blorp collects apples, 1 level');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  expect((await studio.tweak(id, 'I meant a dragon')).learnt).toMatchObject([{ text: '“blorp” means a dragon' }]);
  expect(studio.memory.list()).toMatchObject([{ standing: 'new' }]);
  vi.advanceTimersByTime(2000);
  vi.useRealTimers();
  expect(studio.memory.list()).toMatchObject([{ standing: 'example', origins: [{ id }] }]);
  const rows = studio.memory.labelledSentences();
  expect(rows).toEqual([
    {
      text: 'a blorp collects apples, 1 level',
      lang: 'en',
      tags: ['corrected-picture'],
      expect: { cast: { hero: [['dragon']] } },
    },
  ]);

  const text = JSON.stringify({
    kind: 'platformer',
    hero: { quote: 'a fox', is: 'fox' },
    enemies: [{ quote: 'blorps', is: 'dragon' }],
  });
  const ask = vi.fn(async (_: { prompt: string }) => ({
    text,
    finished: true,
    promptTokens: 1,
    replyTokens: 1,
    milliseconds: { total: 1 },
  }));
  vi.spyOn(studio.models, 'current').mockReturnValue({ name: 'local', ask });
  const made = await studio.makeWithModel('a fox avoids blorps');
  expect(ask.mock.calls[0]?.[0].prompt).toContain('"blorp" is dragon');
  expect(made).toMatchObject({ readBy: 'model', remembered: [{ type: 'correction' }] });
});

test('another program sees and uses only what is shareable, and never the words that told it', async () => {
  const home = temporaryHome();
  const [maker, other] = [open({ home }), open({ home, audience: 'outside' })];
  const [miso] = await maker.remember('my cat Miso is orange and I always want easy games');
  expect(await other.make('Miso in space, 1 level')).not.toHaveProperty('remembered');
  expect(() => other.memory.forget(miso?.id ?? 0)).toThrow('Nothing is remembered');
  await other.remember('Miso is a dog');
  expect((await maker.make('Miso in a cave, 1 level')).cast).toContainEqual(
    expect.objectContaining({ name: 'Miso', art: 'cat' }),
  );
  other.memory.forgetAll();
  maker.memory.mark(miso?.id ?? 0, { shareable: true });
  expect(other.memory.list()).toMatchObject([{ text: 'Miso is an orange cat', words: '' }]);
  expect(await other.make('Miso in space, 1 level')).toMatchObject({ difficulty: 2, remembered: [miso] });
});

test('a backup holds private facts only when asked to, and adds none twice', async () => {
  const [from, to] = [open(), open()];
  await from.remember('my cat Miso is orange and I never want scorpions');
  const { id } = await from.make('my cat in space, 1 level');
  const path = join(temporaryHome(), 'games.playseed');
  await backUp(from, path);
  await restoreFile(to, path);
  expect([linesOf(to), to.memory.facts.isPrivatelyShaped(id)]).toEqual([[], true]);
  await backUp(from, path, undefined, true);
  for (const _ of [1, 2]) await restoreFile(to, path);
  expect(linesOf(to)).toEqual(linesOf(from));
  expect(to.show(id).remembered).toHaveLength(3);
});

test('a game that became another kind still makes a cartridge that opens', async () => {
  const studio = open();
  const { id } = await studio.make('a fox avoids bees, 1 level');
  await studio.tweak(id, 'make it a shooter');
  expect(await studio.sharing.import((await studio.sharing.export(id, 'cartridge')).bytes)).toMatchObject({
    kind: 'shooter',
  });
});

test('the routes list, mark, forget and switch off, and refuse what makes no sense', async () => {
  const api = createApi({ studio: open(), origin: 'http://studio.test', previewOrigin: 'http://preview.test' });
  onTestFinished(() => api.close());
  const call = async (method: string, path: string, json?: object): Promise<[number, unknown]> => {
    const headers = { 'X-Playseed-Token': api.address.split('=')[1] ?? '', 'Content-Type': 'application/json' };
    const response = await api.fetch(
      new Request(`http://studio.test/api/memory${path}`, { method, headers, body: json && JSON.stringify(json) }),
    );
    return [response.status, await response.json().catch(() => null)];
  };
  expect(await call('POST', '', { text: 'no spiders' })).toEqual([
    200,
    { learnt: [{ id: 1, type: 'taste', text: 'Games have no spiders' }] },
  ]);
  expect(await call('PATCH', '/1', { shareable: true })).toEqual([204, null]);
  expect(await call('PATCH', '', { on: false })).toEqual([204, null]);
  expect(await call('GET', '?language=vi')).toMatchObject([
    200,
    { on: false, facts: [{ text: 'Trò chơi không có nhện', shareable: true }] },
  ]);
  const refused = [
    await call('POST', '', { text: 'no bees' }),
    await call('PATCH', '/1', { rolledBack: true }),
    await call('DELETE', '/x'),
    await call('DELETE', '/2'),
  ];
  expect(refused.map(([status]) => status)).toEqual([400, 400, 400, 404]);
  for (const path of ['/1e0', '/0x1']) expect((await call('DELETE', path))[0]).toBe(400);
  expect(await call('DELETE', '/1')).toEqual([200, { forgotten: 1 }]);
});
