import { expect, test } from 'vitest';
import { mount } from '../studio/mount.ts';

const HERO = { level: 0, cast: 'hero', all: true };
const SHOOTER = 'a shooter where a rocket fights aliens, 1 level';

test('words and controls each make a version, and the words are kept with theirs', async () => {
  const { studio, json, make } = mount();
  const id = await make(SHOOTER);
  await json('POST', `/games/${id}/say`, { target: HERO, text: ' give it\n9 hearts ' });
  expect(studio.library.games.version(id)).toMatchObject({ number: 2, words: 'give it 9 hearts' });
  const turned = await json('POST', `/games/${id}/turn`, { target: HERO, key: 'health.points', value: 7 });
  expect(turned.summary).toMatchObject({ version: 3, changes: [{ what: 'cast.hero.health.points', from: 9, to: 7 }] });
  const { subject, controls } = await json('POST', `/games/${id}/inspect`, { target: HERO, language: 'vi' });
  expect([subject.name, controls[0].key, controls[0].value]).toEqual(['Rocket', 'health.points', 7]);
  const undone = await json('POST', `/games/${id}/say`, { target: HERO, text: 'undo' });
  expect(undone.summary.version).toBe(2);
});

test('someone who has left the game is taken for the level', async () => {
  const { json, make } = mount();
  const target = { level: 5, cast: 'enemy-9', actor: 'gone', all: false };
  const seen = await json('POST', `/games/${await make(SHOOTER)}/inspect`, { target, language: 'en' });
  expect(seen.subject).toBeNull();
});

test('bad input is refused, and makes no version', async () => {
  const { studio, json, make } = mount();
  const id = await make(SHOOTER);
  const refused = [
    ['say', { target: HERO, text: ' ' }, 'empty-sentence'],
    ['say', { target: HERO, text: 'x'.repeat(2001) }, 'sentence-too-long'],
    ['say', { target: { ...HERO, level: -1 }, text: 'faster' }, 'bad-input'],
    ['turn', { target: HERO, key: 'bearing.carriage', value: 'free' }, 'bad-input'],
    ['turn', { target: HERO, key: 'health.points', value: true }, 'bad-input'],
    ['turn', { target: { ...HERO, cast: 'enemy-1' }, key: 'way', value: 'patrol' }, 'bad-input'],
    ['turn', { target: HERO, key: 'picture', value: { art: { id: 'no-such-thing' }, name: 'X' } }, 'bad-input'],
    ['inspect', { target: HERO, language: 'fr' }, 'bad-input'],
  ];
  for (const [route, body, code] of refused)
    expect((await json('POST', `/games/${id}/${route}`, body)).error.code).toBe(code);
  expect((await json('POST', '/games/nothing/inspect', { target: HERO, language: 'en' })).error.code).toBe('not-found');
  expect(studio.show(id).version).toBe(1);
});
