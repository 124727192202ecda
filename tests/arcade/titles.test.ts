import { expect, test } from 'vitest';
import { BUBBLE_TELLER } from '../../core/kinds/bubble/tale.ts';
import { CATCH_TELLER } from '../../core/kinds/catch/tale.ts';
import { MAZE_TELLER } from '../../core/kinds/maze/tale.ts';
import { RUNNER_TELLER } from '../../core/kinds/runner/tale.ts';
import { SNAKE_TELLER } from '../../core/kinds/snake/tale.ts';
import { wishOf } from '../../core/theme/cast.ts';

const TELLERS = [BUBBLE_TELLER, CATCH_TELLER, MAZE_TELLER, RUNNER_TELLER, SNAKE_TELLER];
const EVERY_CHOICE = { pick: (titles) => titles };

test.each([
  ['en', /Meat/, /Meat (?!in )|Goes Pop/],
  ['vi', /thịt/, /(bong bóng|mê cung|săn) (thịt|ngôi nhà)/i],
])('in %s, a title may name the pickup, but nothing is made of it', (language, named, unfortunate) => {
  const cast = { hero: wishOf('dog', language), pickups: [wishOf('meat', language)], enemies: [], hazards: [] };
  const scene = { ...cast, language, place: 'house', goal: 'collect' };
  const titles = TELLERS.flatMap((teller) => teller.title(scene, EVERY_CHOICE));
  expect(titles.filter((title) => named.test(title)).length).toBeGreaterThan(2);
  expect(titles.filter((title) => unfortunate.test(title))).toEqual([]);
});
