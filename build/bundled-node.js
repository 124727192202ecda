import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Where the install script of the `node` package puts the program.
 * @param {string} nodePackage
 * @returns {string}
 */
export function nodePathIn(nodePackage) {
  return join(nodePackage, 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
}

/**
 * @param {string} nodePackage
 * @returns {{ path: string, version: string }}
 */
export function nodeIn(nodePackage) {
  const { version } = JSON.parse(readFileSync(join(nodePackage, 'package.json'), 'utf8'));
  return { path: nodePathIn(nodePackage), version };
}
