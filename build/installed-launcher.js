// This file and its static imports must run on Node 20.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { dirname } from 'node:path';
import { nodeIn } from './bundled-node.js';
import { reportNotInstalled, runProgram } from './program.js';

const OLDEST_NODE = 24;

/**
 * Runs the built command line, under the Node that came with it.
 * @returns {Promise<void>}
 */
export async function launchInstalled() {
  const args = process.argv.slice(2);
  const command = new URL('../dist/command/main.js', import.meta.url);
  if (!existsSync(command)) {
    return reportNotInstalled('This Playseed was packed unbuilt. Pack or install it without --ignore-scripts.', args);
  }

  // npm may have put the package in any node_modules above this one.
  const node = nodeIn(dirname(module.createRequire(import.meta.url).resolve('node/package.json')));
  if (process.versions.node !== node.version && existsSync(node.path)) {
    process.exitCode = await runProgram(node.path, process.argv.slice(1), { stdio: 'inherit' });
    return;
  }
  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
    const cause = `Playseed needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`;
    const cure = 'Use a newer Node, or install Playseed again and let the "node" package run its install script.';
    return reportNotInstalled(`${cause} ${cure}`, args);
  }
  module.enableCompileCache();
  await import(command.href);
}
