import { basename } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testModelPath, whyNoTestModel } from '../../build/test-model.ts';
import { localOllama } from '../../core/model/choice.ts';
import { PrivateOllama } from '../../core/model/ollama/server.ts';
import { createModel, uploadBlob } from '../../core/model/ollama/store.ts';
import { prepareWhenIdle } from '../../core/search/idle.ts';
import { localServer } from '../build/local-server.ts';
import { addGame, addVersion } from '../library/games.ts';
import { openStudio } from '../library/open-studio.ts';
import { temporaryHome } from '../studio/home.ts';

const PATIENT = { budgetMs: 60_000 };

function studioWith(address) {
  const studio = openStudio();
  studio.library.keepSetting('model', JSON.stringify({ source: 'ollama', model: 'chat', address }));
  const prepare = async () => {
    while (await studio.finder.prepare());
  };
  const titles = async (text, options = PATIENT) =>
    (await studio.finder.search(text, options)).games.map(({ title }) => title);
  const count = (table) => studio.library.store.column(`SELECT count(*) FROM ${table}`)[0];
  return { studio, prepare, titles, count };
}

/** Its vectors say only whether a text is about sleep. */
async function mockOllama(names) {
  const mock = { paths: [], embed: (input) => input.map((text) => (/slumber|bedtime/i.test(text) ? [1, 0] : [0, 1])) };
  mock.address = await localServer(async (request, response) => {
    mock.paths.push(request.url);
    const body = request.method === 'POST' ? await json(request) : {};
    const answers = {
      '/api/tags': () => ({ models: names.map((name, size) => ({ name, size })) }),
      '/api/show': () => ({ capabilities: [body.model === 'chat' ? 'completion' : 'embedding'] }),
      '/api/embed': async () => ({ embeddings: await mock.embed(body.input) }),
    };
    response.end(JSON.stringify(await answers[request.url]()));
  });
  return mock;
}

test('a real model finds what no word or catalogue relation does', async ({ skip }) => {
  skip(Boolean(whyNoTestModel('embedding')), whyNoTestModel('embedding'));
  const server = new PrivateOllama(temporaryHome());
  onTestFinished(() => server.stop());
  const { signal } = new AbortController();
  const [address, path] = [await server.address(signal), testModelPath('embedding')];
  const digest = await uploadBlob(address, path, { signal, report: () => {} });
  await createModel(address, { model: 'minilm', files: { [basename(path)]: digest } }, signal);

  const { studio, prepare, titles } = studioWith(address);
  await studio.make('a doctor collects pills in a house, 1 level, called "Emergency Ward"');
  await studio.make('an astronaut collects stars in space, 1 level');
  await studio.make('a chef collects pizzas in a city, 1 level');
  expect(await titles('medical healthcare')).toEqual([]);
  await prepare();
  expect(await titles('medical healthcare')).toEqual(['Emergency Ward']);
  expect(await titles('zzqx')).toEqual([]);
}, 120_000);

test('vectors follow their games and facts, and a slow or broken model costs a search only its help', async () => {
  const mock = await mockOllama(['chat', 'embedder']);
  const { studio, prepare, titles, count } = studioWith(mock.address);
  const id = addGame(studio.library, 'Slumber Party');
  addGame(studio.library, 'Other');
  const fact = studio.memory.facts.add(
    { type: 'character', name: 'Slumber', art: { id: 'cat' } },
    { words: '', gameId: null },
  );
  expect([await titles('bedtime'), mock.paths]).toEqual([[], []]);
  await prepare();
  expect(await studio.finder.search('bedtime', PATIENT)).toMatchObject({
    games: [{ id, by: ['embedding'] }],
    memories: [{ id: fact.id, by: ['embedding'] }],
  });
  expect([await titles('zzqx'), studio.list('bedtime')]).toEqual([[], []]);

  studio.memory.forget(fact.id);
  addVersion(studio.library, id, 'Awake');
  expect([count('fact_vectors'), count('game_vectors'), await titles('bedtime')]).toEqual([0, 1, []]);

  mock.embed = () => [['no vector']];
  expect(await titles('awake cat')).toEqual(['Awake', 'Other']);
  await expect(prepare()).rejects.toMatchObject({ code: 'model-failed' });
  mock.embed = () => new Promise(() => {});
  expect(await titles('awake', {})).toEqual(['Awake']);
  expect(await titles('awake cat')).toEqual(['Awake', 'Other']);
  expect(new Set(mock.paths)).toEqual(new Set(['/api/tags', '/api/show', '/api/embed']));
});

test('an Ollama without such a model is sent nothing, and is asked to download nothing', async () => {
  const mock = await mockOllama(['chat']);
  const { studio, prepare, titles } = studioWith(mock.address);
  addGame(studio.library, 'Slumber Party');
  await prepare();
  expect([await titles('bedtime'), mock.paths]).toEqual([[], ['/api/tags', '/api/show']]);
});

test('only an Ollama on this computer counts as local', () => {
  const isLocal = (address, source = 'ollama') => localOllama({ source, model: 'm', address }) !== undefined;
  expect(['http://127.0.0.1:1', 'http://localhost:1', 'http://[::1]:1'].filter((each) => !isLocal(each))).toEqual([]);
  expect(['http://ollama.invalid', 'http://127.0.0.1.invalid', 'nonsense'].filter((each) => isLocal(each))).toEqual([]);
  expect(isLocal('http://127.0.0.1:1', 'remote')).toBe(false);
});

test('preparing waits until nothing is running', async () => {
  const [finder, ledger] = [{ prepare: vi.fn(async () => false) }, { quietFor: vi.fn(() => 0) }];
  onTestFinished(prepareWhenIdle(finder, ledger, 1));
  await vi.waitUntil(() => ledger.quietFor.mock.calls.length > 2, { timeout: 30_000 });
  expect(finder.prepare).not.toHaveBeenCalled();
  ledger.quietFor.mockReturnValue(1);
  await vi.waitUntil(() => finder.prepare.mock.calls.length > 0, { timeout: 30_000 });
});
