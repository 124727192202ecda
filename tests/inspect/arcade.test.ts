import { expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { inspect } from '../../core/inspect/inspect.ts';
import { sayOf } from '../../core/inspect/say.ts';
import { editsForTurn } from '../../core/inspect/turn.ts';
import { labelOf } from '../../core/schema/catalogue/labels/parameters.ts';
import { THINGS_TO_TRY, topicOf } from '../../renderer/text/things-to-try.ts';
import { ARCADE_KINDS, gameOf, LANGUAGES } from '../suggest/games.ts';
import { swept, sweptPairs } from '../sweep.ts';

const GROUND = { level: 0, all: true };
const targetsIn = (game) => [GROUND, ...inspect(game, GROUND, 'en').cast.map(({ id }) => ({ ...GROUND, cast: id }))];

test.each(ARCADE_KINDS)('in a new %s, all is as usual, nothing goes by an id, and no label comes twice', (kind) => {
  const game = gameOf(kind);
  for (const target of targetsIn(game)) {
    const { subject, controls } = inspect(game, target, 'vi');
    expect(subject?.name ?? '').not.toBe(target.cast);
    const dials = controls.filter(({ sort }) => sort === 'slider');
    expect(dials.filter(({ value, usual }) => value !== usual)).toEqual([]);
    const labels = dials.map(({ key }) => labelOf({ component: key.split('.')[0], parameter: key.split('.')[1] }).en);
    expect(labels).toEqual([...new Set(labels)]);
  }
});

test.each(ARCADE_KINDS)('every control in a %s comes to rest where it was put', (kind) => {
  const game = gameOf(kind);
  const controls = targetsIn(game).flatMap((target) =>
    inspect(game, target, 'en').controls.map((each) => [target, each]),
  );
  // A bubble shooter cannot be disarmed, and says so.
  const free = controls.filter(([, { key }]) => kind !== 'bubble' || key !== 'ability.shoot');
  for (const [target, { key, sort, value, stops, choices }] of swept(free, 5)) {
    const other = stops?.find((each) => each > value) ?? (stops ?? choices)?.findLast((each) => each !== value);
    const wanted = { switch: !value, picture: { art: { id: 'pizza' }, name: 'Pizza' } }[sort] ?? other;
    const turned = applyEdits(game, editsForTurn(game, target, { key, value: wanted }));
    const now = inspect(turned.game, target, 'en').controls.find((each) => each.key === key);
    expect([target.cast, key, now?.value, turned.notes]).toEqual([target.cast, key, wanted, []]);
  }
});

test.each(swept(sweptPairs(ARCADE_KINDS, LANGUAGES), 3))('each thing to try in a %s works in %s', (kind, language) => {
  const game = gameOf(kind);
  for (const target of targetsIn(game)) {
    for (const idea of THINGS_TO_TRY[language][topicOf(inspect(game, target, language), kind)]) {
      const { changes, notes } = sayOf(game, target, idea);
      expect([target.cast, idea, notes, changes.length > 0]).toEqual([target.cast, idea, [], true]);
    }
  }
});

test.each([
  ['breakout', 'hero-shot', 'faster', /^cast\.hero-shot\.ball\.speed$/],
  ['breakout', 'hero', 'wider', /^cast\.hero\.racket\.widthTiles$/],
  ['tower-defense', 'tower-2', 'cheaper', /^cast\.tower-2\.tower\.price$/],
  ['tower-defense', 'tower-2', 'bắn xa hơn', /^cast\.tower-2\.tower\.reachTiles$/],
  ['tower-defense', 'enemy-1', 'make it fly', /^cast\.enemy-1\.march\.strain$/],
  ['snake', 'pickup-1', 'run away', /^cast\.pickup-1\.morsel\.speed$/],
  ['maze', 'enemy-1', 'nhút nhát', /^cast\.enemy-1\.temper\.temperament$/],
  ['catch', 'pickup-1', 'fall slower', /^cast\.pickup-1\.faller\.speed$/],
])('in a %s, %s is told "%s"', (kind, cast, words, path) => {
  const { changes, notes } = sayOf(gameOf(kind), { ...GROUND, cast }, words);
  expect([changes.map(({ what }) => what), notes]).toEqual([[expect.stringMatching(path)], []]);
});
