import { expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { playHash } from '../../core/hash.ts';
import { RUNNER_STYLE } from '../../core/kinds/runner/style.ts';
import { cuesOf } from '../../core/kinds/runner/track.ts';
import { countCast, describeGame } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { wish } from '../arcade/games.ts';
import { ability, assign, edited, set } from '../edit/games.ts';
import { randomEdit } from '../edit/random-edit.ts';
import { swept } from '../sweep.ts';
import { runner } from './course.ts';

const airOf = ({ levels }) => levels[0].tiles.join('').replaceAll(/[^.]/g, '').length;
const seeds = Array.from({ length: 60 }, (_, index) => index + 1);

test.each([
  ['horse', 'run', undefined],
  ['owl', 'flap', false],
])('a %s is given the form %s', (id, form, borrowedWings) => {
  const game = runner({ hero: wish(id), levels: 1 });
  expect([game.form, game.cast[0].components.flap?.borrowedWings]).toEqual([form, borrowedWings]);
  expect(describeGame(game).cast.map(({ role }) => role)).not.toContain('boss');
});

test('three stages have their own ideas, rising speeds and checkpoints, and two seeds differ', () => {
  const { levels } = runner();
  expect(new Set(levels.map(({ name }) => name)).size).toBe(3);
  const paces = levels.map(({ actors }) => actors.find(({ id }) => id === 'course').components.course);
  expect(paces.map(({ startPercent }) => startPercent)).toEqual([100, 110, 120]);
  for (const { actors } of levels) expect(actors.filter(({ cast }) => cast === 'checkpoint')).toHaveLength(3);
  const movesOf = (level) => cuesOf(level).map(({ move }) => move);
  expect(movesOf(runner({}, 8).levels[0])).not.toEqual(movesOf(levels[0]));
});

test.each(['run', 'flap'])('in a %s, the counts that were asked for are there', (form) => {
  const cast = { enemies: [wish('bee', 7)], pickups: [wish('honey', 200)], hazards: [wish('fence', 1)] };
  const counts = countCast(runner({ ...cast, form, levels: 2 }));
  expect(['enemy-1', 'pickup-1', 'hazard-1'].map((id) => counts.get(id))).toEqual([7, 200, 1]);
});

test.each(['run', 'flap'])('the gaps of a %s widen, and narrow again to what they were', (form) => {
  const game = runner({ form, levels: 1, difficulty: 2 });
  const { game: wider } = edited(game, assign('hero.sprint.gapPercent', 130));
  expect(airOf(wider)).toBeGreaterThan(airOf(game));
  expect(validate(wider)).toEqual([]);
  expect(edited(wider, assign('hero.sprint.gapPercent', 100)).game.levels[0].tiles).toEqual(game.levels[0].tiles);
});

test('the double jump comes and goes without the jump, and a run turns into a flight', () => {
  const game = runner({ levels: 1, hero: wish('pig') });
  const { game: single } = edited(game, assign('hero.jump.heightTiles', 4), ability('double-jump', false));
  expect(single.cast[0].components.jump).toMatchObject({ heightTiles: 4, airJumps: 0 });
  expect(describeGame(edited(single, ability('double-jump', true)).game).abilities).toEqual(['double-jump']);
  const { game: flown } = edited(game, set('form', 'flap'));
  expect([flown.cast[0].components.flap.borrowedWings, validate(flown)]).toEqual([true, []]);
});

test.each([
  ['run', 1],
  ['flap', 10],
])('a %s that a jump of %i tiles cannot get through is reported, and mended', (form, tiles) => {
  const game = runner({ form, levels: 1, difficulty: 4 });
  for (const near of [2.8, 5.2]) expect(validate(edited(game, assign('hero.jump.heightTiles', near)).game)).toEqual([]);
  game.cast[0].components.jump.heightTiles = tiles;
  expect(validate(game)).toMatchObject([{ code: 'unreachable' }]);
  expect(validate(edited(game, ...RUNNER_STYLE.mend()[0]).game)).toEqual([]);
});

test.each(swept(seeds, 6))('drawn brief %i makes a passable game, which finishing again leaves alone', (seed) => {
  const game = runner(drawBrief(seed, 'runner'), seed);
  expect(validate(game)).toEqual([]);
  const before = playHash(game);
  RUNNER_STYLE.finish(game);
  expect(playHash(game)).toBe(before);
});

test.each(swept(seeds.slice(0, 8), 1))('chain %i of random Edits stays passable', (seed) => {
  const random = createRandom(seed);
  let game = runner({ levels: 2 });
  for (let step = 0; step < 20; step++) {
    const edit = randomEdit(game, random);
    game = edited(game, edit).game;
    expect(validate(game), `step ${step}: ${JSON.stringify(edit)}`).toEqual([]);
  }
});
