import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** In MB. A page that several processes share is counted once among them. */
interface Megabytes {
  /** What the processes allocated, which the system cannot take back. */
  own: number;
  /** With the pages of programs, libraries and fonts that they have mapped: the proportional set size. */
  withFiles: number;
}

export type Memory = Record<string, Megabytes>;

/** Of the processes that are named and all that they started. Linux only. */
export function memoryOf(roots: Record<string, number | undefined>): Memory {
  const processes = execFileSync('ps', ['-eww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'));
  const memory: Memory = {};
  const add = (pid: string, part: string): void => {
    const rollup = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8');
    const field = (name: string): number => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(rollup)?.[1]) / 1024;
    const { own, withFiles } = memory[part] ?? { own: 0, withFiles: 0 };
    memory[part] = { own: own + field('Pss_Anon') + field('Pss_Shmem'), withFiles: withFiles + field('Pss') };
    for (const [child = '', parent, , ...words] of processes) {
      if (parent === pid) add(child, /--type=(renderer|gpu)/.exec(words.join(' '))?.[1] ?? part);
    }
  };
  for (const [part, pid] of Object.entries(roots)) add(String(pid), part);
  return memory;
}

export function total(memory: Memory, measure: keyof Megabytes): number {
  return Object.values(memory).reduce((sum, part) => sum + part[measure], 0);
}
