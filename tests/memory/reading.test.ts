import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examplesFor } from '../../core/memory/examples.ts';
import { readRemembering } from '../../core/memory/read.ts';
import { isNearDuplicate } from '../../core/memory/slots.ts';
import { withoutTellings } from '../../core/memory/tellings.ts';
import { readTweakRemembering } from '../../core/memory/tweak.ts';
import { lineOf } from '../../core/memory/wording.ts';
import { countHigh, FIXED_TOKENS, TOKEN_BUDGET } from '../../core/reread/budget.ts';
import { questionFor } from '../../core/reread/prompt.ts';
import { Brief } from '../../core/schema/brief.ts';
import type { Belief, Fact } from '../../core/schema/memory.ts';
import { readSentence } from '../../core/understand/read.ts';
import { swept } from '../sweep.ts';

const factsOf = (...beliefs: Belief[]): Fact[] =>
  beliefs.map((belief, at) => ({
    id: at + 1,
    belief,
    words: '',
    gameId: null,
    since: '',
    until: null,
    shareable: false,
    standing: null,
  }));
const MISO = { name: 'Miso', art: { id: 'cat', tint: 'orange' } } as const;
const FACTS = factsOf(
  { type: 'character', ...MISO },
  { type: 'link', of: null, relation: 'cat', name: 'Miso' },
  { type: 'character', name: 'Tofu', art: { id: 'cat', tint: 'grey' } },
);

describe('what words teach', () => {
  test.each([
    ["My cat's name is Luna", 'Luna is a cat; Luna is your cat'],
    ['I have a dog named Rex. He is brown.', 'Rex is a brown dog; Rex is your dog'],
    ['my hamster nibbles is white', 'Nibbles is a white hamster; Nibbles is your hamster'],
    ['Miso has a sister called Mochi, a white cat', 'Mochi is a white cat; Mochi is Miso’s sister'],
    ['Mèo của tôi tên là Mun, màu đen', 'Mun is a black cat; Mun is your cat'],
    ['I always want short games', 'Games have 2 levels'],
    ['no spiders ever', 'Games have no spiders'],
    ['I never want winter', 'Games are never set in winter'],
    ['lúc nào tôi cũng muốn 5 mạng', 'Games give 5 lives'],
    ['Miso wears a crown', ''],
    ['Miso is a pirate', ''],
    ['a dog named Miso', ''],
    ['a frog hops. No lives, she just tries again', ''],
  ])('%s', (text, lines) => {
    const beliefs = readRemembering(text, FACTS).lessons.flatMap((lesson) => lesson.beliefs);
    expect(beliefs.map((belief) => lineOf(belief, 'en')).join('; ')).toBe(lines);
  });

  test('what is told can be taken out of a sentence', () => {
    expect(withoutTellings('My cat Miso is orange. A fox collects apples, and I always want easy games')).toBe(
      'A fox collects apples',
    );
  });
});

describe('reading with memory', () => {
  test('an empty memory leaves every sentence as the phrasebook reads it', () => {
    const rows = ['family', 'everyday', 'farms', 'arcade'].flatMap((set) =>
      readFileSync(`evals/sentences/${set}.jsonl`, 'utf8').trim().split('\n'),
    );
    for (const { text } of swept(rows, 100).map((row) => JSON.parse(row)))
      expect(readRemembering(text, []), text).toMatchObject(readSentence(text));
  });

  test('two of one species are both cast, and a costume is for one game', () => {
    expect(readRemembering('Miso and Tofu collect fish', FACTS).brief).toMatchObject({
      hero: MISO,
      friend: { name: 'Tofu' },
    });
    expect(readRemembering('giant Miso', FACTS)).toMatchObject({
      brief: { hero: { art: { ...MISO.art, build: 'giant' } } },
      lessons: [],
    });
    expect(readRemembering('a dog eats miso soup', FACTS).used).toEqual([]);
  });

  test("a model's reading is kept, but for whom memory cast", () => {
    const read = readSentence('Miso by the pyramids');
    const brief = { ...read.brief, place: 'desert', hero: { name: 'Miso', art: { id: 'boy' } } } as const;
    const merged = readRemembering({ ...read, brief, readBy: 'model' }, FACTS);
    expect(merged).toMatchObject({ brief: { place: 'desert', hero: MISO }, readBy: 'model', used: [1] });
  });

  test.each(['"', 'a(b', '$& x', '🐱', 'x'.repeat(40)])('a character called %s breaks no reading', (name) => {
    const facts = factsOf(
      { type: 'character', name, art: { id: 'pizza' } },
      { type: 'link', of: null, relation: 'cat', name },
    );
    for (const text of [`${name} in space`, "my cat's brother rescues my cat"])
      Brief.parse(readRemembering(text, facts).brief);
    expect(readRemembering('my cat in space', facts).brief.hero?.art.id).toBe('pizza');
  });
});

test.each([
  ['I meant a dragon, and make it night', [{ ask: 'swap' }, { ask: 'palette', value: 'night' }]],
  ['I meant a shooter with dragons', [{ ask: 'kind', value: 'shooter' }, { ask: 'add' }]],
  ['I meant a dragon, not a lizard', [{ ask: 'swap' }]],
  ['I meant a dragon, please', [{ ask: 'swap' }]],
  ['I meant a dragon with a crown', [{ who: { role: 'enemy' }, to: { art: { id: 'dragon', hat: 'crown' } } }]],
  ['never give me caves', [{ ask: 'place', value: 'cave', wanted: false }]],
])('in an open game, all of "%s" is done', (words, requests) => {
  const scene = {
    kind: 'platformer',
    language: 'en',
    abilities: [],
    cast: [
      { role: 'hero', name: 'Fox', art: { id: 'fox' } },
      { role: 'enemy', name: 'Blorp', art: { id: 'slime' } },
    ],
  };
  const heard = readTweakRemembering(words, scene, 'a fox avoids blorps in a cave', []);
  expect(heard?.read).toMatchObject({ requests, notes: [] });
});

describe('corrections', () => {
  const meaning = (word: string): Belief => ({ type: 'correction', field: 'picture', word, value: { id: 'dragon' } });

  test.each([
    ['blorp', 'Blorps', true],
    ['wuzzlefump', 'wuzlefump', true],
    ['tò he', 'to he', true],
    ['horse', 'house', false],
    ['bóng', 'bông', false],
  ])('%s and %s are one word: %s', (one, other, isOne) => expect(isNearDuplicate(one, other)).toBe(isOne));

  test('the likest are examples, after the fixed text and within the budget', () => {
    const examples = examplesFor('a snorfling avoids blorps', factsOf(...['snorf', 'zibble', 'blorp'].map(meaning)));
    expect(examples.map(({ word }) => word)).toEqual(['blorp', 'snorf']);
    const counts = [1, 24, 28, 200].map((times) => {
      const sentence = 'blorps fly '.repeat(times).trim();
      const [alone, { question, seen }] = [
        questionFor('platformer', sentence),
        questionFor('platformer', sentence, examples),
      ];
      expect([question.system, seen]).toEqual([alone.question.system, alone.seen]);
      const lines = question.prompt.slice(0, -alone.question.prompt.length);
      expect(
        FIXED_TOKENS + countHigh(lines) + countHigh(sentence.slice(0, seen)) + question.maxTokens,
      ).toBeLessThanOrEqual(TOKEN_BUDGET);
      return lines.split('\n').length - 1;
    });
    expect([counts[0], counts.at(-1)]).toEqual([2, 0]);
  });
});
