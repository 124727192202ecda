import { describe, expect, it } from 'vitest';
import { readSentence } from '../../core/understand/read.ts';
import { read, readsFully } from './reading.ts';

describe('which kind is asked for', () => {
  it.each([
    'an allotment',
    'like Stardew Valley',
    'keep goats',
    'a field of wheat',
    '👩‍🌾🌽🐄',
    'cấy lúa',
    'trong ca rot',
    'una granja con gallinas',
  ])('%s is a farm', (text) => expect(read(text).kind).toBe('farm'));

  it.each([
    'a platformer on a farm',
    'a farm platformer',
    'a cat jumps around the garden avoiding dogs',
    'not a farming game, a pig collects apples',
    'a sheep escapes from the farm',
    'a farm cat collects fish',
    'a frog that grows wings',
    'con meo trong rung',
  ])('%s is a platformer', (text) => expect(read(text).kind).toBe('platformer'));

  it('sets a platformer on a farm without a note', () => {
    expect(read('a farm platformer')).toMatchObject({ place: 'meadow', notes: [] });
  });

  it.each([
    ['a cat jumps, dodges bats and plants seeds', 'ask for “a farm”'],
    ['a fox jumps across a field of wheat avoiding dogs', 'ask for “a farm”'],
    ['a dog jumps on platforms and sells lemonade', 'does not make that yet'],
  ])('says truly whether the other game in "%s" can be made', (text, words) => {
    expect(readSentence(text).notes).toMatchObject([{ code: 'stand-in', message: expect.stringContaining(words) }]);
  });
});

describe('a farm', () => {
  readsFully([
    [
      'nông trại mùa đông, trồng bắp cải, có cáo',
      { language: 'vi', season: 'winter', crops: ['cabbage'], enemies: ['fox'], hero: undefined },
    ],
    ['a cat farmer grows pumpkins, no pests', { hero: 'cat', crops: ['pumpkin'], enemies: [] }],
    ['Hazel the badger grows pizzas and cats', { hero: 'badger', name: 'Hazel', crops: ['pizza', 'cat'] }],
    ['a potato farmer with apple trees', { hero: 'farmer', crops: ['potato', 'apple'] }],
    ['grow rice', { crops: ['rice-plant'] }],
    ['a corn farm, shame about the crows', { crops: ['corn'], enemies: ['crow'] }],
    ['raise rabbits and keep the wolves away', { animals: ['rabbit'], enemies: ['wolf'] }],
    ['a carrot farm where rabbits steal things', { animals: undefined, enemies: ['rabbit'] }],
    ['a farm where angry goats attack the cabbages', { animals: ['goat'], enemies: undefined }],
    ['a farm with fish that bite', { animals: undefined, enemies: undefined }],
    ['a farm with pests', { pests: true, enemies: undefined }],
    ['a farm with no animals and no crows', { animals: [], without: ['crow'] }],
    ['a farm with no pests except crows', { enemies: ['crow'] }],
    ['a farm by the river, 3 seasons, earn 2,000 coins', { land: 'riverside', levels: 3, coins: 2000 }],
    ['nông trại trên đảo, kiếm 5k xu', { land: 'island', coins: 5000, crops: undefined }],
    ['a farm from autumn to winter', { season: 'autumn' }],
    ['a hard farm called Mud Acres, with a sword', { difficulty: 4, title: 'Mud Acres', abilities: { sword: true } }],
    [
      'a farm with fishing, mining, crafting, sprinklers, scarecrows, fences, visitors, rain and a house',
      { crops: undefined },
    ],
  ]);

  it('counts animals, and not crops', () => {
    const { brief } = readSentence('keep 3 cows and grow 10 carrots');
    expect([brief.animals[0].count, brief.crops[0].count]).toEqual([3, undefined]);
  });

  it.each([
    ['a farm with a boss', 'unsupported: boss'],
    ['a farm where I can jump', 'unsupported: jump'],
    ['a farm where I get married', 'unsupported: married'],
    ['grow corn and drive a tractor', 'unsupported: tractor'],
    ['a farm with no rain', 'unsupported: rain'],
    ['a farm with no fish', 'unsupported: fish'],
    ['a farm with no pond', 'unsupported: pond'],
    ['a farm with no crops', 'unsupported: crops'],
    ['a farm, earn 900000 coins', 'limited: 900000 coins'],
    ['grow corn, peas, beans, leeks and onions', 'limited: onions'],
    ['grow zorbleberries', 'stand-in: zorbleberries'],
    ['nông trại có cưới vợ', 'unsupported: cưới vợ'],
  ])('notes what it lacks in %s', (text, note) => {
    expect(read(text).notes).toEqual([note]);
    expect(readSentence(text).notes[0].message).not.toMatch(/platformer|đi cảnh/);
  });
});
