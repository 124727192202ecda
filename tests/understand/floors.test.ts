import { expect, it } from 'vitest';
import { readSentence } from '../../core/understand/read.ts';
import { allowsPlatformer, missesOf, readRows, summarise } from '../../evals/understanding-grade.ts';

it.each([
  ['games', 43],
  ['family', 97],
])('is fully right on the platformers of %s, at least %i of them', { timeout: 120_000 }, (set, floor) => {
  const rows = readRows(set).filter(allowsPlatformer);
  expect(rows.filter((row) => missesOf(row.expect, summarise(row.text)).length === 0).length).toBeGreaterThanOrEqual(
    floor,
  );
});

it('tells most makers who ask for another kind of game that they did not get it', () => {
  const rows = readRows('games').filter((row) => !allowsPlatformer(row));
  expect(rows.filter((row) => readSentence(row.text).notes.length > 0).length).toBeGreaterThanOrEqual(148);
});

it('counts a wrong game as a miss', () => {
  const wrong = { place: ['cave'], cast: { hero: [['cat']] }, absent: { enemy: '*' }, note: true };
  expect(missesOf(wrong, summarise('a fox avoids bees on the beach'))).toHaveLength(4);
});
