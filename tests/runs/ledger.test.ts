import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIBRARY_FILE, Library } from '../../core/library/library.ts';
import { KEPT_RUNS } from '../../core/runs/ledger.ts';
import { review } from '../../core/runs/review.ts';
import { maker } from '../cli/playseed.ts';
import { homeOfFormat } from '../studio/home.ts';
import { giveModel, READING, RIDDLE, untilAborted } from '../studio/implied.ts';
import { mount, SENTENCE } from '../studio/mount.ts';
import { IS_SWEEP } from '../sweep.ts';

const stagesOf = ({ stages }) => stages.map(({ name }) => name).filter((name) => name !== 'other');

function ledgered() {
  const mounted = mount();
  const { ledger } = mounted.studio.library;
  return { ...mounted, ledger, last: () => ledger.runs()[0] };
}

test('every kind of run is kept with its stages, however it ends', async () => {
  const { studio, ledger, last } = ledgered();
  const { id } = await studio.make(SENTENCE);
  expect(last()).toMatchObject({ kind: 'make', gameId: id, outcome: 'done', error: null, tokens: 0 });
  expect(stagesOf(last())).toEqual(['read-and-assemble']);
  await expect(studio.make(' ')).rejects.toThrow();
  expect(last()).toMatchObject({ kind: 'make', gameId: null, outcome: 'failed', error: 'empty-sentence' });
  await expect(studio.tweak('nobody', 'make it night')).rejects.toThrow();
  expect(last()).toMatchObject({ kind: 'tweak', gameId: null, error: 'not-found' });
  await studio.tweak(id, 'make it night');
  expect(stagesOf(last())).toEqual(expect.arrayContaining(['phrasebook', 'apply']));

  await studio.sharing.export(id, 'cartridge');
  expect([last().detail, stagesOf(last())]).toEqual(['cartridge', ['pack']]);
  await expect(studio.sharing.export(id, 'gif')).rejects.toThrow();
  expect(last()).toMatchObject({ kind: 'export', outcome: 'failed', error: 'bad-input' });

  const signal = AbortSignal.abort();
  await expect(studio.playtest(id, { signal })).rejects.toThrow();
  expect(last()).toMatchObject({ kind: 'playtest', detail: 'expert', outcome: 'cancelled', error: null });
  await expect(studio.tuner.balance(id, signal)).rejects.toThrow();
  expect(last()).toMatchObject({ kind: 'tuning', outcome: 'cancelled' });
  await studio.playtest(id);
  expect([last().outcome, stagesOf(last())]).toEqual(['done', ['play']]);
  expect(ledger.runs()).toHaveLength(9);
}, 120_000);

test('a model is held to the time and tokens of its run', async () => {
  const { studio, ledger, last } = ledgered();
  const model = giveModel(studio, READING);
  const reply = await studio.rereader.read(RIDDLE);
  const { promptTokens, replyTokens } = reply.usage;
  expect(last().stages).toContainEqual({ name: 'model', milliseconds: expect.any(Number), promptTokens, replyTokens });

  ledger.budgets.reading = { milliseconds: 60_000, tokens: 700 };
  model.ask.mockResolvedValueOnce({
    text: '{',
    finished: false,
    promptTokens: 900,
    replyTokens: 60,
    milliseconds: { total: 1 },
  });
  await studio.rereader.read(RIDDLE);
  expect(model.ask.mock.lastCall[0].maxTokens).toBe(60);
  expect(last()).toMatchObject({ error: 'model-garbled', tokens: 960, over: ['tokens'] });

  model.ask.mockResolvedValueOnce({
    text: '{',
    finished: false,
    promptTokens: 600,
    replyTokens: 60,
    milliseconds: { total: 1 },
  });
  await ledger.record('reading', {}, async () => [
    await studio.rereader.read(RIDDLE),
    await studio.rereader.read(RIDDLE),
  ]);
  expect([model.ask.mock.calls.length, last().error]).toEqual([3, 'out-of-tokens']);

  model.ask.mockImplementation(untilAborted);
  const stop = new AbortController();
  const reading = studio.rereader.read(RIDDLE, { signal: stop.signal });
  await vi.waitUntil(() => model.ask.mock.calls.length === 4, { timeout: 30_000 });
  stop.abort();
  await expect(reading).rejects.toThrow();
  expect([last().outcome, stagesOf(last())]).toEqual(['cancelled', expect.arrayContaining(['model'])]);

  const { id } = await studio.make(SENTENCE);
  ledger.budgets.tweak = { milliseconds: 1, tokens: 1200 };
  expect(await studio.tweak(id, '9 lives, make it splendiferous')).toMatchObject({
    lives: 9,
    trouble: expect.stringMatching(/too long/),
  });
  expect(last()).toMatchObject({ kind: 'tweak', error: 'model-slow', over: ['milliseconds'] });
});

test('what was not understood is grouped, without what the maker told of themselves, and goes with its game', async () => {
  const { studio, ledger } = ledgered();
  const { id } = await studio.make(`my wuzzlet Zorblat is orange. ${SENTENCE}`);
  await studio.tweak(id, 'my cat Quenby is pink');
  for (const words of ['make it splendiferous', 'make it frabjous', 'Make it SPLENDIFEROUS'])
    await studio.tweak(id, words);
  expect(review(ledger.runs()).misses.slice(0, 2)).toMatchObject([
    { code: 'not-understood', about: expect.stringContaining('splendiferous'), count: 2 },
    { about: expect.stringContaining('frabjous'), count: 1 },
  ]);
  expect(JSON.stringify(ledger.runs())).not.toMatch(/quenby/i);
  studio.library.shelf.setBinned(id, true);
  studio.library.shelf.delete(id);
  expect(review(ledger.runs())).toMatchObject({ misses: [], totals: [{ kind: 'tweak', runs: 4 }, { kind: 'make' }] });
});

test('a ledger that cannot be written fails no run', async () => {
  const { studio } = ledgered();
  studio.library.store.run('ALTER TABLE runs RENAME COLUMN stages TO broken');
  expect((await studio.make(SENTENCE)).version).toBe(1);
});

test('readings from before the ledger are kept, while newer runs are bounded', async () => {
  const home = homeOfFormat(2);
  const milliseconds = { phrasebook: 2, model: 30, load: 20, merge: 1 };
  const usage = { model: 'old', calls: 1, promptTokens: 600, replyTokens: 40, milliseconds, trust: 'some' };
  const file = new Sqlite(join(home, LIBRARY_FILE));
  file.exec('DELETE FROM model_runs');
  for (const [at, subject] of [
    [1000, 'sentence'],
    [2000, 'tweak'],
  ]) {
    file.prepare('INSERT INTO model_runs VALUES (?, ?, ?)').run(at, subject, JSON.stringify(usage));
  }
  file.close();
  const library = new Library(home);
  onTestFinished(() => library.close());
  library.keepModelRun('sentence', { ...usage, model: 'new' });
  expect(library.modelRuns(9).map(({ model }) => model)).toEqual(['new', 'old', 'old']);
  library.store.run('UPDATE runs SET id = 2 WHERE id = 1');
  await library.ledger.record('make', {}, async () => {});
  library.store.run('UPDATE runs SET id = ? WHERE id = 3', KEPT_RUNS + 1);
  await library.ledger.record('make', {}, async () => {});
  expect(library.modelRuns(9)).toEqual([
    { at: new Date(2000).toISOString(), subject: 'tweak', ...usage },
    { at: new Date(1000).toISOString(), subject: 'sentence', ...usage },
  ]);
  expect(library.ledger.runs().at(-1)).toMatchObject({ kind: 'reading', detail: 'old', milliseconds: 33, tokens: 640 });
});

test.runIf(IS_SWEEP)(
  'the command line shows runs and searches',
  async () => {
    const { json, run } = maker();
    const { value: made } = await json('make', 'a penguin in a winter forest, 1 level', '--no-playtest');
    await json('tweak', made.id, 'make it splendiferous', '--no-playtest');
    await json('export', made.id, '--format', 'cartridge', '--out', 'game.png');
    await json('make', ' ');
    const { value } = await json('runs', '--limit', '2');
    expect(value).toMatchObject({
      runs: [
        { kind: 'make', error: 'empty-sentence' },
        { kind: 'export', outcome: 'done' },
      ],
      failures: [{ kind: 'make', error: 'empty-sentence', count: 1 }],
    });
    expect(stagesOf(value.runs[1])).toEqual(['pack', 'write']);
    expect((await run(['runs', '--kind', 'tweak'])).stdout).toMatch(
      /tweak: 1 run, 0 failed[\s\S]*1 × ".*splendiferous"/,
    );
    expect((await json('search', 'snowy', 'bird')).value).toMatchObject({ games: [{ id: made.id }], memories: [] });
  },
  120_000,
);
