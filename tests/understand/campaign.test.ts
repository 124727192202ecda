import { describe, expect, it } from 'vitest';
import { Ability } from '../../core/schema/vocabulary.ts';
import { forecast } from './forecast.ts';
import { read, readsFully } from './reading.ts';

describe('abilities', () => {
  const WORDS = {
    'double-jump': ['double jump', 'nhảy đôi'],
    'wall-jump': ['wall jump', 'bám tường'],
    dash: ['dash', 'lướt'],
    glide: ['gliding', 'dù lượn'],
    stomp: ['stomping', 'giẫm'],
    sword: ['sword', 'kiếm'],
    shoot: ['shooting', 'súng'],
    shield: ['shield', 'khiên'],
    bomb: ['bombs', 'bom'],
  };
  it.each(Ability.options)('asks for %s, or refuses it, in both languages', (ability) => {
    const [en, vi] = WORDS[ability];
    for (const text of [`a fox with ${en}`, `con cáo có ${vi}`])
      expect(read(text).abilities).toEqual({ [ability]: true });
    for (const text of [`a fox, no ${en}`, `con cáo không có ${vi}`])
      expect(read(text).abilities).toEqual({ [ability]: false });
  });

  readsFully([
    ['ninja, sword, shield, bombs', { abilities: { sword: true, shield: true, bomb: true }, pickups: undefined }],
    ['a cat collects swords and shields', { abilities: undefined, pickups: ['sword', 'shield'] }],
    ['a cat finds a sword', { abilities: { sword: true }, pickups: undefined }],
    ['Dash the dog collects bones', { name: 'Dash', abilities: undefined }],
    ['a cave full of bombs', { abilities: undefined, hazards: ['bomb'] }],
    ['a fox throws bombs at wolves', { abilities: { bomb: true }, enemies: ['wolf'] }],
    ['mèo muốn kiếm cá', { abilities: undefined, pickups: ['fish'] }],
  ]);
});

describe('ideas', () => {
  it.each([
    ['lifts', 'moving platforms', 'bục di chuyển'],
    ['crumbles', 'crumbling platforms', 'bục sập'],
    ['springs', 'trampolines', 'lò xo'],
    ['ladders', 'ladders', 'thang'],
    ['water', 'swimming', 'hồ bơi'],
    ['wind', 'wind', 'gió'],
    ['ice', 'slippery ice', 'băng trơn'],
    ['conveyors', 'conveyor belts', 'băng chuyền'],
    ['keys', 'keys and doors', 'chìa khóa và cửa'],
    ['switches', 'switches', 'công tắc'],
    ['flood', 'rising lava', 'dung nham dâng'],
    ['chase', 'a rolling boulder', 'đá lăn'],
    ['darkness', 'dark levels', 'màn tối'],
  ])('asks for %s, or refuses it, in both languages', (idea, en, vi) => {
    for (const [text, wanted] of [
      [`a fox with ${en}`, true],
      [`con cáo, có ${vi}`, true],
      [`a fox without ${en}`, false],
      [`con cáo, không có ${vi}`, false],
    ])
      expect(read(text)).toMatchObject({
        ideas: { [idea]: wanted },
        pickups: undefined,
        hazards: undefined,
        notes: [],
      });
  });

  readsFully([
    ['a fox, no ladders, springs or wind', { ideas: { ladders: false, springs: false, wind: false } }],
    ['a fox with no enemies and moving platforms', { enemies: [], ideas: { lifts: true } }],
    [
      'a fox in spring collects keys and avoids boulders',
      { ideas: undefined, season: 'spring', pickups: ['key'], hazards: ['rock'] },
    ],
    ['a shark swims in a dark cave', { ideas: { water: true }, palette: 'night' }],
    ['a shark swims', { ideas: undefined }],
    ['a fox with power-ups, checkpoints, secrets and a level map', { hero: 'fox', pickups: undefined }],
  ]);
});

describe('bosses and goals', () => {
  readsFully([
    ['a knight fights the dragon at the end', { boss: 'dragon', enemies: undefined }],
    ['hiệp sĩ, trùm cuối là con rồng', { hero: 'knight', boss: 'dragon' }],
    ['a cat must defeat the goblin king', { boss: 'goblin' }],
    ['a fox, the crab is the boss', { hero: 'fox', boss: 'crab' }],
    ['a knight fights a dragon', { boss: undefined, enemies: ['dragon'], goal: undefined }],
    ['mèo đánh trùm khủng long', { hero: 'cat', boss: 't-rex' }],
    ['at the end a dog meets a friendly dragon', { boss: undefined, friend: 'dragon' }],
    ['a fox with a boss at the end', { boss: true }],
    ['con cáo, đừng có trùm', { boss: false }],
    ['a giraffe collects pizzas', { goal: undefined }],
    ['a giraffe collects all the pizzas', { goal: 'collect' }],
    ['a giraffe collects pizzas to win', { goal: 'collect' }],
    ['a fox has to find 5 gems', { goal: 'collect' }],
    ['a fox collects coins and the goal is to reach the flag', { goal: 'exit' }],
    ['a fox finds 5 gems and saves the queen', { goal: 'rescue' }],
    ['mèo tiêu diệt hết chuột', { goal: 'defeat', enemies: ['mouse'] }],
    ['a ninja rescues his mother', { hero: 'ninja', friend: 'mother', goal: 'rescue' }],
    ['a platformer where a cowboy must survive the zombies', { goal: 'survive', enemies: ['zombie'] }],
    ['a fox collects as many coins as possible', { goal: 'score' }],
  ]);
});

describe('feel and assist', () => {
  readsFully([
    ['a fox with moon gravity', { feel: 'floaty', place: undefined }],
    ['a fox, snappy controls', { feel: 'snappy' }],
    ['con cáo, nhảy nặng nề', { feel: 'heavy' }],
    ['a heavy elephant', { feel: undefined }],
    ["a fox, can't lose", { assist: true }],
    ['thỏ, không thể thua', { assist: true }],
    ['a bunny for my three-year-old', { assist: true, difficulty: 1 }],
    ['a bunny for my nine-year-old', { assist: undefined }],
    ['my 2 year old dog collects bones', { assist: undefined }],
  ]);
});

describe('wishes that pull against each other', () => {
  it.each([
    ['a cat, no enemies, defeat all enemies', 'defeating enemies'],
    ['mèo không có vật phẩm, ghi điểm cao', 'ghi điểm cao'],
    ['mèo, có thang, gió, lò xo, hồ bơi, công tắc, 1 màn', 'công tắc'],
  ])("names in the maker's language what %j cannot have", (text, about) => {
    expect(forecast(text).notes).toContainEqual({
      code: 'unsupported',
      about,
      message: expect.stringContaining(about),
    });
  });
});
