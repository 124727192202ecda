import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fileNameFor } from '../../core/studio/file-name.ts';
import { threadedWorkshop } from '../../core/studio/workshop.ts';
import { EXAMPLES } from '../../renderer/text/examples.ts';
import { openStudio } from '../library/open-studio.ts';
import { WORKER_PATH } from './harness.ts';
import { temporaryHome } from './home.ts';

const SENTENCE = 'a cat collects fish in a summer meadow, 1 level';
const set = (field, value) => [{ op: 'set', field, value }];

describe('the studio', () => {
  test('a toggle is a new version with the same layout, and can be undone', async () => {
    const studio = openStudio();
    const made = await studio.make(SENTENCE, 7);
    expect(made).toMatchObject({ version: 1, seed: 7, changes: [], readBy: 'phrasebook', playtest: 'not-run' });
    const toggled = await studio.edit(made.id, set('season', 'winter'));
    const changes = [{ what: 'season', from: 'summer', to: 'winter' }];
    expect(toggled).toEqual({ ...made, version: 2, season: 'winter', changes });
    expect(studio.list('FISH')).toEqual([toggled]);
    expect(studio.undo(made.id)).toEqual(made);
    expect(studio.history(made.id)).toEqual([made, toggled]);
  });

  test('an edit that changes nothing makes no version', async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    expect(await studio.edit(id, set('season', 'summer'))).toMatchObject({ version: 1, changes: [] });
    expect(studio.history(id)).toHaveLength(1);
  });

  test('two edits at once both take effect', async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    await Promise.all([studio.edit(id, set('season', 'winter')), studio.edit(id, set('palette', 'neon'))]);
    expect(studio.show(id)).toMatchObject({ version: 3, season: 'winter', palette: 'neon' });
  });

  test("only the expert's verdict is kept, and it lasts until the play changes", async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    const idle = await studio.playtest(id, { bot: 'idle' });
    expect(idle).toMatchObject({ verdict: { won: false }, summary: { playtest: 'not-run' } });
    expect((await studio.playtest(id)).summary.playtest).toBe('won');
    expect((await studio.edit(id, set('palette', 'night'))).playtest).toBe('won');
    expect((await studio.edit(id, set('lives', 9))).playtest).toBe('not-run');
  });

  test('without an engine the game is kept, unproven, with the reason', async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE);
    vi.stubEnv('PLAYSEED_CACHE', temporaryHome());
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await studio.playtest(id)).toMatchObject({
      summary: { playtest: 'not-run' },
      verdict: null,
      reason: expect.stringContaining('not installed'),
    });
  });

  test.each(EXAMPLES.flatMap((example) => ['en', 'vi'].map((language) => [example[language], language, example])))(
    'the example "%s" is wholly understood, and casts what it shows',
    async (sentence, language, { hero, extra }) => {
      const studio = openStudio();
      const summary = await studio.make(sentence);
      expect(summary).toMatchObject({ language, notes: [] });
      expect(studio.game(summary.id).cast.find(({ role }) => role === 'hero').art).toEqual(hero);
      expect(summary.cast.map(({ art }) => art)).toContain(extra.id);
    },
  );
});

describe('worker threads', () => {
  test('make the same game as the calling thread, pack it, and pass refusals on', async () => {
    const [inline, threaded] = [openStudio(), openStudio(temporaryHome(), { workerPath: WORKER_PATH })];
    const [expected, made] = await Promise.all([inline.make(SENTENCE), threaded.make(SENTENCE)]);
    expect(made).toEqual({ ...expected, id: made.id });
    expect((await threaded.bundle(made.id)).length).toBeGreaterThan(10_000);
    await expect(threaded.make(' ')).rejects.toMatchObject({ code: 'empty-sentence', isRefusal: true });
    expect(threaded.list()).toHaveLength(1);
  });

  /** A worker whose export never ends, and which dies when asked to edit. */
  function faultyWorkshop() {
    const path = join(temporaryHome(), 'faulty.cjs');
    writeFileSync(
      path,
      `const { parentPort } = require('node:worker_threads');
      parentPort.on('message', ({ id, name }) => {
        while (name === 'exportHtml');
        if (name === 'edit') throw new Error('out of luck');
        parentPort.postMessage({ id, result: name });
      });`,
    );
    const workshop = threadedWorkshop(path);
    onTestFinished(() => workshop.close());
    return workshop;
  }

  test('an export does not hold up a Bundle, and closing ends it', async () => {
    const workshop = faultyWorkshop();
    const exporting = workshop.run('exportHtml').catch((error) => error.code);
    expect(await workshop.run('bundle')).toBe('bundle');
    await workshop.close();
    expect(await exporting).toBe('cancelled');
  });

  test('a thread that dies fails its job, and the next job gets a new one', async () => {
    const workshop = faultyWorkshop();
    await expect(workshop.run('edit')).rejects.toThrow('out of luck');
    expect(await workshop.run('make')).toBe('make');
  });

  test('the export thread ends when idle but never during a job, and the next export gets a new one', async () => {
    const path = join(temporaryHome(), 'slow.cjs');
    writeFileSync(
      path,
      `const { parentPort, threadId } = require('node:worker_threads');
      parentPort.on('message', ({ id, args }) => setTimeout(() => parentPort.postMessage({ id, result: threadId }), args[0]));`,
    );
    const workshop = threadedWorkshop(path, 20);
    onTestFinished(() => workshop.close());
    const resident = await workshop.run('bundle', 0);
    const first = await workshop.run('exportHtml', 0);
    expect(await Promise.all([workshop.run('exportHtml', 0), workshop.run('exportHtml', 100)])).toEqual([first, first]);
    await setTimeout(100);
    expect(await workshop.run('exportHtml', 0)).not.toBe(first);
    expect(await workshop.run('bundle', 0)).toBe(resident);
  });
});

describe('file names', () => {
  test.each([
    ['Mèo Đi Chơi'.normalize('NFD'), 'Mèo Đi Chơi.html'],
    ['</script><b>"x"', 'script b x.html'],
    ['../../etc/passwd', 'etc passwd.html'],
    ['.hidden', 'hidden.html'],
    ['--help', 'help.html'],
    ['???', 'game.html'],
    ['two\nlines\0', 'two lines.html'],
  ])('%j is saved as %j', (title, name) => {
    expect(fileNameFor(title, 'html')).toBe(name);
  });

  test.each(['CON', 'nul.txt', '猫'.repeat(60), '🐈'.repeat(60)])('%j gives a name that any system takes', (title) => {
    const name = fileNameFor(title, 'html');
    expect(name).toMatch(/^(?!(con|nul)\.).+\.html$/i);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
  });
});
