import { memoise } from '../../assets-gen/memoise.ts';
import { makeGame } from '../../core/make.ts';

/** One small game of each kind, and a second in Vietnamese with another sort of cast. */
export const SENTENCES = {
  platformer: ['a fox collects apples and avoids bats, 1 level', 'chú mèo nhặt cá mùa đông, 1 màn, không có trùm'],
  farm: ['a cat farmer grows corn, with crows', 'nông trại trồng cà rốt và nuôi vịt ở sa mạc'],
  shooter: ['a sideways shooter where a bee fights wasps, 1 level', 'phi thuyền bắn người ngoài hành tinh, 2 màn'],
  topdown: ['a top-down adventure where a wizard shoots ghosts, 1 level', 'pháp sư khám phá khu rừng và bắn ma, 1 màn'],
  survivor: ['a survivor game with a cat against zombies', 'con gà sống sót giữa bầy thây ma ban đêm'],
};

export const KINDS = Object.keys(SENTENCES);
export const LANGUAGES = ['en', 'vi'];

const made = memoise(10, (sentence) => makeGame(sentence).game, String);

export const gameOf = (kind, language = 'en') => made(SENTENCES[kind][LANGUAGES.indexOf(language)]);
export const rolesOf = ({ cast }) => cast.map(({ role }) => role);
