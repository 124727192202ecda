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
    reveal: (path) => shell.showItemInFolder(path),
  };
}
