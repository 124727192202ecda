import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import type { Desktop } from '../core/studio/desktop.ts';
import { setMenu } from './menu.ts';

/** Linux's dialog adds no ending to a typed name. One that is taken is left alone: nobody was asked about replacing it. */
function withEnding(path: string, ending: string): string {
  return path.toLowerCase().endsWith(ending) || existsSync(path + ending) ? path : path + ending;
}

/** Exports go through a dialog and are written by this process: download links are unreliable on a custom scheme. */
export function desktopOf(window: BrowserWindow): Desktop {
  let folder = app.getPath('downloads');
  return {
    async chooseSavePath(suggestedName) {
      const ending = extname(suggestedName);
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(folder, suggestedName),
        filters: [{ name: ending.slice(1).toUpperCase(), extensions: [ending.slice(1)] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) return null;
      folder = dirname(filePath);
      return withEnding(filePath, ending);
    },
    async chooseModelFile() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: [{ name: 'GGUF', extensions: ['gguf'] }],
        properties: ['openFile'],
      });
      return filePaths[0] ?? null;
    },
    reveal: (path) => shell.showItemInFolder(path),
    setLanguage: setMenu,
  };
}
