import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

/** @type {NodeJS.Signals[]} */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Progress goes to standard error, because standard output belongs to the command being set up for.
 * @param {string} message
 * @returns {void}
 */
export function progress(message) {
  console.error(message);
}

/**
 * Fails as the command line would, for a launcher that cannot get that far.
 * @param {string} message
 * @param {string[]} args
 * @returns {void}
 */
export function reportNotInstalled(message, args) {
  if (args.includes('--json')) console.log(JSON.stringify({ error: { code: 'not-installed', message } }));
  else console.error(message);
  process.exitCode = 1;
}

/**
 * Runs a program to its end. A signal to this process is passed on, and this process ends once the program has.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<number>} Its exit status.
 */
export async function runProgram(program, args, options) {
  const child = spawn(program, args, options);
  let interrupted = false;
  /** @type {(signal: NodeJS.Signals) => void} */
  const passOn = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, passOn);
  try {
    await once(child, 'exit');
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, passOn);
  }
  const status = child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGKILL'];
  if (interrupted) process.exit(status);
  return status;
}

/**
 * Runs a program that has to succeed, keeping it away from standard input and output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function runInstaller(program, args, options) {
  const status = await runProgram(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new Error(`"${[program, ...args].join(' ')}" ended with status ${status}.`);
}
