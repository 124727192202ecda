import { expect, it } from 'vitest';
import { merged, says } from './merging.ts';

const farm = (text, reply) => merged(text, { kind: 'farm', ...reply });
const CORN = { crops: [says('corn', 'corn')] };

it('supplies an implied farmer, crop, animal, pest and look', () => {
  const text =
    'A farm run by the one with a trunk. Grow corn and what sushi is rolled from. I want fresh fleeces. Masked stripy tails come when the leaves turn red';
  expect(
    farm(text, {
      hero: says('the one with a trunk', 'elephant'),
      crops: [...CORN.crops, says('what sushi is rolled from', 'rice')],
      animals: [says('fresh fleeces', 'sheep')],
      enemies: [says('Masked stripy tails', 'raccoon')],
      season: says('when the leaves turn red', 'autumn'),
    }),
  ).toMatchObject({
    hero: 'elephant Elephant',
    crops: ['corn Corn', 'rice-plant Rice Plant'],
    animals: ['sheep Sheep'],
    enemies: ['raccoon Raccoon'],
    season: 'autumn',
  });
});

it('makes a pest of an animal whose part was only guessed', () => {
  const read = farm('grow corn, with rabbits, worse luck', { ...CORN, enemies: [says('rabbits', 'rabbit')] });
  expect([read.enemies, read.animals]).toEqual([['rabbit Rabbit'], undefined]);
});

it.each([
  ['grow corn, and the goats are a menace', says('goats', 'goat')],
  ['grow corn, and something woolly nibbles at it', says('something woolly', 'sheep')],
  ['grow corn, with toothy swimmers nearby', says('toothy swimmers', 'piranha')],
])('never makes livestock or fish a pest: %s', (text, pest) => {
  const read = farm(text, { ...CORN, enemies: [pest] });
  expect(read.trust).not.toBe('none');
  expect(read.enemies).toBeUndefined();
});

it.each([{ enemies: [says('glossy visitors', 'crow')] }, { pests: says('glossy visitors', true) }])(
  'keeps a peaceful farm peaceful against %j',
  (claim) => {
    const crops = [...CORN.crops, says('peas', 'pea'), says('leeks', 'leek')];
    const read = farm('grow corn, peas and leeks, no pests, glossy visitors', { crops, ...claim });
    expect(read.trust).not.toBe('none');
    expect([read.enemies, read.pests]).toEqual([[], undefined]);
  },
);

it('takes a roundabout refusal of pests or animals', () => {
  const reply = { ...CORN, refused: [says('safe from nibbles', 'pests'), says('spare the mucking out', 'animals')] };
  expect(farm('grow corn, safe from nibbles, and spare the mucking out', reply)).toMatchObject({
    enemies: [],
    animals: [],
  });
});

it('does not tell the maker that a farm lacks fishing', () => {
  expect(farm('grow corn and go fishing', { ...CORN, unsupported: ['go fishing'] }).notes).toEqual([]);
});
