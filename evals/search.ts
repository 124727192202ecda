/**
 * Whether search finds the game that was meant, and how fast. `--home` keeps the library and uses its choice of model, and
 * `--patient` waits for every embedding.
 */
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { SEARCH_BUDGET_MS } from '../core/search/finder.ts';
import { Studio } from '../core/studio/studio.ts';
import { readJsonLines } from './json-lines.ts';
import { fillWithVariedGames } from './search-library.ts';

const GAMES = 5000;
const TOP = 3;
const FLOOR = 0.9;
const TIMINGS = 3;

/** Model-written and model-labelled: `query` is meant to find the game of `sentence`. */
const Row = z.object({ query: z.string(), sentence: z.string(), tag: z.string() });
const rows = Row.array().parse(readJsonLines(new URL('search-queries.jsonl', import.meta.url)));

async function timed<Value>(work: () => Promise<Value>): Promise<{ value: Value; wall: number; cpu: number }> {
  const [began, used] = [performance.now(), process.threadCpuUsage()];
  const value = await work();
  const { user, system } = process.threadCpuUsage(used);
  return { value, wall: performance.now() - began, cpu: (user + system) / 1000 };
}

const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? 0;
const spread = (values: number[]): string =>
  `median ${quantile(values, 0.5).toFixed(1)}, 90% ${quantile(values, 0.9).toFixed(1)}, slowest ${quantile(values, 1).toFixed(1)} ms`;

const { values } = parseArgs({ options: { home: { type: 'string' }, patient: { type: 'boolean' } } });
await using scratch = await mkdtempDisposable(join(tmpdir(), 'playseed-search-'));
await using opened = new AsyncDisposableStack();
const { library, finder } = opened.adopt(new Studio({ home: values.home ?? scratch.path }), (studio) => studio.close());

if (library.games.cards('', 1).length === 0) {
  const sentences = rows.map(({ sentence }) => sentence);
  library.keepSetting('search-eval', JSON.stringify(fillWithVariedGames(library, sentences, GAMES)));
}
const meant: string[] = JSON.parse(library.setting('search-eval') ?? '[]');
if (meant.length !== rows.length) throw new Error('--home must be a new folder, or one that this eval filled.');

const prepared = await timed(async () => {
  while (await finder.prepare());
});
process.stdout.write(`Indexing: ${prepared.wall.toFixed(0)} ms, ${prepared.cpu.toFixed(0)} ms of CPU\n`);

const results = rows.map((row, index) => ({
  ...row,
  id: meant[index],
  place: 0,
  wall: [] as number[],
  cpu: [] as number[],
}));
let embedded = 0;
for (let round = 0; round < TIMINGS; round++) {
  for (const result of results) {
    const { value, wall, cpu } = await timed(() =>
      finder.search(result.query, { limit: 20, budgetMs: values.patient ? 60_000 : SEARCH_BUDGET_MS }),
    );
    result.wall.push(wall);
    result.cpu.push(cpu);
    result.place = value.games.findIndex(({ id }) => id === result.id) + 1;
    if (value.games.some(({ by }) => by.includes('embedding'))) embedded++;
  }
}

const within = (top: number): typeof results => results.filter(({ place }) => place > 0 && place <= top);
const medians = (clock: 'wall' | 'cpu'): number[] => results.map((result) => quantile(result[clock], 0.5));
const inTime = (clock: 'wall' | 'cpu'): number =>
  within(TOP).filter((result) => quantile(result[clock], 0.5) <= SEARCH_BUDGET_MS).length;
const misses = results.filter((result) => !within(TOP).includes(result));
const report = [
  ...misses.map(({ query, tag, place }) => `  missed (${tag}, ${place ? `place ${place}` : 'not in 20'}): ${query}`),
  `search: ${within(TOP).length} of ${rows.length} in the top ${TOP} over ${GAMES} games, ${within(1).length} first`,
  `  and within ${SEARCH_BUDGET_MS} ms: ${inTime('wall')} by the clock, ${inTime('cpu')} by CPU time`,
  `  clock: ${spread(medians('wall'))}`,
  `  CPU:   ${spread(medians('cpu'))}`,
  `  embeddings: ${finder.embeddings.embedder()?.model ?? 'no model'}, in ${embedded} of ${rows.length * TIMINGS} searches`,
];
process.stdout.write(`${report.join('\n')}\n`);
// By CPU time, so that a busy computer does not fail it.
if (inTime('cpu') < FLOOR * rows.length) process.exitCode = 1;
