/** Ollama runs each model in a child of its own, which outlives it after any hard kill. */
import { execFile, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

const isWindows = process.platform === 'win32';

/** Each prints a line for every process: its id, its group (on Windows its parent) and its command. */
const LIST_PROCESSES: [string, string[]] = isWindows
  ? [
      'powershell',
      [
        '-NoProfile',
        '-Command',
        "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-CimInstance Win32_Process | % { $_.ProcessId, $_.ParentProcessId, $_.CommandLine -join ' ' }",
      ],
    ]
  : ['ps', ['-A', '-ww', '-o', 'pid=,pgid=,command=']];

const recordsIn = (folder: string): string => join(folder, 'running');

/** False if there is no such process. */
function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/**
 * Sees to it that the group led by `pid` ends with this process, and gives a function that ends it now.
 * A shell ends the group when its input closes, which happens even if this process is killed outright.
 * Where there is no such shell, or it is killed too, the record lets `endLeftovers` do it.
 */
export function guardTree(pid: number, folder: string, modelFolder: string): () => Promise<void> {
  const script = 'read never; kill -TERM "-$1" && sleep 1 && kill -KILL "-$1"';
  const guard = isWindows
    ? undefined
    : spawn('/bin/sh', ['-c', script, 'playseed-guard', `${pid}`], {
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
      });
  const record = join(recordsIn(folder), `${process.pid}-${pid}`);
  mkdirSync(recordsIn(folder), { recursive: true });
  writeFileSync(record, modelFolder);
  return async () => {
    if (isWindows) await endFamily(pid, [folder, modelFolder]);
    else send(-pid, 'SIGKILL');
    guard?.kill('SIGKILL');
    await rm(record, { force: true });
  };
}

/** Ends what was started for `folder` by any Playseed that is gone. One that still runs keeps its own. */
export async function endLeftovers(folder: string): Promise<void> {
  for (const record of await readdir(recordsIn(folder)).catch(() => [])) {
    const [, owner, pid] = /^(\d+)-(\d+)$/.exec(record) ?? [];
    if (!owner || send(Number(owner), 0)) continue;
    const path = join(recordsIn(folder), record);
    await endFamily(Number(pid), [folder, (await readFile(path, 'utf8')) || folder]);
    await rm(path, { force: true });
  }
}

/** Ids are reused, so a process must also name one of `folders`: the server names its own, a child its model's. */
async function endFamily(leader: number, folders: string[]): Promise<void> {
  const { stdout } = await promisify(execFile)(...LIST_PROCESSES, { maxBuffer: 1 << 26, windowsHide: true });
  for (const line of stdout.split('\n')) {
    const [pid, family] = line.trim().split(/\s+/, 2).map(Number);
    const isOurs = (pid === leader || family === leader) && folders.some((folder) => line.includes(folder));
    if (pid && isOurs) send(pid, 'SIGKILL');
  }
}
