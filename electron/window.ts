import { BrowserWindow } from 'electron';
import type { Library } from '../core/library/library.ts';
import { openingPlace, rememberPlace } from './window-place.ts';

/** Hidden until its page has drawn. The page has no preload and no Node: it speaks HTTP, as in a browser. */
export function createWindow(library: Library): BrowserWindow {
  const { maximized, ...bounds } = openingPlace(library);
  const window = new BrowserWindow({
    title: 'Playseed',
    ...bounds,
    minWidth: 640,
    minHeight: 480,
    show: false,
    webPreferences: { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false },
  });
  window.once('ready-to-show', () => {
    if (maximized) window.maximize();
    window.show();
  });
  window.on('close', () => rememberPlace(library, window));
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
