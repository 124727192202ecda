import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { maker } from './playseed.ts';

test('memory is told, used, left out, listed, exported and erased', async () => {
  const { json, run } = maker({ engine: false });
  const make = async (...words) => (await json('make', ...words, '--no-playtest')).value;
  expect((await json('memory', 'add', 'my cat Miso is orange')).value.learnt).toHaveLength(2);
  const made = await make('Miso avoids blorps, 1 level');
  expect(made.remembered).toEqual([{ id: 1, type: 'character', text: 'Miso is an orange cat' }]);
  expect(await make('Miso in space, 1 level', '--no-memory')).not.toHaveProperty('remembered');
  expect((await run(['tweak', made.id, 'I meant dragons', '--no-playtest'])).stdout).toContain(
    'Remembered: “blorp” means a dragon',
  );
  expect((await json('memory')).value.facts).toMatchObject([
    { standing: 'example' },
    { type: 'link' },
    { uses: [{ id: made.id }] },
  ]);
  const { path } = (await json('memory', 'export', '--out', 'corrections.jsonl')).value;
  expect(JSON.parse(readFileSync(path, 'utf8')).expect).toEqual({ cast: { enemy: [['dragon']] } });
  expect(await json('memory', 'forget')).toMatchObject({ status: 2, value: { error: { code: 'bad-input' } } });
  expect((await json('memory', 'forget', '1')).value).toEqual({ forgotten: 2 });
}, 120_000);
