import { describe, expect, test } from 'vitest';
import { Survey } from '../../assets-gen/overhead/survey.ts';
import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { tacticOf } from '../../core/kinds/topdown/cast.ts';
import { mend } from '../../core/kinds/topdown/check.ts';
import { finish } from '../../core/kinds/topdown/finish.ts';
import { cellOf, distance, flood, isFloor, keyOf } from '../../core/kinds/topdown/grid.ts';
import { floorOf, roomsOf, tileAt, waysInto } from '../../core/kinds/topdown/rooms.ts';
import { makeGame } from '../../core/make.ts';
import { countCast, heroAbilities } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { wish } from '../runtime/wish.ts';
import { adventure, foe, rooms } from './room.ts';

const haunted = adventure({ place: 'forest', hero: wish('wizard'), enemies: [wish('ghost')] });
const codes = (game) => validate(game).map(({ code }) => code);
const castIn = (level) => level.actors.map(({ cast }) => cast);

test('drawn briefs can be finished, and no enemy starts near a way in', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const brief = drawBrief(seed, 'topdown');
    const { game } = assemble({ ...brief, levels: Math.min(brief.levels ?? 3, 3) }, seed);
    expect(validate(game), `seed ${seed}`).toEqual([]);
    const gaps = game.levels.flatMap((level) =>
      roomsOf(game.cast, level).flatMap((room) =>
        room.actors
          .filter(({ role }) => role === 'enemy')
          .flatMap((enemy) => waysInto(level, room).map((way) => distance(way, cellOf(enemy)))),
      ),
    );
    expect(Math.min(...gaps), `seed ${seed}`).toBeGreaterThanOrEqual(6);
  }
});

test('the usual game has three levels with an idea each, and a lock, a checkpoint and a medal in every one', () => {
  expect(new Set(haunted.levels.map(({ idea }) => idea)).size).toBe(3);
  for (const level of haunted.levels) {
    expect(roomsOf(haunted.cast, level).length).toBeGreaterThanOrEqual(7);
    expect(castIn(level)).toEqual(expect.arrayContaining(['checkpoint', 'medal', 'chest', 'pot', 'exit']));
    expect(castIn(level).some((cast) => cast === 'door' || cast === 'rune-gate')).toBe(true);
  }
  expect(haunted.levels.map((level) => castIn(level).includes('boss'))).toEqual([false, false, true]);
  expect(adventure({}, 2).levels[0].tiles).not.toEqual(adventure({}, 3).levels[0].tiles);
});

test.each(['castle', 'desert'])('the first room in a %s is furnished', (place) => {
  const { cast, levels } = adventure({ place });
  for (const level of levels) {
    const { corner, actors } = roomsOf(cast, level).find(({ sort }) => sort === 'start');
    const rows = level.tiles.slice(corner.y, corner.y + 17).map((row) => row.slice(corner.x, corner.x + 30));
    expect([...new Set(rows.join(''))]).toEqual(expect.arrayContaining(['~', '_', ':']));
    expect(new Survey(rows, false).lone.size).toBeGreaterThanOrEqual(14);
    expect(castIn({ actors })).toEqual(expect.arrayContaining(['lamp', 'chest', 'pickup-1']));
  }
});

test.each(['castle', 'desert'])('nothing in the first room of a %s has to be broken to get about it', (place) => {
  for (let seed = 1; seed <= 4; seed++) {
    const { cast, levels } = adventure({ place }, seed);
    for (const level of levels) {
      const room = roomsOf(cast, level).find(({ sort }) => sort === 'start');
      const blocked = room.actors.filter(({ components }) => components.barrier).map((actor) => keyOf(cellOf(actor)));
      const isOpen = (cell) => isFloor(tileAt(level, cell)) && !blocked.includes(keyOf(cell));
      const reached = flood(cellOf(room.actors.find(({ role }) => role === 'hero')), isOpen);
      const loose = room.actors.filter(({ components }) => !components.barrier).map(cellOf);
      const wanted = [...waysInto(level, room), ...loose, ...floorOf(level, room).filter(isOpen)];
      const cutOff = wanted.filter((cell) => !reached.has(keyOf(cell)));
      expect(cutOff, `seed ${seed}`).toEqual([]);
    }
  }
});

test('asking for dark levels, or to be rid of them, is answered with a note', () => {
  expect(makeGame('a top-down game with dark levels').notes).toMatchObject([{ code: 'unsupported' }]);
  for (const has of [true, false]) {
    const { changes, notes } = applyEdits(haunted, [{ op: 'idea', idea: 'darkness', has }]);
    expect([changes, notes]).toMatchObject([[], [{ message: expect.stringMatching(/chooses what each level/) }]]);
  }
});

test('what a thing is decides how it fights, and one named enemy fights in three ways', () => {
  const tactics = ['zombie', 'boar', 'frog', 'bat', 'ghost', 'mole', 'crab', 'archer', 'pufferfish']
    .map(wish)
    .map(tacticOf);
  expect(tactics).toEqual(['chase', 'charge', 'pounce', 'swoop', 'haunt', 'burrow', 'guard', 'snipe', 'burst']);
  const ghosts = haunted.levels[0].actors.filter(({ cast }) => cast === 'enemy-1');
  expect(new Set(ghosts.map(({ components }) => components?.entrance.twist ?? 0)).size).toBe(3);
});

test('a knight has a sword and a wizard shoots', () => {
  expect(heroAbilities(adventure({ hero: wish('knight'), levels: 1 }))).toEqual(['dash', 'sword']);
  expect(heroAbilities(haunted)).toEqual(['dash', 'shoot']);
});

test.each(['rooms', 'arena'])('%s hold as few as one and as many as 200', (form) => {
  for (const count of [1, 200]) {
    const game = adventure({
      form,
      levels: 1,
      enemies: [{ ...wish('bat'), count }],
      pickups: [{ ...wish('gem'), count }],
    });
    expect(['enemy-1', 'pickup-1'].map((id) => countCast(game).get(id))).toEqual([count, count]);
  }
});

test.each([
  ['exit', 'boss-defeated'],
  ['collect', 'collected'],
  ['defeat', 'enemy-defeated'],
  ['score', 'score'],
  ['survive', 'survived'],
  ['rescue', 'boss-defeated'],
])('the goal %s needs %s, and finishing again changes nothing', (goal, needs) => {
  const { game } = applyEdits(haunted, [{ op: 'set', field: 'goal', value: goal }]);
  const exit = game.levels[2].actors.find(({ id }) => id === 'exit');
  expect(exit).toMatchObject({ cast: goal === 'rescue' ? 'friend' : 'exit', components: { exit: { needs } } });
  expect(exit.components.exit.count).toBeGreaterThan(0);
  const again = structuredClone(game);
  finish(again);
  expect(again).toEqual(game);
  expect(validate(game)).toEqual([]);
});

test('a change of place keeps the tiles and renames the levels', () => {
  const { game } = applyEdits(haunted, [{ op: 'set', field: 'place', value: 'castle' }]);
  expect(game.levels.map(({ tiles }) => tiles)).toEqual(haunted.levels.map(({ tiles }) => tiles));
  expect(game.levels[0].name).not.toBe(haunted.levels[0].name);
});

describe('the check', () => {
  test.each([
    ['a key before its door', ['RHkD X'], []],
    ['a key behind its door', ['RH DkX'], ['locked-out']],
    ['a key that can be wasted on the wrong door', [' DRHkD X'], ['locked-out']],
    ['a switch behind its gate', ['RH GsX'], ['locked-out']],
    ['a pot in the way', ['RH p X'], []],
    ['a pool in the way', ['RH ~ X'], ['unreachable-exit']],
    ['an enemy walled in', ['RH X#e'], ['unreachable-enemy']],
  ])('judges %s', (_, rows, expected) => expect(codes(rooms(rows, { more: { e: foe('chase') } }))).toEqual(expected));

  test('finds a quota that is too high', () => {
    const own = { X: { exit: { needs: 'enemy-defeated', count: 2 } } };
    expect(codes(rooms(['RH X e'], { own, more: { e: foe('chase') } }))).toEqual(['task-impossible']);
  });

  test.each(['RH ## X', 'RH DkX'])('says how to mend %s', (row) => {
    const game = rooms([row]);
    const [edits] = mend(game, game.levels[0], validate(game)[0].at);
    expect(validate(applyEdits(game, edits).game)).toEqual([]);
  });
});

test.each([
  [
    'a walk with no weapon and no enemies',
    { enemies: [], abilities: { shoot: false, sword: false }, goal: 'collect', everyOne: true },
  ],
  ['an arena with nobody in it', { form: 'arena', enemies: [], pickups: [], hazards: [], goal: 'survive' }],
])('the expert wins %s, and standing still does not', async (_, brief) => {
  const game = adventure({ levels: 1, difficulty: 1, lives: null, ...brief });
  expect((await playtest(game)).runs).toMatchObject([{ won: true, errors: [] }]);
  expect((await playtest(game, { bot: 'idle' })).runs).toMatchObject([{ won: false, errors: [] }]);
});
