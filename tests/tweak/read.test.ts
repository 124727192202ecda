import { expect, test } from 'vitest';
import { MAX_SENTENCE_LENGTH } from '../../core/schema/vocabulary.ts';
import { guessIntent } from '../../core/understand/tweak/intent.ts';
import { readTweak } from '../../core/understand/tweak/read.ts';
import { Request } from '../../core/understand/tweak/request.ts';
import { readTweakRows } from '../../evals/tweaks-grade.ts';
import { sceneFor } from '../../evals/tweaks-run.ts';
import { SCENES } from './games.ts';

const VIETNAMESE = 'đổi chuột thành sói, nhảy cao hơn 20%';

test.each([
  ['decomposed accents', VIETNAMESE.normalize('NFD')],
  ['stray spaces', `\t  ${VIETNAMESE.replaceAll(' ', ' \u00a0 ')} \r\n`],
  ['invisible characters', `\ufeff${VIETNAMESE.replace('sói', 's\u200bói')}`],
])('%s change nothing in the reading', (_, typed) => {
  const plain = readTweak(VIETNAMESE, SCENES.vi);
  expect(plain.requests.map(({ ask }) => ask)).toEqual(['swap', 'number']);
  expect(readTweak(typed, SCENES.vi)).toEqual(plain);
});

test.each([
  ['', 'empty-sentence'],
  [' \n\u200b ', 'empty-sentence'],
  ['x'.repeat(MAX_SENTENCE_LENGTH + 1), 'sentence-too-long'],
])('words that are empty or overlong are refused (%#)', (typed, code) => {
  for (const read of [readTweak, guessIntent])
    expect(() => read(typed, SCENES.en)).toThrow(expect.objectContaining({ code }));
});

test.each(['more bats ', 'x', 'qzxv ', ', ', '"', '9', 'không ', '🦊', 'call him '])(
  'the longest allowed run of "%s" is answered',
  (piece) => {
    const { requests, notes } = readTweak(
      [...piece.repeat(MAX_SENTENCE_LENGTH)].slice(0, MAX_SENTENCE_LENGTH).join(''),
      SCENES.en,
    );
    expect(requests.length + notes.length).toBeGreaterThan(0);
  },
);

test('the start of one tweak joined to the end of another gives only valid requests', () => {
  const texts = readTweakRows('more-tweaks').map(({ text }) => text.split(' '));
  for (const [at, words] of texts.entries()) {
    const other = texts[(at * 7 + 3) % texts.length];
    const typed = [...words.slice(0, (words.length + 1) >> 1), ...other.slice(other.length >> 1)].join(' ');
    for (const scene of Object.values(SCENES))
      expect(Request.array().safeParse(readTweak(typed, scene).requests).error, typed).toBeUndefined();
  }
});

test.each([
  ['make the knight faster, not the bats', 'en', [{ of: 'speed', who: { role: 'hero' } }]],
  ['no slimes only bats', 'en', [{ ask: 'remove', who: { picture: 'slime' } }]],
  ["don't remove the bats just slow them", 'en', [{ of: 'speed', who: { picture: 'bat' } }]],
  ['the slimes die in one hit', 'en', [{ of: 'health', amount: { how: 'steps', value: 1 } }]],
  ['the slimes should die in two hits', 'en', [{ of: 'health', amount: { how: 'exactly', value: 2 } }]],
  ['its to hard', 'en', [{ of: 'difficulty', amount: { value: -1 } }]],
  ['set it to hard', 'en', [{ of: 'difficulty', amount: { value: 2 } }]],
  ['I prefer donuts to gems', 'en', [{ ask: 'swap', who: { picture: 'gem' }, to: { art: { id: 'donut' } } }]],
  ['take the sword away', 'en', [{ ask: 'ability', value: 'sword', wanted: false }]],
  ['can the bats drop loot', 'en', []],
  ["slower bats, I can't reach the ledges", 'en', [{ of: 'speed' }, { of: 'jump' }]],
  ["I can't reach the ledges, add a wall jump", 'en', [{ ask: 'ability' }]],
  ['add a grandma', 'en', [{ ask: 'add', role: 'friend' }]],
  ['make the game black', 'en', [{ ask: 'palette', value: 'night' }]],
  ['jump twice as high', 'en', [{ of: 'jump', amount: { how: 'times', value: 2 } }]],
  ['make the slimes jump higher', 'en', [{ of: 'jump', who: { picture: 'slime' } }]],
  ['cho chuột nhảy cao hơn', 'vi', [{ of: 'jump', who: { picture: 'mouse' } }]],
  ['give the boss 3 lives', 'en', [{ of: 'health', who: { role: 'boss' } }]],
  ['swap gems 4 donuts', 'en', [{ ask: 'swap' }]],
  ['call it "Make it a farm"', 'en', [{ ask: 'title' }]],
  ['dễ hơn cho bé 5 tuổi', 'vi', [{ of: 'difficulty', amount: { how: 'steps', value: -1 } }]],
  ['doi meo thanh cho', 'vi', [{ ask: 'swap', to: { art: { id: 'dog' } } }]],
  ['đổi cảnh sang núi lửa', 'vi', [{ ask: 'place', value: 'volcano' }]],
])('"%s" asks for no more than it says', (typed, language, requests) => {
  expect(readTweak(typed, SCENES[language]).requests).toMatchObject(requests);
});

test.each([
  ['make the bats and wolves slower', 'en', [{ who: { picture: 'bat' } }, { who: { picture: 'wolf' } }]],
  ['slower bats and the slimes too', 'en', [{ who: { picture: 'bat' } }, { of: 'speed', who: { picture: 'slime' } }]],
  ['make the bats faster and bigger', 'en', [{ of: 'speed' }, { who: { picture: 'bat' }, art: { build: 'giant' } }]],
  ['redo levels 1 and 3', 'en', [1, 3].map((level) => ({ ask: 'lay-out', level }))],
  ['add one wolf', 'en', [{ wish: { count: 1 } }]],
  ['add 5 fast wolves', 'en', [{ wish: { count: 5 } }, { of: 'speed', who: { picture: 'wolf' } }]],
  ['turn the bats into faster wolves', 'en', [{ ask: 'swap' }, { of: 'speed', who: { picture: 'wolf' } }]],
  ['add a dragon boss with 20 health', 'en', [{ ask: 'add' }, { of: 'health', amount: { how: 'exactly', value: 20 } }]],
  ['đổi chuột thành 10 con sói', 'vi', [{ ask: 'swap' }, { of: 'count', amount: { how: 'exactly', value: 10 } }]],
])('"%s" asks for all that it says', (typed, language, requests) => {
  expect(readTweak(typed, SCENES[language])).toMatchObject({ requests, notes: [] });
});

test.each([
  ['no bats in level 1', 'en', ['limited']],
  ['thêm sói vào màn 2', 'vi', ['limited']],
  ['add a dragon in the last level', 'en', []],
  ['level 2 is too hard', 'en', []],
  ['call the bats Bob and the slimes Tim', 'en', ['not-understood']],
])('"%s" is done as far as it can be, with a note only for what is left out', (typed, language, codes) => {
  const { requests, notes } = readTweak(typed, SCENES[language]);
  expect([requests.length, notes.map(({ code }) => code)]).toEqual([1, codes]);
});

test.each([
  ['a penguin collects fish and avoids seals', 'en', 'new'],
  ['a new game about a robot in space', 'en', 'new'],
  ['make a game where a dog rescues a princess', 'en', 'new'],
  ['một chú thỏ nhặt cà rốt và tránh sói', 'vi', 'new'],
  ['làm game mới về khủng long', 'vi', 'new'],
  ['a penguin instead of the knight', 'en', 'change'],
  ['add wolves and bears and snakes', 'en', 'change'],
  ['the bats are too fast', 'en', 'change'],
  ['a bit harder', 'en', 'change'],
  ['đổi mèo thành thỏ', 'vi', 'change'],
  ['con mèo chạy chậm quá', 'vi', 'change'],
])('"%s" in an open %s game asks for: %s', (typed, language, intent) => {
  expect(guessIntent(typed, SCENES[language])).toBe(intent);
});

test('hardly any labelled tweak is taken for a new game', () => {
  const rows = readTweakRows('more-tweaks');
  const mistaken = rows.filter((row) => guessIntent(row.text, sceneFor(row)) === 'new').map(({ text }) => text);
  expect(mistaken.length, mistaken.join('\n')).toBeLessThan(rows.length * 0.02);
});
