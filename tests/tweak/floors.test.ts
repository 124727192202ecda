import { expect, test } from 'vitest';
import { counts, readTweakRows } from '../../evals/tweaks-grade.ts';
import { gradeTweak, TWEAK_FLOORS } from '../../evals/tweaks-run.ts';
import { belowFloors, isRight, measuresOf } from '../../evals/understanding-score.ts';
import { swept } from '../sweep.ts';

/** Of each set. `npm run eval -- tweaks` grades them all. */
const MOST_ROWS = 110;

test.each(Object.entries(TWEAK_FLOORS))('the phrasebook holds its floors on %s', (set, floors) => {
  const graded = swept(readTweakRows(set), MOST_ROWS)
    .filter(counts)
    .map((row) => gradeTweak(row));
  const missed = graded.filter((one) => !isRight(one)).map(({ row }) => row.text);
  expect(belowFloors(floors, measuresOf(graded, true)), missed.join('\n')).toEqual([]);
});

test('a row misses if its change is not made, or if another is', () => {
  const [row] = readTweakRows('more-tweaks').filter(({ moves }) => moves?.['hero.speed'] === 'up');
  expect(gradeTweak({ ...row, text: 'make it night' }).misses).toEqual([
    expect.stringMatching(/^hero.speed up/),
    expect.stringMatching(/^palette unchanged/),
  ]);
});
