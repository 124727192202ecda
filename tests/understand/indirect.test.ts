import { describe, expect, it } from 'vitest';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { PORTRAITS } from '../../core/understand/words/portraits.ts';
import { read, readsFully } from './reading.ts';

describe('portraits', () => {
  readsFully([
    ['the animal that says moo collects apples', { hero: 'cow', name: 'Cow', pickups: ['apple'] }],
    ['a bird that hoots', { hero: 'owl' }],
    ['you oink and collect apples', { hero: 'pig' }],
    ['con vật có cái vòi dài đi nhặt chuối', { hero: 'elephant', pickups: ['banana'] }],
    ['a fox with a long neck and spots', { hero: 'fox' }],
    ['a reindeer on christmas eve collects bells', { hero: 'reindeer' }],
  ]);

  it('needs two hints where one could fit several', () => {
    expect(read('you have a mane').hero).toBeUndefined();
    expect(read('you have a mane and you roar').hero).toBe('lion');
  });

  it('describes only pictures that exist', () => {
    expect(PORTRAITS.filter(({ id }) => !findThing(id))).toEqual([]);
  });
});

describe('epithets', () => {
  readsFully([
    ['the king of the jungle collects meat', { hero: 'lion', name: 'Lion', place: undefined }],
    ["man's best friend avoids danger noodles", { hero: 'dog', enemies: ['snake'] }],
    ['chúa sơn lâm đi nhặt thịt', { hero: 'tiger', name: 'Hổ' }],
  ]);
});

describe('a kind of game that is only described', () => {
  const isTurnedDown = (text) => read(text).notes.some((note) => note.startsWith('stand-in'));

  it.each(['a seal scores goals', 'con sâu trả lời câu đố trắc nghiệm', 'a cat runs a bakery'])(
    'notes "%s"',
    (text) => {
      expect(isTurnedDown(text)).toBe(true);
    },
  );

  it.each([
    'a spaceship collects stars',
    'a platformer where a spaceship shoots aliens',
    'a spaceship that cannot shoot',
    '"Rocket Blast", a cat',
  ])('lets "%s" pass', (text) => {
    expect(isTurnedDown(text)).toBe(false);
  });
});

describe('other languages', () => {
  it.each([
    ['猫が魚を集めて犬を避ける', { hero: 'cat', pickups: ['fish'], enemies: ['dog'] }],
    ['ein Spiel, wo ein Fuchs Frösche sammelt', { hero: 'fox', pickups: ['frog'] }],
  ])('finds the object before its verb in "%s"', (text, expected) => {
    expect(read(text)).toMatchObject(expected);
  });

  it.each([
    ['un caballero contra esqueletos', { hero: 'knight', name: 'Knight', enemies: ['skeleton'] }],
    ['une sorcière évite des fantômes', { hero: 'witch', enemies: ['ghost'] }],
    ['骑士打败僵尸', { hero: 'knight', enemies: ['zombie'] }],
  ])('knows the everyday nouns of "%s"', (text, expected) => {
    expect(read(text)).toMatchObject({ ...expected, language: 'en' });
  });
});
