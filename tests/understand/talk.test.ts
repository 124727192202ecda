import { describe, expect, it } from 'vitest';
import { isAdjective } from '../../core/understand/dictionary.ts';
import { readSentence } from '../../core/understand/read.ts';
import { isChiming } from '../../core/understand/small-talk.ts';
import { read, readsFully } from './reading.ts';

describe('back-story', () => {
  readsFully([
    ['we went to the zoo yesterday and saw a tiger. a rabbit collects carrots', { hero: 'rabbit', enemies: undefined }],
    ['we got back from the beach and the kids want a monkey in the jungle', { place: 'jungle' }],
    ['for a rainy afternoon: a duck collects bread', { hero: 'duck' }],
    ['my daughter loves unicorns, make a game where she collects stars', { hero: 'unicorn', pickups: ['star'] }],
    ['my son is scared of spiders. a cat collects fish', { enemies: undefined, without: ['spider'] }],
    ['my son is scared of spiders so make a game where a cat fights them', { without: undefined }],
    ['Hôm qua bé đi sở thú, làm game con thỏ ăn cà rốt', { hero: 'rabbit' }],
    ['ông ngoại em thích nuôi cá, cho em game con gà nhặt trứng', { hero: 'chicken', pickups: ['egg'] }],
  ]);
});

describe('owners and rivals', () => {
  readsFully([
    ["my sister's cat collects fish", { hero: 'cat', enemies: undefined }],
    ["the witch's cat avoids the witch", { hero: 'cat', enemies: ['witch'] }],
    ["a witch's goat farm", { hero: 'witch', animals: ['goat'] }],
    ["a knight rescues the dragon's princess", { friend: 'princess', enemies: ['dragon'] }],
    ["the witch's bats chase a cat", { hero: 'cat', enemies: ['witch', 'bat'] }],
    ['pong between a cat and a dog', { hero: 'cat', enemies: ['dog'] }],
    ['a race between a turtle and a rabbit', { hero: 'turtle', enemies: ['rabbit'] }],
  ]);

  it.each([
    ["the witch's cat collects fish", 'cat', 'witch'],
    ["play as the witch's cat", 'cat', 'witch'],
    ["the pirate's parrot", 'parrot', 'pirate'],
    ["the witch's cat grows pumpkins", 'cat', 'witch'],
    ["a knight rescues the king's dog", 'knight', 'king'],
    ['con mèo của bà đi nhặt cá', 'cat', 'bà'],
  ])('says that the owner in "%s" is not shown', (text, hero, owner) => {
    expect(read(text)).toMatchObject({ hero, enemies: undefined, notes: [`limited: ${owner}`] });
  });
});

describe('description and story', () => {
  readsFully([
    ['hiya! a sassy, fidgety otter collects shells', { hero: 'otter', name: 'Otter' }],
    ['a viking with a red beard and big teeth', { palette: undefined, enemies: undefined }],
    ['an alien collects gears to repair his ufo', { pickups: ['gear'], enemies: undefined }],
    ['a mouse collects eggs to bake a cake', { hero: 'mouse' }],
    ['a frog hops across lily pads', { pickups: undefined }],
    ['a bat in a cave under the mountains', { place: 'cave' }],
    ['a piglet escapes from the farm', { place: 'meadow' }],
    ['con dê leo cheo leo, ăn cỏ', { pickups: ['grass'] }],
    ['phù thủy lọ mọ đi nhặt nấm', { hero: 'witch', pickups: ['mushroom'] }],
  ]);

  it.each([
    ['a cat with pink fur', 'pink'],
    ['a cat with a pink nose', undefined],
    ['con mèo mắt xanh lông trắng', 'white'],
  ])('takes a tint only from the coat: %s', (text, tint) => {
    expect(readSentence(text).brief.hero.art.tint).toBe(tint);
  });

  it('tells adjectives from nouns that end alike', () => {
    const words = ['sassy', 'ready', 'playable', 'impeccable', 'table', 'radish', 'pottery', 'zorbful'];
    expect(words.filter(isAdjective)).toEqual(['sassy', 'ready', 'playable', 'impeccable']);
  });

  it('hears a chime in the first sound or the rhyme', () => {
    expect(['lông lốc', 'cheo leo', 'trang phục', 'xa'].map(isChiming)).toEqual([true, true, false, false]);
  });
});

describe('a wish among the talk', () => {
  it.each([
    ['my twins are ill. a robot who can juggle planets', ['unsupported: juggle planets']],
    ['a cat, and the level should rotate', ['unsupported: rotate']],
    ['we went out yesterday. a fox on a rainy night', ['unsupported: rainy']],
    ['for my son, a dog with online multiplayer', ['unsupported: online', 'unsupported: multiplayer']],
    ['a fox collects coins. achievements', ['not-understood: achievements']],
    ['a cat juggles apples', ['not-understood: juggles']],
    ['a fox in a forest and a cave', ['limited: cave']],
    ['a dog on his skateboard', ['unsupported: skateboard']],
    ['a dog gives bones to a cat', ['unsupported: cat']],
    ['a fox and a lighthouse', ['unsupported: lighthouse']],
    ['a cat barrister collects coins', ['stand-in: cat barrister']],
    ['a gloop collects coins', ['stand-in: gloop']],
    ['con vịt nhặt ốc, vừa chơi vừa học toán', ['unsupported: học toán']],
    ['con cáo nhặt nho, xoay màn hình', ['not-understood: xoay màn hình']],
  ])('%s', (text, notes) => {
    expect(read(text).notes).toEqual(notes);
  });
});

describe('roundabout roles', () => {
  readsFully([
    ['a grumpy badger looks for apples', { hero: 'badger', enemies: undefined }],
    ['a hamster gets seeds without the cat seeing him', { enemies: ['cat'], without: undefined }],
    ['a seal, fish to eat, wolves to avoid', { hero: 'seal', pickups: ['fish'], enemies: ['wolf'] }],
    ['a koala, no wait, a wombat', { hero: 'wombat', without: ['koala'] }],
    ['a cat instead of a dog and fish instead of coins', { pickups: ['fish'] }],
    ['a corgi in a zombie apocalypse', { hero: 'corgi', enemies: ['zombie'] }],
    ['a cat collects fish for the penguin', { pickups: ['fish'], friend: 'penguin' }],
    ['a bear goes to fish for salmon', { pickups: ['salmon'] }],
    ['a duck under the sea', { hero: 'duck', place: 'underwater' }],
    ['a penguin chick', { hero: 'penguin' }],
    ['a jumpping cat collects coins', { hero: 'cat' }],
    ['a fox in the forest avoids an evil space mouse', { place: 'forest' }],
    ['a knight fights bats, a dragon waiting at the end', { boss: 'dragon' }],
    ['a hamster rescues his friend, a goldfish', { friend: 'goldfish' }],
    ['công chúa đi cứu hoàng tử bị rồng nhốt', { hero: 'princess', friend: 'prince', enemies: ['dragon'] }],
    ['mèo bị lũ chuột lấy mất cá', { hero: 'cat', enemies: ['mouse'], pickups: ['fish'] }],
    ['con hổ đi ăn thịt', { hero: 'tiger', pickups: ['meat'] }],
    ['con thỏ bị lạc đà đuổi', { enemies: ['camel'] }],
    ['con soc trong rung mua thu, ne con cu', { place: 'forest', season: 'autumn', enemies: ['owl'] }],
  ]);
});
