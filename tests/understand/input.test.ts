import { describe, expect, it } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { readSentence } from '../../core/understand/read.ts';
import { read } from './reading.ts';

describe('refusals', () => {
  it.each(['', '  \n\t', '\u200b\ufeff\u0000', '\u3164\u2800'])('refuses the blank sentence %j', (text) => {
    expect(() => readSentence(text)).toThrow(expect.objectContaining({ code: 'empty-sentence' }));
  });

  it.each([2001, 5_000_000])('refuses %i characters', (length) => {
    expect(() => readSentence('x'.repeat(length))).toThrow(expect.objectContaining({ code: 'sentence-too-long' }));
  });

  it('counts characters, not code units', () => {
    expect(read('🐈'.repeat(2000)).hero).toBe('cat');
    expect(() => readSentence('ế'.normalize('NFD').repeat(2000))).not.toThrow();
  });
});

describe('text as people really type it', () => {
  const clean = "a fox collects 3 apples, don't touch the bees";
  it.each([
    'a fox collects 3 apples, don’t touch the bees',
    "  a fox\r\ncollects\t3\u00a0apples,\n\ndon't touch the bees ",
    "\ufeffa f\u200box col\u00adlects 3 ap\u200dples\u0007, don't touch the \u202ebees",
    "ａ ｆｏｘ\u3000collects ３ apples， don't touch the bees",
    "\u001b[1;32ma fox\u001b[0m collects 3 \u001b[38;5;196mapples\u001b[m, don't touch the bees",
    "a 𝐟𝐨𝐱 collects 3 𝓪𝓹𝓹𝓵𝓮𝓼, don't touch the ⓑⓔⓔⓢ",
  ])('reads %j as the clean sentence', (text) => {
    expect(readSentence(text)).toEqual(readSentence(clean));
  });

  it.each(['my cat miso collects fish in a snowy cave', 'chú mèo nhảy qua hang động, nhặt cá và tránh dơi'])(
    'reads %j the same in capitals and decomposed',
    (text) => {
      const titleCase = text.replace(/(?<=^| )./g, (letter) => letter.toUpperCase());
      for (const typed of [text.toUpperCase(), titleCase, text.normalize('NFD')]) {
        expect(readSentence(typed).brief).toEqual(readSentence(text).brief);
        expect(readSentence(typed).sentence.toLowerCase()).toBe(text);
      }
    },
  );

  it('reads a sentence that was pasted with its quotes', () => {
    expect(read('“a fox collects apples”')).toEqual(read('a fox collects apples'));
  });

  it('gives a valid brief for any jumble', () => {
    const random = createRandom(1);
    const words =
      `a the my cat dogs no not called named " “ ' : , . and with of collects avoids is giant hat pink 0 999 lives
      levels boss all win sword key king end blorp constructor __proto__ con mèo tên là không bị màn 🐍 👩‍🌾 猫 ß İ \ud800 ${'x'.repeat(70)}`.split(
        /\s+/,
      );
    for (let round = 0; round < 1500; round++) {
      const text = ['cat', ...Array.from({ length: random.int(1, 14) }, () => random.pick(words))];
      expect(read(random.shuffle(text).join(' ')).kind).toMatch(
        text.includes('👩‍🌾') ? /platformer|farm/ : 'platformer',
      );
    }
  });
});

describe('titles', () => {
  const titles = ['</script><b>"x"', 'Mèo “Ú” 猫 ❤️', 'Cave of the Spiders', "Nana's 👩‍🌾 Day"];
  const frames = [
    'a fox game called %',
    'a fox game called "%"',
    '“%”, a fox',
    'title: %. a fox',
    'con cáo, tên game là "%"',
  ];
  it.each(titles.flatMap((title) => frames.map((frame) => [frame.replace('%', title), title])))(
    'keeps the title of %j as typed, and out of the cast',
    (text, title) => {
      expect(read(text)).toMatchObject({ title, hero: 'fox', enemies: undefined, notes: [] });
      expect(read(text).place).toBeUndefined();
    },
  );

  it('tells a name from a title', () => {
    expect(read('a cat named "Mr. Fish" in a game called "Dog Days"')).toMatchObject({
      name: 'Mr. Fish',
      title: 'Dog Days',
      pickups: undefined,
    });
  });

  it('shortens an overlong title between characters, and says so', () => {
    const { title, notes } = read(`a fox game called "${'👩‍🌾'.repeat(13)}"`);
    expect(title).toBe('👩‍🌾'.repeat(12));
    expect(notes).toEqual([expect.stringMatching(/^limited/)]);
  });
});
