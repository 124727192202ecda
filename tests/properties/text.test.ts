import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeGame } from '../../core/make.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { KindName } from '../../core/schema/brief.ts';
import { readGame } from '../../core/schema/game.ts';
import { carryOut } from '../../core/tweak.ts';
import { readSentence } from '../../core/understand/read.ts';
import { readTweak } from '../../core/understand/tweak/read.ts';
import { sceneOf } from '../../core/understand/tweak/scene.ts';
import { validate } from '../../core/validate.ts';
import { runs, smallGameOf } from './arbitraries.ts';

const textsIn = (name) =>
  readFileSync(new URL(`../../evals/sentences/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).text);

/** Real words out of order, with noise between them: pure noise alone would reach little of the phrasebook. */
function jumblesOf(texts) {
  const words = fc.constantFrom(...texts.flatMap((text) => text.split(' ')));
  const noise = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.nat().map(String),
    fc.string({ maxLength: 3 }),
  );
  const part = fc.oneof({ arbitrary: words, weight: 12 }, fc.constantFrom(...texts), noise);
  return fc.array(part, { maxLength: 16, size: 'max' }).map((parts) => parts.join(' '));
}

const sentences = fc.oneof({ arbitrary: jumblesOf(textsIn('games')), weight: 6 }, fc.string({ unit: 'binary' }));

function unlessRefused(work) {
  try {
    work();
  } catch (error) {
    if (!error.isRefusal) throw error;
    expect(error.message).toMatch(/\w+ \w+/);
  }
}

test('any text is read, or refused in words', () => {
  return fc.assert(
    fc.property(sentences, (text) =>
      unlessRefused(() => expect(KindName.options).toContain(readSentence(text).brief.kind)),
    ),
    runs(600),
  );
});

test('any text gives a valid game that packs, or is refused in words', () => {
  const makes = (text) => {
    const { game } = makeGame(text);
    expect(validate(game)).toEqual([]);
    expect(packBundle(game, '').length).toBeGreaterThan(0);
  };
  return fc.assert(
    fc.property(sentences, (text) => unlessRefused(() => makes(text))),
    runs(15),
  );
});

test.each(KindName.options)('any words leave a %s valid', (kind) => {
  const { game } = smallGameOf(kind);
  const changes = (text) => expect(validate(readGame(carryOut(readTweak(text, sceneOf(game)), game).game))).toEqual([]);
  return fc.assert(
    fc.property(jumblesOf(textsIn('tweaks')), (text) => unlessRefused(() => changes(text))),
    runs(4),
  );
});

const wide = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const bold = (text) => text.replace(/[a-z]/g, (letter) => String.fromCodePoint(letter.charCodeAt(0) + 0x1d3b9));
const habits = fc.subarray([
  (text) => text.replaceAll("'", '’'),
  (text) => text.replaceAll(', ', ',\r\n'),
  (text) => `\ufeff  ${text.replaceAll(' ', ' \u00a0')}\n`,
  (text) => text.normalize('NFD'),
  wide,
  bold,
]);

test('a sentence reads the same however it was typed or pasted', () => {
  // A title is kept just as it was typed.
  const clean = fc.constantFrom(...textsIn('games').filter((text) => !readSentence(text).brief.title));
  const readsAlike = (text, chosen) =>
    expect(readSentence(chosen.reduce((typed, habit) => habit(typed), text)).brief).toEqual(readSentence(text).brief);
  return fc.assert(
    fc.property(clean, habits, (text, chosen) => void readsAlike(text, chosen)),
    runs(200),
  );
});
