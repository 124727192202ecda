import { expect, test, vi } from 'vitest';
import { concludeTweak, poseTweak, rereadTweak } from '../../core/reread/tweak/reread.ts';
import { carryOut } from '../../core/tweak.ts';
import { readTweak } from '../../core/understand/tweak/read.ts';
import { replying } from '../../evals/understanding-models.ts';
import { CAT, KNIGHT, SCENES } from './games.ts';

const FIRST = { do: 'swap', who: 'hero', to: 'otter' };
const LAST = { do: 'jump-lower' };
/** The phrasebook makes nothing of it, so the injected answer alone decides what it means. */
const UNREAD = 'make it splendiferous';

const numbered = (...answers) => Object.fromEntries(answers.map((answer, at) => [at + 1, answer]));
const able = (...answers) => replying(numbered(FIRST, ...answers, LAST));

async function changed(words, answer, game = KNIGHT) {
  const read = await rereadTweak(words, SCENES[game.language], able(answer));
  const { changes, notes } = carryOut(read, game);
  return { readBy: read.readBy, changes, codes: notes.map(({ code }) => code) };
}

test('no model is asked when everything was understood', async () => {
  const ask = vi.fn();
  const read = await rereadTweak('jump higher, no bats', SCENES.en, { name: 'unasked', ask });
  expect(ask).not.toHaveBeenCalled();
  expect(read).toMatchObject({ ...readTweak('jump higher, no bats', SCENES.en), usage: { calls: 0 } });
});

test('the question holds only the unread words, after a fixed text', () => {
  const { question } = poseTweak(`9 lives, ${UNREAD}`, SCENES.en);
  expect(question.prompt).toContain(UNREAD);
  expect(question.prompt).not.toContain('9 lives');
  expect(question.system).toBe(poseTweak('cho nó lung linh', SCENES.vi).question.system);
});

test.each([
  [{ do: 'jump-higher' }, { what: 'cast.hero.jump.heightTiles', to: 5 }],
  [{ do: 'more-lives' }, { what: 'lives', to: 5 }],
  [
    { do: 'tougher', who: 'boss' },
    { what: 'cast.boss.health.points', to: 9 },
  ],
  [
    { do: 'slower', who: 'bat' },
    { what: 'cast.enemy-1.fly.speed', to: expect.closeTo(24.6, 1) },
  ],
  [
    { do: 'remove', who: 'slime' },
    { from: 'Slime', to: null },
  ],
  [
    { do: 'swap', who: 'pickup', to: 'Donuts' },
    { from: 'Gem', to: 'Donut' },
  ],
  [
    { do: 'add', who: 'enemy', to: 'wolf' },
    { from: null, to: 'Wolf' },
  ],
  [
    { do: 'lose', to: 'sword' },
    { what: 'abilities.sword', to: 'off' },
  ],
  [
    { do: 'palette', to: 'neon' },
    { what: 'palette', to: 'neon' },
  ],
])('the answer %j is carried out in place of the note', async (answer, change) => {
  const { readBy, changes, codes } = await changed(UNREAD, answer);
  expect([readBy, codes]).toEqual(['model', []]);
  expect(changes[0]).toMatchObject(change);
});

test("a newcomer is named in the game's language", async () => {
  const { changes } = await changed('cho nó lung linh', { do: 'swap', who: 'mouse', to: 'wolf' }, CAT);
  expect(changes[0]).toMatchObject({ from: 'Chuột', to: 'Sói' });
});

test.each([
  ['jump 10% lower', { do: 'jump-higher' }],
  ['night colours', { do: 'palette', to: 'neon' }],
  ['faster bats', { do: 'slower', who: 'enemy' }],
  ['faster bats', { do: 'remove', who: 'bat' }],
  ['faster bats', { do: 'easier' }],
  ['no slimes', { do: 'add', who: 'enemy', to: 'slime' }],
  ['add a dash', { do: 'lose', to: 'dash' }],
  ['infinite lives', { do: 'fewer-lives' }],
  ['keep the bats', { do: 'remove', who: 'bat' }],
  ['keep the knight', { do: 'swap', who: 'hero', to: 'fox' }],
  ['undo', { do: 'harder' }],
  ['5 lives', { do: 'swap', who: 'hero', to: 'zzyzx' }],
  ['5 lives', FIRST],
])('beside "%s", the answer %j is left out and the note stays', async (stated, answer) => {
  const words = `${stated}. ${UNREAD}`;
  expect(await rereadTweak(words, SCENES.en, able(answer))).toMatchObject({
    ...readTweak(words, SCENES.en),
    unread: [UNREAD],
    readBy: 'phrasebook',
    usage: { calls: 1, trust: 'some' },
  });
});

test('an answer about a whole role spares those who are to be kept', async () => {
  const { changes } = await changed(`keep the bats. ${UNREAD}`, { do: 'remove', who: 'enemy' });
  expect(changes).toEqual([expect.objectContaining({ from: 'Slime', to: null })]);
});

test('an impossible wish is told what can be done, and chatter is noted only if it is all there was', async () => {
  expect(await changed(UNREAD, { do: 'impossible' })).toMatchObject({ changes: [], codes: ['unsupported'] });
  expect((await changed(UNREAD, { do: 'nothing' })).codes).toEqual(['not-understood']);
  expect((await changed(`5 lives. ${UNREAD}`, { do: 'nothing' })).codes).toEqual([]);
});

test.each([
  [{ ...FIRST, who: 'bat' }, LAST],
  [{ ...FIRST, to: 'fox' }, LAST],
  [FIRST, { do: 'jump-higher' }],
])('a model that answers the probes with %j and %j changes nothing', async (first, last) => {
  const read = await rereadTweak(UNREAD, SCENES.en, replying(numbered(first, { do: 'harder' }, last)));
  expect(read).toMatchObject({ ...readTweak(UNREAD, SCENES.en), readBy: 'phrasebook', usage: { trust: 'none' } });
});

test.each([
  ['prose', replying('Sure! I made it harder.'), /made no sense/],
  ['a missing answer', replying(numbered(FIRST, LAST)), /made no sense/],
  ['someone who is not in the game', able({ do: 'slower', who: 'wolf' }), /made no sense/],
  ['a dead server', { name: 'dead', ask: () => Promise.reject(new Error('gone')) }, /did not answer/],
])("%s leaves the phrasebook's reading and one line", async (_, model, trouble) => {
  const words = `5 lives. ${UNREAD}`;
  expect(await rereadTweak(words, SCENES.en, model)).toMatchObject({
    ...readTweak(words, SCENES.en),
    trouble: expect.stringMatching(trouble),
  });
});

test('a cancelled reading rejects', async () => {
  const asking = { signal: AbortSignal.abort() };
  await expect(rereadTweak(UNREAD, SCENES.en, able(LAST), asking)).rejects.toMatchObject({ code: 'cancelled' });
});

test('three phrases are asked about at most, each answered by its number, and an overlong one never', async () => {
  const long = `make it ${'qzxvqzxv '.repeat(60).trim()}`;
  const words = `${long}. make it wibbly. make it wobbly. make it snazzy. ${UNREAD}`;
  const model = able({ do: 'jump-higher' }, { do: 'nothing' }, { do: 'more-lives' });
  const { requests, unread } = await rereadTweak(words, SCENES.en, model);
  expect(requests).toMatchObject([
    { of: 'jump', words: 'make it wibbly' },
    { of: 'lives', words: 'make it snazzy' },
  ]);
  expect(unread).toEqual([long, 'make it wobbly', UNREAD]);
});

test('the steps give the same reading across a thread', async () => {
  const across =
    (step) =>
    async (...given) =>
      structuredClone(step(...structuredClone(given)));
  const steps = { poseTweak: vi.fn(across(poseTweak)), concludeTweak: vi.fn(across(concludeTweak)) };
  const { requests } = await rereadTweak(UNREAD, SCENES.en, able({ do: 'harder' }), {}, steps);
  expect(requests).toMatchObject([{ of: 'difficulty' }]);
  expect([steps.poseTweak, steps.concludeTweak].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});
