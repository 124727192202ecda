import { join } from 'node:path';
import { Menu, type MenuItemConstructorOptions, shell } from 'electron';
import { LIBRARY_FILE } from '../core/library/library.ts';
import { appRoot, homeFolder, resourcePath } from '../core/paths.ts';
import type { Language } from '../core/schema/vocabulary.ts';

const en = {
  file: 'File',
  library: 'Show My Library File',
  quit: 'Quit',
  edit: 'Edit',
  undo: 'Undo',
  redo: 'Redo',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select All',
  view: 'View',
  resetZoom: 'Actual Size',
  zoomIn: 'Zoom In',
  zoomOut: 'Zoom Out',
  togglefullscreen: 'Full Screen',
  window: 'Window',
  minimize: 'Minimize',
  close: 'Close',
  help: 'Help',
  licences: 'Licences',
  about: 'About Playseed',
};

const vi: typeof en = {
  file: 'Tệp',
  library: 'Hiện tệp thư viện',
  quit: 'Thoát',
  edit: 'Sửa',
  undo: 'Hoàn tác',
  redo: 'Làm lại',
  cut: 'Cắt',
  copy: 'Sao chép',
  paste: 'Dán',
  selectAll: 'Chọn tất cả',
  view: 'Xem',
  resetZoom: 'Cỡ thật',
  zoomIn: 'Phóng to',
  zoomOut: 'Thu nhỏ',
  togglefullscreen: 'Toàn màn hình',
  window: 'Cửa sổ',
  minimize: 'Thu xuống',
  close: 'Đóng',
  help: 'Trợ giúp',
  licences: 'Giấy phép',
  about: 'Giới thiệu Playseed',
};

type Role = Extract<MenuItemConstructorOptions['role'], keyof typeof en>;

/** Electron names its roles in English only. */
function roles(language: Language, ...names: Role[]): MenuItemConstructorOptions[] {
  return names.map((role) => ({ role, label: { en, vi }[language][role] }));
}

/** Replaces Electron's own menu, whose Help leads to the web. On macOS, copy and paste work only through a menu. */
export function setMenu(language: Language): void {
  const words = { en, vi }[language];
  const showLibrary = (): void => shell.showItemInFolder(join(homeFolder(), LIBRARY_FILE));
  const showLicences = (): void => void shell.openPath(resourcePath('LICENCES.txt') ?? join(appRoot, 'LICENSE'));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
      { label: words.file, submenu: [{ label: words.library, click: showLibrary }, ...roles(language, 'quit')] },
      { label: words.edit, submenu: roles(language, 'undo', 'redo', 'cut', 'copy', 'paste', 'selectAll') },
      { label: words.view, submenu: roles(language, 'resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen') },
      { label: words.window, role: 'window', submenu: roles(language, 'minimize', 'close') },
      {
        label: words.help,
        role: 'help',
        submenu: [{ label: words.licences, click: showLicences }, ...roles(language, 'about')],
      },
    ]),
  );
}

/** Electron has no right-click menu of its own, and makers paste sentences. */
export function popUpTextMenu(language: Language): void {
  Menu.buildFromTemplate(roles(language, 'cut', 'copy', 'paste', 'selectAll')).popup();
}
