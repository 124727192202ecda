import { expect, it } from 'vitest';
import { makeGame } from '../../core/make.ts';
import { readSentence } from '../../core/understand/read.ts';
import { allowsPlatformer, missesOf, readRows, summarise } from '../../evals/understanding-grade.ts';
import { forecast } from './forecast.ts';

const FLOORS = { games: 48, family: 98, campaign: 40 };
const SAMPLE_EVERY = 16;
const rowsOf = (set) => readRows(set).filter(allowsPlatformer);

it.each(Object.entries(FLOORS))('is fully right on the platformers of %s, at least %i of them', (set, floor) => {
  const right = rowsOf(set).filter((row) => missesOf(row.expect, summarise(forecast(row.text))).length === 0);
  expect(right.length).toBeGreaterThanOrEqual(floor);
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
  const texts = Object.keys(FLOORS).flatMap((set) => rowsOf(set).map(({ text }) => text));
  for (const text of texts.filter((one, index) => index % SAMPLE_EVERY === 0 || hasCount(one))) {
    expect(graded(forecast(text)), text).toEqual(graded(makeGame(text)));
  }
});

it('tells most makers who ask for another kind of game that they did not get it', () => {
  const rows = readRows('games').filter((row) => !allowsPlatformer(row));
  expect(rows.filter((row) => readSentence(row.text).notes.length > 0).length).toBeGreaterThanOrEqual(148);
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
