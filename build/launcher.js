// This file and its static imports must run on Node 20 with no package installed.
import module from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nodeIn } from './bundled-node.js';
import { ensurePackages } from './packages.js';
import { reportNotInstalled, runProgram } from './program.js';

const FOLDER_SETTINGS = ['PLAYSEED_HOME', 'PLAYSEED_CACHE', 'PLAYSEED_ENGINE_MIRROR'];

/**
 * Installs the packages if need be, then runs a task under the Node that came with them.
 * @param {string} task
 * @param {string[]} args
 * @param {string} userFolder What the user's relative paths are relative to.
 * @returns {Promise<void>}
 */
export async function launch(task, args, userFolder) {
  const root = fileURLToPath(new URL('..', import.meta.url));
  try {
    await ensurePackages(root);
  } catch (error) {
    const message = `The packages could not be installed. ${error instanceof Error ? error.message : error}`;
    return reportNotInstalled(message, args);
  }

  const node = nodeIn(join(root, 'node_modules', 'node'));
  if (process.versions.node !== node.version) {
    process.exitCode = await runProgram(node.path, process.argv.slice(1), { stdio: 'inherit' });
    return;
  }

  for (const name of FOLDER_SETTINGS) {
    const folder = process.env[name];
    if (folder) process.env[name] = resolve(userFolder, folder);
  }
  process.chdir(task === 'cli' ? userFolder : root);
  // Stripping the types from every source file is most of a short command's time.
  // The variable carries the cache to worker threads.
  const { directory } = module.enableCompileCache();
  if (directory) process.env.NODE_COMPILE_CACHE = directory;
  const { runTask } = await import('./tasks.ts');
  process.exitCode = await runTask(task, args);
}
