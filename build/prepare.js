// npm's `prepare` script: builds what an archive holds. It must run on Node 20 with no package installed.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from './launcher.js';

/** @type {(path: string) => boolean} */
const leadsHere = (path) => existsSync(path) && realpathSync(path) === realpathSync('.');

/**
 * For `install -g <git URL>`, npm 10 and 11 link the global folder to their temporary clone by mistake, unpack
 * into the link, and delete the clone. This puts a real folder back. Nothing is in it yet, because npm unpacks
 * a package that has `bundleDependencies` before any of its dependencies: that is why package.json names one.
 * @returns {void}
 */
function undoLinkToClone() {
  const { npm_config_global, npm_config_location, npm_config_global_prefix = '' } = process.env;
  if (npm_config_global !== 'true' && npm_config_location !== 'global') return;
  const installed = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/playseed');
  if (!leadsHere(installed) || !lstatSync(installed).isSymbolicLink()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// npm names this folder only when it is about to pack it. A plain install or a link has nothing to build.
if (leadsHere(process.env.npm_package_resolved ?? '')) {
  undoLinkToClone();
  await launch('setup', ['art', 'fonts', 'web', 'renderer', 'command'], process.cwd());
}
