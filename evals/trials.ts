import { availableParallelism } from 'node:os';
import { playtest } from '../core/godot/playtest.ts';
import type { Game } from '../core/schema/game.ts';
import type { BotName, Run } from '../core/schema/verdict.ts';

export const SEED_OPTIONS = {
  count: { type: 'string', default: '100' },
  from: { type: 'string', default: '1' },
} as const;

export function seedsOf({ count, from }: { count: string; from: string }): number[] {
  return Array.from({ length: Number(count) }, (_, index) => Number(from) + index);
}

export async function runOnce(game: Game, bot: BotName): Promise<Run> {
  const [run] = (await playtest(game, { bot })).runs;
  if (!run) throw new Error('The playtest gave no run');
  return run;
}

export async function inParallel<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return results;
}

export type Finding = [what: string, found: string, holds: boolean];

/** Fails the command if any does not hold. */
export function printFindings(rows: readonly Finding[]): void {
  console.log('| Measure | Found |\n|---|---|');
  for (const [what, found, holds] of rows) console.log(`| ${what} | ${found}${holds ? '' : ' MISSED'} |`);
  process.exitCode = Number(rows.some(([, , holds]) => !holds));
}
