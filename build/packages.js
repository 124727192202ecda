import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { doOnce } from './lock.js';
import { progress, runInstaller } from './program.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

/**
 * Compares the lock file with npm's own record of what it installed, so installing by hand counts too.
 * @param {string} root
 * @returns {boolean}
 */
export function packagesAreCurrent(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    // Optional packages include those for other systems.
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/**
 * @param {string} root
 * @returns {string}
 */
function nodePath(root) {
  return join(root, 'node_modules', 'node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
}

/**
 * @param {string} root
 * @returns {{ path: string, version: string }}
 */
export function bundledNode(root) {
  const { version } = JSON.parse(readFileSync(join(root, 'node_modules', 'node', 'package.json'), 'utf8'));
  return { path: nodePath(root), version };
}

/**
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function ensurePackages(root) {
  /** @type {(command: string) => Promise<void>} */
  const npm = (command) =>
    // The log level is set because `npm run -s` would silence the reason for a failure too.
    runInstaller(`npm ${command} --loglevel=error --no-audit --no-fund`, [], { cwd: root, shell: true });
  await doOnce(
    join(root, 'dist', 'steps', 'packages.lock'),
    () => packagesAreCurrent(root) && existsSync(nodePath(root)),
    async () => {
      progress('Installing packages…');
      await npm('install --no-save --include=dev');
      // Its install script fetches the binary, and is skipped under the ignore-scripts setting.
      if (!existsSync(nodePath(root))) await npm('rebuild node --ignore-scripts=false');
    },
  );
}
