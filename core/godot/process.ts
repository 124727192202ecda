import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { constants, getPriority, setPriority, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PlayseedError } from '../errors.ts';
import { nativeGodotPath } from './install-paths.ts';

export interface GodotJob {
  /** Written to a fresh folder, which is the engine's working folder. */
  files: Record<string, Uint8Array | string>;
  args: string[];
  deadlineMs: number;
  /** The longest silence between two lines of output. */
  stallMs: number;
  signal?: AbortSignal | undefined;
  onLine?: ((line: string) => void) | undefined;
}

export interface GodotRun {
  /** Standard output and standard error. */
  lines: string[];
  /** Each distinct script or engine error, with its "at:" line. */
  errors: string[];
  exit: 'finished' | 'failed' | 'script-error' | 'deadline' | 'stalled';
}

const FORCE_AFTER_MS = 1000;
/** An error's "at:" line is a separate write, which stopping at once would cut off. */
const ERROR_PLACE_WAIT_MS = 100;
/** Godot may not free scripts that name each other, by the order in which they were loaded. The run is over by then. */
export const LEFT_AT_EXIT: RegExp = /^ERROR: (\d+ resources still in use|Pages in use exist) at exit/;
const USER_FOLDER_VARIABLES = ['HOME', 'XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'XDG_CACHE_HOME', 'APPDATA', 'LOCALAPPDATA'];
const isWindows = process.platform === 'win32';

/** Runs the native engine once. Nothing of it is left afterwards, however the run or this process ends. */
export async function runGodot(job: GodotJob): Promise<GodotRun> {
  const executable = nativeGodotPath();
  const folder = await mkdtemp(join(tmpdir(), 'playseed-godot-'));
  const guard = startGuard(folder);
  try {
    const [cwd, userFolder] = [join(folder, 'work'), join(folder, 'user')];
    await Promise.all([writeFiles(cwd, job.files), mkdir(userFolder)]);
    if (job.signal?.aborted) throw cancelled();
    const child = spawn(executable, job.args, {
      cwd,
      env: { ...process.env, ...Object.fromEntries(USER_FOLDER_VARIABLES.map((name) => [name, userFolder])) },
      stdio: ['ignore', 'pipe', 'pipe'],
      // In a group of its own, Ctrl+C cannot make a cancelled run look like a crashed game.
      detached: !isWindows,
      windowsHide: true,
    });
    if (child.pid) {
      guard?.stdin?.write(`${child.pid}\n`);
      // The maker is playing meanwhile, and their game comes first. Only an administrator may raise a priority.
      setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    }
    return await supervise(child, job);
  } finally {
    guard?.kill('SIGKILL');
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * A shell that cleans up when its input closes, which happens even if this process is killed outright or its worker
 * thread is terminated; no exit handler runs then. Windows itself ends a child with its parent.
 */
function startGuard(folder: string): ChildProcess | undefined {
  if (isWindows) return undefined;
  const script = 'read pid; read never; [ -z "$pid" ] || kill -KILL "$pid"; rm -rf "$1" || { sleep 1; rm -rf "$1"; }';
  return spawn('/bin/sh', ['-c', script, 'playseed-guard', folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
}

async function writeFiles(folder: string, files: GodotJob['files']): Promise<void> {
  await mkdir(folder);
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}

async function supervise(child: ChildProcess, { deadlineMs, stallMs, signal, onLine }: GodotJob): Promise<GodotRun> {
  const lines: string[] = [];
  const errors: string[] = [];
  let stoppedFor: GodotRun['exit'] | Error | undefined;

  const stall = setTimeout(stop, stallMs, 'stalled');
  const timers = [stall, setTimeout(stop, deadlineMs, 'deadline')];
  function stop(reason: GodotRun['exit'] | Error, delayMs = 0): void {
    if (stoppedFor) return;
    stoppedFor = reason;
    timers.push(
      setTimeout(() => child.kill('SIGTERM'), delayMs),
      setTimeout(() => child.kill('SIGKILL'), delayMs + FORCE_AFTER_MS),
    );
  }
  const cancel = (): void => stop(cancelled());
  signal?.addEventListener('abort', cancel);

  for (const input of [child.stdout, child.stderr]) {
    if (!input) continue;
    const collectError = errorCollector(errors);
    createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY }).on('line', (line) => {
      stall.refresh();
      lines.push(line);
      collectError(line);
      if (line.startsWith('SCRIPT ERROR')) stop('script-error', ERROR_PLACE_WAIT_MS);
      try {
        onLine?.(line);
      } catch (error) {
        stop(error instanceof Error ? error : new Error(String(error)));
      }
    });
  }

  try {
    await once(child, 'close').catch((cause: Error) => {
      throw new PlayseedError('engine-failed', `Godot could not start: ${cause.message}`, { cause });
    });
    if (signal?.aborted) throw cancelled();
    if (stoppedFor instanceof Error) throw stoppedFor;
    return { lines, errors: distinct(errors), exit: stoppedFor ?? (child.exitCode === 0 ? 'finished' : 'failed') };
  } finally {
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

/** Reads one stream line by line, joining each error to the "at:" line after it. */
function errorCollector(errors: string[]): (line: string) => void {
  let open = -1;
  return (line: string): void => {
    if (open >= 0 && /^\s+at: /.test(line)) errors[open] += `\n${line.trim()}`;
    open = /^(SCRIPT |SHADER )?ERROR:/.test(line) && !LEFT_AT_EXIT.test(line) ? errors.push(line) - 1 : -1;
  };
}

/** An error repeats every frame, and the last repeat may have been cut off before its "at:" line. */
function distinct(errors: string[]): string[] {
  const unique = [...new Set(errors)];
  return unique.filter((error) => !unique.some((other) => other.startsWith(`${error}\n`)));
}

function cancelled(): PlayseedError {
  return new PlayseedError('cancelled', 'The run was cancelled.');
}
