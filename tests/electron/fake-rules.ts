/** What Electron requires of a main process, or does unsafely by default, as checks that throw. */

export function demand(condition, rule) {
  if (!condition) throw new Error(`Electron rule broken: ${rule}`);
}

const UNSAFE_PREFERENCES = {
  contextIsolation: false,
  sandbox: false,
  webSecurity: false,
  nodeIntegration: true,
  nodeIntegrationInSubFrames: true,
  nodeIntegrationInWorker: true,
  allowRunningInsecureContent: true,
  experimentalFeatures: true,
  webviewTag: true,
};

export function checkWebPreferences(preferences = {}) {
  for (const [name, unsafe] of Object.entries(UNSAFE_PREFERENCES)) {
    demand(preferences[name] !== unsafe, `${name} must not be ${unsafe}`);
  }
  demand(!preferences.preload && !preferences.enableBlinkFeatures, 'no preload and no Blink features');
  demand(preferences.spellcheck === false, 'spellcheck downloads dictionaries unless it is false');
}

export function checkPrivileges(privileges = {}) {
  for (const name of ['standard', 'secure', 'supportFetchAPI']) demand(privileges[name], `the scheme needs ${name}`);
  for (const name of ['corsEnabled', 'bypassCSP']) demand(!privileges[name], `${name} must stay off`);
}

const HARMLESS = ['fullscreen', 'clipboard-sanitized-write'];
const INTRUSIVE = ['media', 'geolocation', 'notifications', 'clipboard-read', 'openExternal', 'midi', 'unknown'];

/** With no handler, everything is granted. */
export function checkPermissions({ onRequest, onCheck }) {
  for (const permission of [...HARMLESS, ...INTRUSIVE]) {
    let granted = true;
    onRequest?.(null, permission, (answer) => {
      granted = answer;
    });
    const wanted = HARMLESS.includes(permission);
    const right = granted === wanted && (onCheck?.(null, permission) ?? true) === wanted;
    demand(right, `the ${permission} permission must be ${wanted ? 'granted' : 'denied'}`);
  }
}

export function checkNavigation(contents) {
  for (const url of ['https://example.com/', 'file:///dropped.html']) {
    for (const isMainFrame of [true, false]) {
      demand(!contents.mayNavigate(url, isMainFrame), `navigation to ${url} must be prevented`);
    }
  }
  demand(contents.onWindowOpen?.({ url: 'https://example.com/' }).action === 'deny', 'new windows must be denied');
}

export function checkPage(response) {
  demand(response.ok, `the page must load, and its status is ${response.status}`);
  const policy = response.headers.get('content-security-policy');
  demand(policy && !policy.includes("'unsafe-eval'"), "a page needs a CSP without 'unsafe-eval'");
}
