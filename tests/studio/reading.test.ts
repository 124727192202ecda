import { expect, test } from 'vitest';
import { giveModel, heroOf, READING, RIDDLE, untilAborted } from './implied.ts';
import { mount } from './mount.ts';

async function riddled(reply = READING, ready = undefined) {
  const mounted = mount();
  const model = giveModel(mounted.studio, reply, ready);
  const id = await mounted.make(RIDDLE);
  const post = (path, body) => mounted.json('POST', `/games/${id}/${path}`, body);
  return { ...mounted, model, id, post };
}

test('a better reading changes nothing until it is accepted, and undo takes it back', async () => {
  const { studio, model, id, post } = await riddled();
  const first = studio.show(id);
  expect(model.ask).not.toHaveBeenCalled();
  expect(heroOf(first)).not.toBe('horse');

  const { offer } = await post('reading');
  expect(offer.changes).toContainEqual({ what: 'cast.hero', from: first.cast[0].name, to: 'Horse' });
  expect(studio.show(id)).toEqual(first);

  const { summary, sentence } = await post('reading/accept');
  expect(summary).toMatchObject({ version: 2, readBy: 'model', seed: first.seed, changes: offer.changes });
  expect([heroOf(summary), sentence]).toEqual(['horse', RIDDLE]);
  expect((await post('reading/accept')).error.code).toBe('not-found');
  expect(await post('reading')).toEqual({ offer: null });
  expect(model.ask).toHaveBeenCalledOnce();
  expect(studio.library.modelRuns(9)).toMatchObject([{ subject: 'sentence', model: 'injected', calls: 1 }]);
  expect((await post('undo', {})).summary).toEqual(first);
});

test('a toggle pressed meanwhile is kept, and the notes that the model answered stay away', async () => {
  const { studio, id, post } = await riddled();
  expect(studio.show(id).notes).not.toEqual([]);
  await post('reading');
  await post('edits', { edits: [{ op: 'set', field: 'palette', value: 'lava' }] });
  expect((await post('reading/accept')).summary.palette).toBe('lava');
  expect((await post('edits', { edits: [{ op: 'set', field: 'palette', value: 'mono' }] })).notes).toEqual([]);
});

test('a change in words made meanwhile is never lost to a reading', async () => {
  const { studio, id, post } = await riddled();
  await post('reading');
  await post('tweak', { text: '9 lives' });
  expect((await post('reading/accept')).error.code).toBe('bad-input');
  expect(studio.show(id)).toMatchObject({ version: 2, lives: 9 });
});

test.each([
  ['prose', 'Sure! Here is your game.'],
  ['cut-off JSON', '{"kind": "platformer", "hero": {"quo'],
  ['a dead server', READING, () => Promise.reject(new Error('ECONNREFUSED'))],
])('%s leaves the game and one line', async (_, reply, ready) => {
  const { studio, id, post } = await riddled(reply, ready);
  expect(await post('reading')).toEqual({ offer: null, trouble: expect.stringMatching(/read without it\.$/) });
  expect(studio.history(id)).toHaveLength(1);
});

test('the next sentence cancels the reading of the last', async () => {
  const { model, make, post } = await riddled(READING, untilAborted);
  const reading = post('reading');
  await expect.poll(() => model.ask.mock.calls.length, { timeout: 60_000 }).toBe(1);
  await make();
  expect((await reading).error.code).toBe('cancelled');
});

test('without a model nothing is offered or recorded', async () => {
  const { studio, json, make } = mount();
  expect(await json('POST', `/games/${await make(RIDDLE)}/reading`)).toEqual({ offer: null });
  expect(studio.library.modelRuns(9)).toEqual([]);
});

test('a change in words goes to the model only where the phrasebook is at a loss', async () => {
  const answers = { 1: { do: 'swap', who: 'hero', to: 'otter' }, 2: { do: 'more-lives' }, 3: { do: 'jump-lower' } };
  const { studio, model, post } = await riddled(answers);
  expect((await post('tweak', { text: 'make it night' })).summary).toMatchObject({
    palette: 'night',
    readBy: 'phrasebook',
  });
  expect(model.ask).not.toHaveBeenCalled();
  expect((await post('tweak', { text: 'make it splendiferous' })).summary).toMatchObject({ lives: 5, readBy: 'model' });
  expect(studio.library.modelRuns(9)).toMatchObject([{ subject: 'tweak' }]);

  model.ask.mockRejectedValue(new Error('ECONNREFUSED'));
  const { summary } = await post('tweak', { text: '9 lives, make it splendiferous' });
  expect(summary).toMatchObject({ lives: 9, trouble: expect.stringMatching(/read without it/) });
});
