import { type BrowserWindow, dialog, shell } from 'electron';
import type { Desktop } from '../core/studio/desktop.ts';

/** Exports go through a dialog and are written by this process: download links are unreliable on a custom scheme. */
export function desktopOf(window: BrowserWindow): Desktop {
  return {
    async chooseSavePath(suggestedName) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: suggestedName,
        filters: [{ name: 'HTML', extensions: ['html'] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return canceled ? null : filePath;
    },
    async chooseModelFile() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: [{ name: 'GGUF', extensions: ['gguf'] }],
        properties: ['openFile'],
      });
      return filePaths[0] ?? null;
    },
    reveal: (path) => shell.showItemInFolder(path),
  };
}
