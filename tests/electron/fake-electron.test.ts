import { expect, test } from 'vitest';
import { fakeElectron } from './fake-electron.ts';

const GOOD = {
  privileges: { standard: true, secure: true, supportFetchAPI: true },
  webPreferences: { spellcheck: false },
  grants: (permission) => ['fullscreen', 'clipboard-sanitized-write'].includes(permission),
  guardedEvent: 'will-frame-navigate',
  newWindows: 'deny',
  policy: "default-src 'self'",
  url: 'app://studio/',
  menu: [],
  beforeReady: () => {},
  afterReady: () => {},
};

/** The smallest main process that keeps every rule, with one thing changed. */
async function main(change) {
  const given = { ...GOOD, ...change };
  const { electron, host } = fakeElectron();
  electron.protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: given.privileges }]);
  given.beforeReady(electron);
  host.becomeReady();
  given.afterReady(electron);
  electron.protocol.handle('app', () => new Response('', { headers: { 'content-security-policy': given.policy } }));
  if (given.grants) {
    const { defaultSession } = electron.session;
    defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(given.grants(permission)));
    defaultSession.setPermissionCheckHandler((_, permission) => given.grants(permission));
  }
  if (given.menu) electron.Menu.setApplicationMenu(electron.Menu.buildFromTemplate(given.menu));
  const window = new electron.BrowserWindow({ webPreferences: given.webPreferences });
  window.webContents.on(given.guardedEvent, (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: given.newWindows }));
  await window.loadURL(given.url);
  return host.loaded;
}

const preferring = (preferences) => ({ webPreferences: { ...GOOD.webPreferences, ...preferences } });

test('the fake accepts a main process that keeps the rules', async () => {
  expect(await main({})).toBe(GOOD.url);
});

test.each([
  ['schemes are registered only once', { beforeReady: ({ protocol }) => protocol.registerSchemesAsPrivileged([]) }],
  ['registering schemes must come before', { afterReady: ({ protocol }) => protocol.registerSchemesAsPrivileged([]) }],
  ['protocol.handle must come after', { beforeReady: ({ protocol }) => protocol.handle('app', () => {}) }],
  ['a window must come after', { beforeReady: ({ BrowserWindow }) => new BrowserWindow() }],
  ['switch must come before', { afterReady: ({ app }) => app.commandLine.appendSwitch('late') }],
  ['no-sandbox is unsafe', { beforeReady: ({ app }) => app.commandLine.appendSwitch('no-sandbox') }],
  ['outside address', { afterReady: ({ shell }) => shell.openExternal() }],
  ['needs secure', { privileges: { ...GOOD.privileges, secure: false } }],
  ['corsEnabled must stay off', { privileges: { ...GOOD.privileges, corsEnabled: true } }],
  ['nodeIntegration must not', preferring({ nodeIntegration: true })],
  ['sandbox must not', preferring({ sandbox: false })],
  ['no preload', preferring({ preload: 'preload.js' })],
  ['spellcheck downloads', { webPreferences: {} }],
  ['media permission must be denied', { grants: undefined }],
  ['fullscreen permission must be granted', { grants: () => false }],
  ['navigation to https', { guardedEvent: 'will-navigate' }],
  ['new windows must be denied', { newWindows: 'allow' }],
  ['own menu leads to the web', { menu: undefined }],
  ['needs a CSP', { policy: '' }],
  ['only from the privileged scheme', { url: 'file:///index.html' }],
])('the fake rejects a violation: %s', async (rule, change) => {
  await expect(main(change)).rejects.toThrow(rule);
});
