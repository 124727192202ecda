import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  checkNavigation,
  checkPage,
  checkPermissions,
  checkPrivileges,
  checkWebPreferences,
  demand,
} from './fake-rules.ts';

/** Emits an event, and says whether no listener prevented it. */
function allowed(emitter, name, details = {}) {
  let prevented = false;
  const preventDefault = () => {
    prevented = true;
  };
  emitter.emit(name, { ...details, preventDefault });
  return !prevented;
}

const DESK = { x: 0, y: 0, width: 1920, height: 1040 };

class WebContents extends EventEmitter {
  setWindowOpenHandler(handler) {
    this.onWindowOpen = handler;
  }

  mayNavigate(url, isMainFrame) {
    return (
      allowed(this, 'will-frame-navigate', { url, isMainFrame }) &&
      (!isMainFrame || allowed(this, 'will-navigate', { url }))
    );
  }
}

/**
 * A stand-in for the `electron` module that throws where the real one would fail, hang or be unsafe.
 * `electron` is what the main process sees; `host` plays the system, the page and the maker.
 */
export function fakeElectron({ anotherInstance = false, locale = 'en-GB', workArea = DESK } = {}) {
  const [ready, loaded, exited] = [0, 1, 2].map(() => Promise.withResolvers());
  const permissions = {};
  const handlers = new Map();
  let schemes: string[] | undefined;
  let isReady = false;
  const beforeReady = (what) => demand(!isReady, `${what} must come before ready`);
  const afterReady = (what) => demand(isReady, `${what} must come after ready`);

  const host = {
    windows: [],
    switches: [],
    errorBoxes: [],
    saveDialogs: [],
    revealed: [],
    opened: [],
    menu: undefined,
    popUps: [],
    downloads: join(tmpdir(), 'Downloads'),
    /** What the maker picks in the next save dialog; undefined cancels it. */
    savePath: undefined,
    openDialogs: [],
    /** The same, for the next open dialog. */
    openPath: undefined,
    loaded: loaded.promise,
    exited: exited.promise,
    becomeReady() {
      isReady = true;
      ready.resolve();
    },
    /** As a page's request arrives: with no Origin, and with a signal that never fires. */
    async fetch(url, { method, headers, body } = {}) {
      const handler = handlers.get(new URL(url).protocol);
      demand(handler, `${url} has no protocol handler`);
      const request = new Request(url, { method, headers, body });
      request.headers.delete('origin');
      return handler(request);
    },
  };

  const app = Object.assign(new EventEmitter(), {
    whenReady: () => ready.promise,
    setName: () => {},
    getPath: (name) => host[name],
    getLocale() {
      afterReady('asking for the locale');
      return locale;
    },
    setPath(name, path) {
      beforeReady(`setting the ${name} path`);
      demand(existsSync(path), `the ${name} folder must exist`);
    },
    requestSingleInstanceLock: () => !anotherInstance,
    commandLine: {
      appendSwitch(name) {
        beforeReady('a command-line switch');
        demand(!['no-sandbox', 'disable-web-security'].includes(name), `the switch ${name} is unsafe`);
        host.switches.push(name);
      },
    },
    quit() {
      if (!allowed(app, 'before-quit')) return;
      for (const window of host.windows) window.shut();
      if (allowed(app, 'will-quit')) exited.resolve(0);
    },
    exit: exited.resolve,
  });

  class BrowserWindow extends EventEmitter {
    webContents = new WebContents();
    state = 'hidden';
    maximized = false;

    constructor({ webPreferences, show = true, x, y, width, height } = {}) {
      super();
      this.bounds = { x, y, width, height };
      afterReady('a window');
      checkWebPreferences(webPreferences);
      if (show) this.show();
      host.windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }

    async loadURL(url) {
      demand(schemes?.includes(new URL(url).protocol), 'a window loads only from the privileged scheme');
      demand(host.menu, "Electron's own menu leads to the web");
      checkPermissions(permissions);
      checkNavigation(this.webContents);
      checkPage(await host.fetch(url));
      this.emit('ready-to-show');
      loaded.resolve(url);
    }

    show = () => Object.assign(this, { state: 'shown' });
    restore = this.show;
    minimize = () => Object.assign(this, { state: 'minimized' });
    focus = () => {};
    isMinimized = () => this.state === 'minimized';
    isDestroyed = () => this.state === 'closed';

    maximize = () => Object.assign(this, { maximized: true });
    isMaximized = () => this.maximized;

    getNormalBounds() {
      demand(!this.isDestroyed(), 'a closed window has no bounds');
      return this.bounds;
    }

    shut() {
      if (!this.isDestroyed()) this.emit('close');
      this.state = 'closed';
    }

    close() {
      this.shut();
      app.emit('window-all-closed');
    }
  }

  const electron = {
    app,
    BrowserWindow,
    protocol: {
      registerSchemesAsPrivileged(list) {
        beforeReady('registering schemes');
        demand(!schemes, 'schemes are registered only once');
        for (const { privileges } of list) checkPrivileges(privileges);
        schemes = list.map(({ scheme }) => `${scheme}:`);
      },
      handle(scheme, handler) {
        afterReady('protocol.handle');
        demand(schemes?.includes(`${scheme}:`), `${scheme} was not registered as privileged`);
        demand(!handlers.has(`${scheme}:`), 'a scheme has only one handler');
        handlers.set(`${scheme}:`, handler);
      },
    },
    session: {
      get defaultSession() {
        afterReady('using the session');
        return {
          setPermissionRequestHandler: (onRequest) => Object.assign(permissions, { onRequest }),
          setPermissionCheckHandler: (onCheck) => Object.assign(permissions, { onCheck }),
          setSpellCheckerEnabled: (enabled) => demand(!enabled, 'the spellchecker downloads dictionaries'),
        };
      },
    },
    dialog: {
      showErrorBox: (_title, message) => host.errorBoxes.push(message),
      async showOpenDialog(_window, options) {
        afterReady('an open dialog');
        host.openDialogs.push(options);
        return { canceled: !host.openPath, filePaths: host.openPath ? [host.openPath] : [] };
      },
      async showSaveDialog(_window, options) {
        afterReady('a save dialog');
        host.saveDialogs.push(options);
        return { canceled: !host.savePath, filePath: host.savePath ?? '' };
      },
    },
    shell: {
      showItemInFolder: (path) => host.revealed.push(path),
      openPath: async (path) => host.opened.push(path) && '',
      openExternal: () => demand(false, 'nothing may open an outside address'),
    },
    get screen() {
      afterReady('using the screen');
      return { getPrimaryDisplay: () => ({ workArea }), getDisplayMatching: () => ({ workArea }) };
    },
    Menu: {
      buildFromTemplate: (items) => ({ items, popup: () => host.popUps.push(items) }),
      setApplicationMenu: ({ items }) => Object.assign(host, { menu: items }),
    },
  };
  return { electron, host };
}
