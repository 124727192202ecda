import { memoise } from '../../assets-gen/memoise.ts';
import { makeGame } from '../../core/make.ts';

/** One small game of each kind, and a second in Vietnamese with another sort of cast. */
export const SENTENCES = {
  platformer: ['a fox collects apples and avoids bats, 1 level', 'chú mèo nhặt cá mùa đông, 1 màn, không có trùm'],
  farm: ['a cat farmer grows corn, with crows', 'nông trại trồng cà rốt và nuôi vịt ở sa mạc'],
  shooter: ['a sideways shooter where a bee fights wasps, 1 level', 'phi thuyền bắn người ngoài hành tinh, 2 màn'],
  topdown: ['a top-down adventure where a wizard shoots ghosts, 1 level', 'pháp sư khám phá khu rừng và bắn ma, 1 màn'],
  survivor: ['a survivor game with a cat against zombies', 'con gà sống sót giữa bầy thây ma ban đêm'],
  'tower-defense': [
    'a tower defense where archers stop orcs, 1 level',
    'game thủ thành dùng đại bác chặn thây ma, 1 màn',
  ],
  bubble: ['a bubble shooter with a panda, 1 level', 'cá heo bắn bong bóng dưới đại dương, 1 màn'],
  runner: ['an endless runner where a fox grabs coins and dodges crabs, 1 level', 'flappy bird nhưng là con cú, 1 màn'],
  catch: ['a dog catches falling bones and avoids bombs, 1 level', 'game con heo hứng táo rơi, 1 màn'],
  maze: ['a maze where a mouse eats cheese, chased by cats, 1 level', 'mê cung, con sóc ăn hạt dẻ, bị ma đuổi, 1 màn'],
  snake: ['a snake game with apples, 1 level', 'rắn săn mồi ăn dưa hấu, 1 màn'],
  racer: ['a car racing game in a desert, 1 level', 'đua xe máy trong thành phố, 1 màn'],
  breakout: ['a brick breaker with a seal in summer, 1 level', 'game phá gạch có con mèo, 1 màn'],
};

export const KINDS = Object.keys(SENTENCES);
export const ARCADE_KINDS = KINDS.slice(KINDS.indexOf('tower-defense'));
export const LANGUAGES = ['en', 'vi'];

const made = memoise(30, (sentence) => makeGame(sentence).game, String);

export const gameOf = (kind, language = 'en') => made(SENTENCES[kind][LANGUAGES.indexOf(language)]);
export const rolesOf = ({ cast }) => cast.map(({ role }) => role);
