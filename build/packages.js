import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodePathIn } from './bundled-node.js';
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
 * What an npm that is packing this folder, perhaps for a global install, hands down to its scripts.
 * With the first, the install below would have prepare.js build, and so start itself again.
 */
const OUTER_SETTINGS = /^npm_(package_resolved|config_(global|location|dry_run|json|allow_scripts))$/i;

/**
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function ensurePackages(root) {
  const node = nodePathIn(join(root, 'node_modules', 'node'));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)));
  /** @type {(command: string) => Promise<void>} */
  const npm = (command) =>
    // The log level is set because `npm run -s` would silence the reason for a failure too.
    runInstaller(`npm ${command} --loglevel=error --no-audit --no-fund`, [], { cwd: root, env, shell: true });
  await doOnce(
    join(root, 'dist', 'steps', 'packages.lock'),
    () => packagesAreCurrent(root) && existsSync(node),
    async () => {
      progress('Installing packages…');
      await npm('install --no-save --include=dev');
      // Its install script fetches the binary, and is skipped under the ignore-scripts setting.
      if (!existsSync(node)) await npm('rebuild node --ignore-scripts=false');
    },
  );
}
