import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { bundle } from '../../build/bundles.ts';
import { buildIfChanged, treeOf } from '../../build/stamp.ts';
import { scratchFolder } from './scratch.ts';

function step(meanwhile = (_source) => {}) {
  const folder = scratchFolder();
  const [sources, product, stamp] = ['sources', 'product', 'stamp.json'].map((name) => join(folder, name));
  const source = join(sources, 'a');
  mkdirSync(sources);
  writeFileSync(source, 'one');
  const build = vi.fn(async () => {
    await sleep(30);
    meanwhile(source);
    writeFileSync(product, '');
    return { sources: treeOf(sources), products: [product] };
  });
  return { source, product, stamp, build, run: () => buildIfChanged(stamp, build) };
}

test('a step is built once, also when asked for twice at a time', async () => {
  const { run, build } = step();
  await Promise.all([run(), run()]);
  await run();
  expect(build).toHaveBeenCalledTimes(1);
});

test.each([
  ['a source changes', ({ source }) => writeFileSync(source, 'two')],
  ['a source is added', ({ source }) => writeFileSync(`${source}2`, '')],
  ['a source is removed', ({ source }) => rmSync(source)],
  ['its product is removed', ({ product }) => rmSync(product)],
])('a step is built again when %s', async (_, change) => {
  const built = step();
  await built.run();
  change(built);
  await built.run();
  expect(built.build).toHaveBeenCalledTimes(2);
});

test('a source saved during the build is not taken as built', async () => {
  const { run, build } = step((source) => writeFileSync(source, 'two'));
  await run();
  await run();
  expect(build).toHaveBeenCalledTimes(2);
});

test('a failed step is tried again', async () => {
  const { run, build } = step();
  build.mockRejectedValueOnce(new Error('broken'));
  await expect(run()).rejects.toThrow('broken');
  await run();
  expect(build).toHaveBeenCalledTimes(2);
});

test('the lock of a process that died is taken over', async () => {
  const { run, build, stamp } = step();
  writeFileSync(`${stamp}.lock`, String(spawnSync(process.execPath, ['-v']).pid));
  await run();
  expect(build).toHaveBeenCalledTimes(1);
});

test('a lock that was left empty is taken over', async () => {
  const { run, build, stamp } = step();
  writeFileSync(`${stamp}.lock`, '');
  utimesSync(`${stamp}.lock`, new Date(), new Date(Date.now() - 10_000));
  await run();
  expect(build).toHaveBeenCalledTimes(1);
});

test('a bundle follows a file that its entry imports', async () => {
  const folder = scratchFolder();
  const outfile = join(folder, 'out.js');
  writeFileSync(join(folder, 'entry.ts'), "import './word.ts';");
  for (const word of ['first', 'second']) {
    writeFileSync(join(folder, 'word.ts'), `console.log('${word}');`);
    await buildIfChanged(join(folder, 'stamp.json'), () =>
      bundle({ entryPoints: [join(folder, 'entry.ts')], outfile }),
    );
    expect(readFileSync(outfile, 'utf8')).toContain(word);
  }
});
