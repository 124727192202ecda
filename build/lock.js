// Not a library's lock, because the first thing it guards is installing the libraries.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { progress } from './program.js';

const UNSIGNED_AFTER_MS = 5000;
const POLL_MS = 100;
/** Longer than the slowest step. Past it, the process id in a lock has been reused. */
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/**
 * Does `work` unless it is done, in one process at a time. One that had to wait looks again first.
 * @param {string} lockPath
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function doOnce(lockPath, isDone, work) {
  if (isDone()) return;
  mkdirSync(dirname(lockPath), { recursive: true });
  for (let polls = 0; !take(lockPath); polls++) {
    if (polls === 10) progress(`Waiting for another set-up, which holds ${lockPath}`);
    await sleep(POLL_MS);
    if (isAbandoned(lockPath)) rmSync(lockPath, { force: true });
  }
  try {
    if (!isDone()) await work();
  } finally {
    rmSync(lockPath, { force: true });
  }
}

/** @type {(error: unknown, code: string) => boolean} */
const hasCode = (error, code) => error instanceof Error && 'code' in error && error.code === code;

/**
 * @param {string} lockPath
 * @returns {boolean}
 */
function take(lockPath) {
  try {
    writeFileSync(lockPath, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return false;
    throw error;
  }
}

/**
 * @param {string} lockPath
 * @returns {boolean}
 */
function isAbandoned(lockPath) {
  try {
    const holder = Number(readFileSync(lockPath, 'utf8'));
    const age = Date.now() - statSync(lockPath).mtimeMs;
    // Empty for an instant while it is taken, and for good if the disk was full.
    if (!holder) return age > UNSIGNED_AFTER_MS;
    process.kill(holder, 0);
    return age > ABANDONED_AFTER_MS;
  } catch (error) {
    return hasCode(error, 'ESRCH');
  }
}
