import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { testModelPath } from '../../build/test-model.ts';
import { appRoot } from '../../core/paths.ts';
import { verdictOn } from '../electron/main-bundle.ts';
import { noRealModel } from '../model/real-model.ts';
import { PATIENCE, processes } from '../model/support.ts';
import { IS_SWEEP } from '../sweep.ts';
import { asar, fuses, gatherRealParts, install } from './editions.ts';
import { bytesIn, filesIn, stateOf } from './files.ts';
import { openInstalled } from './open-installed.ts';

const SENTENCE = 'a giraffe collects pizzas in a snowy forest, watch out for crabs';
const BUNDLED = { source: 'bundled', model: 'smollm2:135m' };
const MODEL_FILE = testModelPath();

const root = realpathSync(mkdtempSync(join(tmpdir(), 'Nguyễn Văn 張 ')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

beforeEach(({ skip }) => {
  skip(process.platform !== 'linux', "The stand-in has the layout of Linux's Electron.");
  skip(Boolean(noRealModel), noRealModel);
});

const made = {};

/** Packed by the first test that asks for it. */
async function edition(name) {
  made.parts ??= await gatherRealParts(join(root, 'cache'));
  const model = name === 'full' ? made.parts.model : undefined;
  made[name] ??= await install({ ...made.parts, model }, join(root, name));
  return made[name];
}

const newHome = () => mkdtempSync(join(root, 'home '));
const commandsOf = (text) => processes().flatMap(({ command }) => (command.includes(text) ? command : []));

test.runIf(IS_SWEEP)('the archive holds our own files and SQLite, whose native part is unpacked', async () => {
  const folder = await edition('small');
  const app = join(folder, 'resources/app.asar');
  expect(readdirSync(app)).toEqual(['LICENSE', 'dist', 'godot-bundle', 'node_modules', 'package.json']);
  expect(readdirSync(join(app, 'dist'))).toEqual(['art', 'fonts', 'main.cjs', 'renderer', 'web', 'worker.cjs']);
  expect(readdirSync(join(app, 'node_modules'))).toEqual(['better-sqlite3']);
  const native = `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`;
  expect(filesIn(app).filter((path) => /\.(node|ts)$/.test(path))).toEqual([native]);
  expect(asar.statFile(`${folder}.asar`, native).unpacked).toBe(true);
  for (const name of ['main', 'worker']) {
    expect(readFileSync(join(app, `dist/${name}.cjs`), 'utf8').includes(appRoot)).toBe(false);
  }
});

test.runIf(IS_SWEEP)('the engine and Ollama lie beside the archive, and a model only in the full edition', async () => {
  const [small, full] = [join(await edition('small'), 'resources'), join(await edition('full'), 'resources')];
  expect(readdirSync(small)).toEqual(['LICENCES.txt', 'app.asar', 'godot', 'ollama']);
  expect(readdirSync(join(small, 'godot'))).toEqual(['native', 'notice.txt', 'web-release']);
  expect(filesIn(join(small, 'ollama')).filter((path) => path.includes('cuda'))).toEqual([]);
  expect(readdirSync(join(full, 'model'))).toEqual(['LICENSE.txt', 'blobs', 'manifests', 'name.txt']);
  expect(filesIn(join(full, 'model/manifests'))).toEqual([expect.stringMatching(/bundled\/latest$/)]);
  // A deb's files belong to root, and the maker must be able to read them.
  expect(Object.entries(stateOf(full)).filter(([, { mode }]) => !(mode & 0o004))).toEqual([]);
});

test.runIf(IS_SWEEP)('the fuses are hardened', async () => {
  const wire = await fuses.getCurrentFuseWire(join(await edition('small'), 'playseed'));
  const isOn = (name) => String.fromCharCode(wire[fuses.FuseV1Options[name]]) === '1';
  expect(Object.keys(fuses.FuseV1Options).filter((name) => /^\D/.test(name) && isOn(name))).toEqual([
    'EnableEmbeddedAsarIntegrityValidation',
    'OnlyLoadAppFromAsar',
  ]);
});

test.runIf(IS_SWEEP)('the licences cover what is shipped, and nothing else', async () => {
  const noticesOf = async (name) => readFileSync(join(await edition(name), 'resources/LICENCES.txt'), 'utf8');
  const [small, full] = [await noticesOf('small'), await noticesOf('full')];
  const holders = ['The Playseed authors', 'Juan Linietsky', 'Copyright Ollama', 'Copyright ggml', 'Fluent Emoji'];
  const packages = ['The Baloo 2 Project Authors', 'Kevin Atkinson', 'Joshua Wise', 'Meta Platforms', '\nzod '];
  expect([...holders, ...packages].filter((text) => !small.includes(text))).toEqual([]);
  expect(['\nsharp ', '\nvitest ', 'The test licence'].filter((text) => small.includes(text))).toEqual([]);
  expect(full.includes('smollm2:135m\n============\n\nThe test licence')).toBe(true);
  expect(existsSync(join(made.small, 'LICENSE.electron.txt'))).toBe(true);
});

test.runIf(IS_SWEEP)(
  'the small edition makes a game that a bot beats and exports it, with no network and no cache',
  async () => {
    const [folder, home] = [await edition('small'), newHome()];
    const before = stateOf(folder);
    const app = await openInstalled(folder, home);
    for (const url of ['studio/main.js', 'preview/godot.wasm']) {
      const response = await app.host.fetch(`playseed://${url}`);
      expect([url, (await response.arrayBuffer()).byteLength > 100_000]).toEqual([url, true]);
    }
    const { summary } = await app.json('POST', '/games', { text: SENTENCE });
    expect(await verdictOn(app, summary.id)).toBe('won');

    app.host.savePath = join(home, 'hươu cao cổ.html');
    await app.call('POST', `/games/${summary.id}/export`, { format: 'html' });
    const page = readFileSync(app.host.savePath, 'utf8');
    expect([page.length > 5e6, page.includes('Juan Linietsky')]).toEqual([true, true]);

    expect(await app.quit()).toBe(0);
    expect([[...app.hosts], readdirSync(app.cache)]).toEqual([[], []]);
    expect(stateOf(folder)).toEqual(before);
  },
);

test.runIf(IS_SWEEP)('the small edition has no model, and runs one from a stick in its own Ollama', async () => {
  const folder = await edition('small');
  const app = await openInstalled(folder, newHome());
  expect(await app.json('GET', '/model')).toMatchObject({ choice: { source: 'none' }, bundled: null, programBytes: 0 });
  expect((await app.json('PUT', '/model', { source: 'bundled' })).error.message).toContain('Only the full edition');
  expect((await app.json('PUT', '/model', { source: 'file', path: MODEL_FILE })).choice.source).toBe('file');
  expect(commandsOf(`${folder}/resources/ollama/bin/ollama runner`)).not.toEqual([]);
});

test.runIf(IS_SWEEP)(
  "the full edition's model reads on the first start, where it lies, and answers after the app has moved",
  async () => {
    const [folder, home, moved] = [await edition('full'), newHome(), join(root, 'mounted elsewhere')];
    const before = stateOf(folder);
    async function start(from, ask) {
      const app = await openInstalled(from, home);
      expect((await app.json('GET', '/model')).choice).toEqual(BUNDLED);
      await ask(app);
      expect(commandsOf(`--model ${from}/resources/model/blobs/`)).toHaveLength(1);
      expect(await app.quit()).toBe(0);
      await expect.poll(() => commandsOf(from), PATIENCE).toEqual([]);
      expect([[...app.hosts], readdirSync(app.cache)]).toEqual([['127.0.0.1'], []]);
    }
    await start(folder, async (app) => {
      const { summary } = await app.json('POST', '/games', { text: 'a wobbly zorgle tiptoes past the grumps' });
      // A model that failed would add `trouble`.
      expect(Object.keys(await app.json('POST', `/games/${summary.id}/reading`))).toEqual(['offer']);
    });
    renameSync(folder, moved);
    onTestFinished(() => renameSync(moved, folder));
    await start(moved, async (app) =>
      expect((await app.json('PUT', '/model', { source: 'bundled' })).choice).toEqual(BUNDLED),
    );
    expect(bytesIn(home)).toBeLessThan(5e6);
    expect(stateOf(moved)).toEqual(before);
  },
);

test.runIf(IS_SWEEP)(
  'the bundled model can be turned off, replaced and chosen again, and no deletion reaches it',
  async () => {
    const [full, small, home] = [await edition('full'), await edition('small'), newHome()];
    const before = stateOf(full);
    const first = await openInstalled(full, home);
    await first.call('PUT', '/model', { source: 'none' });
    await first.quit();

    const app = await openInstalled(full, home);
    const models = () =>
      commandsOf(`${full}/resources/ollama/bin/ollama runner --`).filter((it) => it.includes('--model'));
    expect(await app.json('GET', '/model')).toMatchObject({ choice: { source: 'none' }, bundled: BUNDLED.model });
    await app.call('PUT', '/model', { source: 'bundled' });
    expect((await app.json('PUT', '/model', { source: 'file', path: MODEL_FILE })).choice.source).toBe('file');
    await expect.poll(models, PATIENCE).toEqual([expect.stringContaining(`${home}/ollama/models`)]);
    await app.call('PUT', '/model', { source: 'bundled' });
    await expect.poll(models, PATIENCE).toEqual([expect.stringContaining(`${full}/resources/model`)]);
    await app.call('DELETE', '/model/stored');
    expect(await app.json('GET', '/model')).toMatchObject({ choice: BUNDLED, storedBytes: 0 });
    await app.quit();
    expect(stateOf(full)).toEqual(before);

    expect((await (await openInstalled(small, home)).json('GET', '/model')).choice).toEqual({ source: 'none' });
  },
);
