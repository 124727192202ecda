import { expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { castInPlay } from '../../core/assemble/cast.ts';
import { validate } from '../../core/validate.ts';
import { counts, edited, made } from './games.ts';
import { randomEdit } from './random-edit.ts';

test.each([1, 2, 3])('chain %i of random Edits stays a whole game, and every change is told', (seed) => {
  const random = createRandom(seed);
  let game = made({}, seed);
  for (let step = 0; step < 20; step++) {
    const edit = randomEdit(game, random);
    const { game: after, changes } = edited(game, edit);
    const about = `step ${step}: ${JSON.stringify(edit)}`;
    expect(validate(after), about).toEqual([]);
    expect(after.cast, about).toEqual(castInPlay(after.cast, after.levels));
    expect(changes.length > 0, about).toBe(JSON.stringify(after) !== JSON.stringify(game));
    for (const { id } of after.cast.filter(({ role }) => role === 'boss' || role === 'friend')) {
      expect(counts(after, id).indexOf(1), about).toBe(after.levels.length - 1);
    }
    game = after;
  }
});
