import type { MacConfiguration } from 'electron-builder';

const SECRET = /^(CSC|WIN_CSC|APPLE)_/;

/** A workflow gives a missing secret as an empty text, which electron-builder would try to open as a certificate. */
export function dropEmptySecrets(env: NodeJS.ProcessEnv): void {
  for (const [name, value] of Object.entries(env)) if (SECRET.test(name) && !value) delete env[name];
}

/**
 * With a certificate, electron-builder signs and notarises by itself. Without one, the app is signed ad hoc:
 * setting the fuses breaks Electron's own signature, and Apple silicon runs nothing unsigned.
 */
export function macSigning(env: NodeJS.ProcessEnv): MacConfiguration {
  return env.CSC_LINK ? { forceCodeSigning: true } : { identity: '-', hardenedRuntime: false, notarize: false };
}
