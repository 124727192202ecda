import { expect, test } from 'vitest';
import { TILE } from '../../assets-gen/look.ts';
import { validate } from '../../core/validate.ts';
import { adding, changed, fill, flatGame, GROUND, memberOf, put, withPit, withQuota } from '../tune/broken.ts';

const game = flatGame();
const LEVEL = 'levels.level-1';
const without = (cast) =>
  changed(game, ({ levels: [level] }) => {
    level.actors = level.actors.filter((actor) => actor.cast !== cast);
  });
const farKey = { ...put('pickup-1', 30), y: 3 * TILE, components: { opener: { sort: 'key' } } };
const strayShot = { ...put('enemy-1', 30), components: { shoot: { shot: 'pea' } } };
/** A well in a plateau: it can be jumped over, and not out of. */
const withWell = changed(fill(fill(game, '#', [0, 30], 10), '#', [32, 50], 10), ({ levels: [level] }) => {
  for (const actor of level.actors) if (actor.cast !== 'exit') actor.y = 10 * TILE;
});

test('a sound game has no problems', () => {
  expect(validate(game)).toEqual([]);
});

test.each([
  ['repeated-id', 'cast.hero', /id of its own/, changed(game, ({ cast }) => cast.push(cast[0]))],
  ['repeated-id', LEVEL, /id of its own/, changed(game, ({ levels }) => levels.push(levels[0]))],
  ['repeated-id', `${LEVEL}.actors.pickup-1-30`, /its own/, adding(game, [put('pickup-1', 30), put('pickup-1', 30)])],
  [
    'unknown-picture',
    'cast.hero.art',
    /"zxqv"/,
    changed(game, (copy) => Object.assign(memberOf(copy, 'hero').art, { id: 'zxqv' })),
  ],
  ['no-way-to-win', 'rules', /wins the level/, { ...game, rules: [] }],
  ['ragged-tiles', `${LEVEL}.tiles`, /same length/, changed(game, ({ levels }) => levels[0].tiles.push('#'))],
  ['unknown-cast', `${LEVEL}.actors.nobody-30`, /"nobody"/, adding(game, [put('nobody', 30)])],
  ['unknown-cast', `${LEVEL}.actors.enemy-1-30`, /"pea"/, adding(game, [strayShot])],
  ['outside-level', `${LEVEL}.actors.enemy-1-99`, /inside the level/, adding(game, [put('enemy-1', 99)])],
  ['inside-wall', `${LEVEL}.actors.pickup-1-8`, /out of the ground/, fill(game, '#', [8, 9], GROUND - 1)],
  ['hero-count', `${LEVEL}.actors`, /exactly once/, without('hero')],
  ['hero-count', `${LEVEL}.actors`, /exactly once/, adding(game, [put('hero', 30)])],
  ['hero-cannot-move', LEVEL, /run and jump/, changed(game, (copy) => delete memberOf(copy, 'hero').components.jump)],
  ['no-exit', LEVEL, /Place an exit/, without('exit')],
  ['exit-unreachable', LEVEL, /"exit-66"/, withPit(game)],
  ['opener-unreachable', LEVEL, /"pickup-1-30"/, adding(game, [farKey])],
  ['dead-end', LEVEL, /way out/, withWell],
  ['task-impossible', LEVEL, /needs 50 .* offers 3/, withQuota(game, 50)],
])('%s is reported at %s', (code, path, hint, broken) => {
  expect(validate(broken)).toMatchObject([{ code, path, hint: expect.stringMatching(hint) }]);
});

test('a way that ends says where', () => {
  expect(validate(withPit(game))[0].at).toEqual({ x: 19.5 * TILE, y: GROUND * TILE });
});
