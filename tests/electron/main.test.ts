import childProcess from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { nativeGodotPath } from '../../core/godot/install-paths.ts';
import { distFolder } from '../../core/paths.ts';
import { scratchFolder } from '../build/scratch.ts';
import { fakeElectron } from './fake-electron.ts';
import { checkPage } from './fake-rules.ts';
import { apiOf, runMain, verdictOn } from './main-bundle.ts';

const SENTENCE = 'a giraffe collects pizzas in a snowy forest, watch out for crabs';

async function launch({ home = scratchFolder(), ...options } = {}) {
  vi.stubEnv('PLAYSEED_HOME', home);
  const { electron, host } = fakeElectron(options);
  runMain(join(distFolder, 'main.cjs'), electron);
  onTestFinished(async () => {
    electron.app.quit();
    await host.exited;
  });
  host.becomeReady();
  return { electron, host, home, address: await Promise.race([host.loaded, host.exited.then(() => undefined)]) };
}

async function openStudio(options) {
  const launched = await launch(options);
  expect(launched.host.errorBoxes).toEqual([]);
  return { ...launched, ...apiOf(launched.host, launched.address) };
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a sentence becomes a game that a bot beats and the save dialog exports', async () => {
  const { host, home, call, json } = await openStudio();
  expect(host.windows[0].state).toBe('shown');
  expect(await json('GET', '/session')).toMatchObject({ desktop: true, previewOrigin: 'playseed://preview' });

  const { summary, bundle } = await json('POST', '/games', { text: SENTENCE });
  expect(summary.cast.map(({ art }) => art)).toEqual(expect.arrayContaining(['giraffe', 'pizza', 'crab']));
  expect(bundle.length).toBeGreaterThan(10_000);
  expect(await verdictOn({ call }, summary.id)).toBe('won');

  expect(await json('POST', `/games/${summary.id}/export`, { format: 'html' })).toEqual({ path: null });
  host.savePath = join(home, 'shared.html');
  await call('POST', `/games/${summary.id}/export`, { format: 'html' });
  expect(host.saveDialogs[1].defaultPath).toBe(join(host.downloads, `${summary.title}.html`));
  expect(readFileSync(host.savePath, 'utf8')).toContain('Juan Linietsky');
  await call('POST', '/reveal');
  expect(host.revealed).toEqual([host.savePath]);
});

test('the save dialog suits the format, stays in the last folder, and adds a missing ending if that replaces nothing', async () => {
  const { host, home, json } = await openStudio();
  const { summary } = await json('POST', '/games', { text: 'a game called "CON" about a cat' });
  const save = async () => (await json('POST', `/games/${summary.id}/export`, { format: 'cartridge' })).path;
  host.savePath = join(home, 'v1.0 Mr. Cat');
  expect([await save(), await save()]).toEqual([`${host.savePath}.png`, host.savePath]);
  expect(host.saveDialogs[1]).toMatchObject({
    defaultPath: expect.stringMatching(`^${home}.CON.+playseed.png$`),
    filters: [{ name: 'PNG', extensions: ['png'] }],
  });
});

test('the window opens as it was left, and wholly on a display that has shrunk', async () => {
  const home = scratchFolder();
  const visit = async (workArea, change = {}) => {
    const { host } = await launch({ home, workArea });
    const [window] = host.windows;
    const found = { ...window.bounds, maximized: window.maximized };
    Object.assign(window, change).close();
    await host.exited;
    return found;
  };
  const bounds = { x: 2000, y: 300, width: 1500, height: 700 };
  const [wide, laptop] = [
    { x: 0, y: 0, width: 3840, height: 1080 },
    { x: 0, y: 24, width: 1366, height: 744 },
  ];
  const first = await visit(laptop, { bounds, maximized: true });
  expect(first).toEqual({ x: 43, y: 24, width: 1280, height: 744, maximized: false });
  expect(await visit(wide, { maximized: false })).toEqual({ ...bounds, maximized: true });
  expect(await visit(laptop)).toEqual({ x: 0, y: 68, width: 1366, height: 700, maximized: false });
});

test("menus speak the system's language until the maker picks one, and lead to the library and the licences", async () => {
  const { host, home, call } = await openStudio({ locale: 'vi' });
  const item = (label) => host.menu.flatMap(({ submenu = [] }) => submenu).find((each) => each.label === label);
  expect(item('Dán').role).toBe('paste');
  await call('PATCH', '/settings', { language: 'en' });
  item('Show My Library File').click();
  item('Licences').click();
  expect(host.revealed).toEqual([join(home, 'library.sqlite')]);
  expect(readFileSync(host.opened[0], 'utf8')).toContain('MIT License');

  for (const isEditable of [false, true]) host.windows[0].webContents.emit('context-menu', {}, { isEditable });
  expect(host.popUps).toEqual([expect.arrayContaining([{ role: 'paste', label: 'Paste' }])]);
});

test('the open dialog picks a model file, which the bundle can read', async () => {
  const { host, home, json } = await openStudio();
  expect(await json('POST', '/model/pick')).toEqual({ path: null });
  host.openPath = join(home, 'notes.gguf');
  writeFileSync(host.openPath, 'only a shopping list');
  const { path } = await json('POST', '/model/pick');
  expect(host.openDialogs[1].filters[0].extensions).toEqual(['gguf']);
  expect((await json('PUT', '/model', { source: 'file', path })).error.message).toMatch(
    /notes\.gguf.*not a valid gguf/,
  );
});

test('the studio and the preview are two origins that stay apart', async () => {
  const { host } = await openStudio();
  const preview = await host.fetch('playseed://preview/');
  checkPage(preview);
  expect(preview.headers.get('content-security-policy')).toMatch(
    /'wasm-unsafe-eval'.*frame-ancestors playseed:\/\/studio/,
  );
  const studio = await host.fetch('playseed://studio/');
  expect(studio.headers.get('content-security-policy')).toContain('frame-src playseed://preview');

  const statusOf = async (url) => (await host.fetch(url)).status;
  expect(await statusOf('playseed://studio/api/games')).toBe(401);
  expect(await statusOf('playseed://preview/api/games')).toBe(404);
  expect(await statusOf('playseed://elsewhere/')).toBe(404);
  for (const name of ['studio', 'preview']) expect(await statusOf(`playseed://${name}/..%2fmain.cjs`)).toBe(404);

  const { webContents } = host.windows[0];
  expect(webContents.mayNavigate('playseed://preview/', false)).toBe(true);
  expect(webContents.mayNavigate('playseed://preview/', true)).toBe(false);
  expect(webContents.mayNavigate('playseed://studio/', false)).toBe(false);
  expect(host.switches).toEqual(['enable-unsafe-swiftshader', 'js-flags']);
});

test('closing the window during a check ends the engine and closes the library before the app exits', async () => {
  const spawn = vi.spyOn(childProcess, 'spawn');
  const engine = () => spawn.mock.results.find(({ value }) => value.spawnfile === nativeGodotPath())?.value;
  const { host, home, call, json } = await openStudio();
  const { summary } = await json('POST', '/games', { text: SENTENCE });
  await call('POST', `/games/${summary.id}/check`);
  await expect.poll(engine, { timeout: 30_000, interval: 5 }).toBeDefined();

  host.windows[0].close();
  expect(await host.exited).toBe(0);
  expect(engine().killed && (engine().signalCode ?? engine().exitCode)).not.toBeOneOf([false, null]);
  expect(existsSync(join(home, 'library.sqlite'))).toBe(true);
  expect(existsSync(join(home, 'library.sqlite-wal'))).toBe(false);
});

test('a second start opens no window, and brings back the first', async () => {
  const second = await launch({ anotherInstance: true });
  expect(second.host.windows).toEqual([]);

  const { electron, host } = await openStudio();
  host.windows[0].minimize();
  electron.app.emit('second-instance');
  expect(host.windows[0].state).toBe('shown');
});

test('a damaged library is explained in a dialog', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'library.sqlite'), 'not a database, and long enough to have a header');
  const { host } = await launch({ home });
  expect(await host.exited).toBe(1);
  expect(host.errorBoxes).toEqual([expect.stringContaining('library.sqlite')]);
});
