import '../core/studio/lean-heap.ts';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, session } from 'electron';
import { distFolder, homeFolder } from '../core/paths.ts';
import { previewSite } from '../core/preview/site.ts';
import type { Language } from '../core/schema/vocabulary.ts';
import { createApi } from '../core/studio/api.ts';
import { describeFailure } from '../core/studio/failure.ts';
import { chosenLanguage } from '../core/studio/language.ts';
import { PAGE_HEAP_FLAG } from '../core/studio/page-heap.ts';
import { Studio } from '../core/studio/studio.ts';
import { desktopOf } from './desktop.ts';
import { guardContents, guardSession } from './guards.ts';
import { popUpTextMenu, setMenu } from './menu.ts';
import { mountOrigins, PREVIEW_ORIGIN, registerScheme, STUDIO_ORIGIN } from './origins.ts';
import { bringToFront, createWindow } from './window.ts';

/** Holds the quit back until the bot has stopped and the library is closed. */
function closeBeforeQuitting(close: () => Promise<void>): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    close().then(() => app.exit(0), fail);
  });
}

async function openStudio(): Promise<void> {
  guardSession(session.defaultSession);
  const studio = new Studio({ workerPath: join(distFolder, 'worker.cjs') });
  const language = (): Language => chosenLanguage(studio.library) ?? (app.getLocale().startsWith('vi') ? 'vi' : 'en');
  setMenu(language());
  const window = createWindow(studio.library);
  window.webContents.on('context-menu', (_event, { isEditable }) => isEditable && popUpTextMenu(language()));
  const api = createApi({ studio, origin: STUDIO_ORIGIN, previewOrigin: PREVIEW_ORIGIN, desktop: desktopOf(window) });
  mountOrigins(api.fetch, previewSite(STUDIO_ORIGIN));
  app.on('second-instance', () => bringToFront(window));
  closeBeforeQuitting(async () => {
    await api.close();
    await studio.close();
  });
  await window.loadURL(api.address).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
}

async function start(): Promise<void> {
  app.setName('Playseed');
  // Beside the library, so that the lock below allows one window for each library.
  const windowData = join(homeFolder(), 'window');
  mkdirSync(windowData, { recursive: true });
  app.setPath('userData', windowData);
  if (!app.requestSingleInstanceLock()) return app.quit();

  registerScheme();
  // Without it, a computer with no usable GPU has no WebGL. It is meant for trusted pages, and ours are the only ones.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.commandLine.appendSwitch('js-flags', PAGE_HEAP_FLAG);
  app.on('web-contents-created', (_event, contents) => guardContents(contents));
  app.on('window-all-closed', () => app.quit());
  await app.whenReady();
  await openStudio();
}

function fail(error: unknown): void {
  dialog.showErrorBox('Playseed has to close', describeFailure(error).message);
  app.exit(1);
}

start().catch(fail);
