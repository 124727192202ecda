import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { threadedWorkshop } from '../../core/studio/workshop.ts';
import { openStudio } from '../library/open-studio.ts';
import { WORKER_PATH } from './harness.ts';
import { temporaryHome } from './home.ts';

const SENTENCE = 'a cat collects fish in a summer meadow, 1 level';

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
