import { describe, expect, it } from 'vitest';
import { readSentence } from '../../core/understand/read.ts';
import { read, readsFully } from './reading.ts';

describe('each kind’s own parts', () => {
  readsFully([
    [
      'cats defend a tuna can from cucumbers',
      { kind: 'tower-defense', hero: undefined, towers: ['cat'], friend: 'tuna-can', enemies: ['cucumber'] },
    ],
    [
      'a queen builds cannons to stop 12 waves of orcs',
      { kind: 'tower-defense', hero: 'queen', towers: ['cannon'], enemies: ['orc'], waves: 12, levels: undefined },
    ],
    ['tower defence where archers shoot bats', { towers: ['archer'], enemies: ['bat'], abilities: undefined }],
    ['zombies vs sunflowers tower defense', { towers: ['sunflower'], enemies: ['zombie'] }],
    ['tower defence where archers guard the tower from orcs', { towers: ['archer'], friend: 'stone-tower' }],
    ['a panda bubble shooter with lemons and plums', { kind: 'bubble', hero: 'panda', pickups: ['lemon', 'plum'] }],
    ['flappy pizza', { kind: 'runner', form: 'flap', hero: 'pizza' }],
    ['an endless runner where a horse jumps fences', { form: 'run', hazards: ['fence'] }],
    ['catch falling pears but not bombs', { kind: 'catch', pickups: ['pear'], hazards: ['bomb'], without: undefined }],
    ['catch falling pears, no bombs', { hazards: undefined, without: ['bomb'] }],
    ['a boy finds the way out of a maze', { kind: 'maze', goal: 'exit' }],
    ['pac-man but the ghosts are forks', { goal: undefined, enemies: ['fork'] }],
    ['snake but with a dog', { kind: 'snake', hero: 'dog', enemies: undefined }],
    ['a snake game where the apples run away', { pickups: ['apple'], foodMoves: true }],
    ['a pig races a goat, 2 tracks of 4 laps', { kind: 'racer', hero: 'pig', enemies: ['goat'], levels: 2, laps: 4 }],
    ['đua xe buýt', { hero: 'bus' }],
    ['flappy bird nhưng là con gà bay qua ống khói', { form: 'flap', hazards: ['chimney'] }],
    ['an endless runner where a tiger dashes through bamboo', { place: 'jungle' }],
    ['a duck survives a horde of cactuses', { kind: 'survivor', enemies: ['cactus'], hazards: undefined }],
    ['pong against a crab', { kind: 'breakout', form: 'pong', enemies: ['crab'] }],
  ]);

  it.each([
    ['a bear catches falling fish in a bucket', 'holder', 'bucket'],
    ['breakout but the ball is a hedgehog', 'shot', 'hedgehog'],
    ['tower defense, monkeys throw coconuts at crabs', 'shot', 'coconut'],
  ])('gives "%s" a %s that has no other part', (text, field, id) => {
    const { [field]: wish, ...rest } = readSentence(text).brief;
    expect(wish.art.id).toBe(id);
    expect(JSON.stringify(rest)).not.toContain(id);
  });
});

describe('words that only look like an arcade kind', () => {
  readsFully([
    ['a snake in a jungle platformer', { kind: 'platformer', hero: 'snake' }],
    ['a dog races through the park collecting bones', { kind: 'platformer' }],
    ['a kitten catches butterflies', { kind: 'platformer' }],
    ['a car collects stars, not a racing game', { kind: 'platformer' }],
    ['game thu thap xu', { kind: 'platformer', pickups: ['coin'] }],
    ['con tho an ca rot tranh con cao trong rung', { kind: 'platformer' }],
  ]);
});

it.each([
  ['chess with cats against dogs', { kind: 'tower-defense', towers: ['cat'], notes: ['stand-in: chess'] }],
  ['match three with lemons', { kind: 'bubble', pickups: ['lemon'], notes: ['stand-in: match three'] }],
  ['a lion plays football', { kind: 'breakout', form: 'pong', hero: 'lion', notes: ['stand-in: football'] }],
  ['a bear runs a business', { kind: 'farm', hero: 'bear', notes: ['stand-in: runs a business'] }],
  ['a frog platformer in a maze', { kind: 'platformer', notes: ['limited: maze'] }],
  ['a snake game where you can jump', { kind: 'snake', notes: ['unsupported: jump'] }],
  ['a car race of 40 laps', { laps: 9, notes: ['limited: 40 laps'] }],
])('says what "%s" does not get', (text, expected) => {
  expect(read(text)).toMatchObject(expected);
});

it('says so when what is eaten has no picture, where other plain words are taken for the rules', () => {
  expect(readSentence('pac-man with a hamster eating fluff').notes).toMatchObject([
    { code: 'stand-in', about: 'fluff' },
  ]);
});
