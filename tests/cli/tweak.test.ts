import { expect, test } from 'vitest';
import { maker } from './playseed.ts';

const FOX = 'a fox collects apples and avoids crabs, 1 level';

test('a tweak is saved as a new version, which the bot beats', async () => {
  const { json, make } = maker();
  const made = await make(FOX);
  const { value, status } = await json('tweak', made.id, 'jump 20% higher and add a dash, night colors', '--no-model');
  expect(status).toBe(0);
  expect(value).toMatchObject({ version: 2, layout: made.layout, jumpHeight: 4.8, playtest: 'won', notes: [] });
  expect(value.changes.map(({ what }) => what).sort()).toEqual([
    'abilities.dash',
    'cast.hero.jump.heightTiles',
    'palette',
  ]);
  expect((await json('history', made.id)).value).toHaveLength(2);
});

test('what cannot be done makes no version, and "undo" goes back one', async () => {
  const { json, make, run } = maker({ engine: false });
  const { id } = await make(FOX);
  const refused = await run(['tweak', id, 'add', 'voice', 'chat']);
  expect(refused).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/You can change[\s\S]*Nothing was changed/),
  });
  const more = await json('tweak', id, 'cho 7 mạng'.normalize('NFD'), '--no-playtest');
  expect(more.value).toMatchObject({ version: 2, lives: 7, playtest: 'not-run' });
  const undone = await json('tweak', id, 'undo', '--no-playtest');
  expect(undone.value).toMatchObject({ version: 1, lives: 3, changes: [{ what: 'lives', from: 7, to: 3 }] });
});

test('empty words and an unknown game are refused', async () => {
  const { json, make } = maker({ engine: false });
  const { id } = await make(FOX);
  expect(await json('tweak', id, '  ')).toMatchObject({ status: 2, value: { error: { code: 'empty-sentence' } } });
  expect((await json('tweak', 'zzzzzz', 'faster')).value.error.code).toBe('not-found');
});
