import { expect, it } from 'vitest';
import { makeGame } from '../../core/make.ts';
import { readSentence } from '../../core/understand/read.ts';
import { allowsOurKinds, missesOf, readRows, summarise } from '../../evals/understanding-grade.ts';
import { belowFloors, FLOORS, grade, measuresOf } from '../../evals/understanding-score.ts';
import { swept } from '../sweep.ts';
import { forecast } from './forecast.ts';

const SAMPLE_EVERY = 16;
/** Every row of this set is assembled in full, which is slow. */
const MOST_ROWS = { arcade: 50 };
const rowsOf = (set) => readRows(set).filter(allowsOurKinds);

it.each(Object.entries(FLOORS).filter(([, floors]) => Object.keys(floors).length > 0))(
  'holds the floors of %s',
  (set, floors) => {
    const rows = readRows(set);
    const graded = swept(rows, MOST_ROWS[set] ?? rows.length).map((row) => grade(row, summarise(forecast(row.text))));
    expect(belowFloors(floors, measuresOf(graded, true))).toEqual([]);
  },
);

it('lists a measure that is under its floor, or was not taken', () => {
  const measures = new Map([['fully right', { right: 9, of: 10 }]]);
  expect(belowFloors({ 'fully right': 90 }, measures)).toEqual([]);
  expect(belowFloors({ 'fully right': 92, 'tag typo': 50 }, measures)).toHaveLength(2);
});

it('forecasts what the assembled game is graded on, in a sample and wherever a count has to fit the levels', () => {
  const graded = (made) => {
    const { layout, seed, cast, ...rest } = summarise(made);
    return { ...rest, cast: cast.map(({ role, name, art }) => ({ role, name, art })) };
  };
  const hasCount = (text) => {
    const { enemies = [], pickups = [], hazards = [] } = readSentence(text).brief;
    return [...enemies, ...pickups, ...hazards].some(({ count }) => count !== undefined);
  };
  const texts = ['games', 'family', 'campaign'].flatMap((set) => rowsOf(set).map(({ text }) => text));
  for (const text of texts.filter((one, index) => index % SAMPLE_EVERY === 0 || hasCount(one))) {
    expect(graded(forecast(text)), text).toEqual(graded(makeGame(text)));
  }
});

it('counts a wrong game as a miss', () => {
  const wrong = {
    place: ['cave'],
    cast: { hero: [['cat']] },
    absent: { enemy: '*' },
    note: true,
    feel: ['floaty'],
    assist: [true],
    ideas: ['flood'],
    noIdeas: ['ladders'],
  };
  expect(missesOf(wrong, summarise(makeGame('a fox avoids bees on the beach, with ladders')))).toHaveLength(8);
});
