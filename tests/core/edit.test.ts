import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { Edit } from '../../core/schema/edit.ts';
import { validate } from '../../core/validate.ts';
import { set } from '../edit/games.ts';
import { adding, fill, flatGame, GROUND, memberOf, put, wish, withPit, withQuota } from '../tune/broken.ts';

const level = 'level-1';
const peopled = (asked) =>
  withQuota(adding(flatGame(asked), [put('enemy-1', 30), put('enemy-1', 40), put('hazard-1', 50), put('boss', 58)]), 3);
const game = peopled({ season: 'summer', lives: 4 });

const speed = (factor, more) => ({
  op: 'scale',
  cast: 'enemy-1',
  component: 'patrol',
  parameter: 'speed',
  factor,
  ...more,
});
const takeOut = (actor) => ({ op: 'take-out', level, actor });
const quota = (count) => ({ op: 'quota', level, count });
const paint = (tile, cells) => ({ op: 'paint', level, tile, cells });
const row = (from, to) => Array.from({ length: to - from }, (_, index) => [from + index, GROUND]);
const column = (x) => Array.from({ length: GROUND }, (_, y) => [x, y]);
const refusal = (words) => expect.objectContaining({ code: 'bad-input', message: expect.stringContaining(words) });

/** The paths at which two values differ. Lists of things with ids are compared by id. */
function differences(before, after, path = '') {
  if (!(before instanceof Object && after instanceof Object)) return before === after ? [] : [path.slice(1)];
  const [one, other] = [before, after].map((value) =>
    value[0]?.id ? Object.fromEntries(value.map((item) => [item.id, item])) : value,
  );
  return Object.keys({ ...one, ...other }).flatMap((key) => differences(one[key], other[key], `${path}.${key}`));
}

describe('each edit changes only what it names', () => {
  const usual = memberOf(game, 'enemy-1').components.patrol.speed;
  const actor = (id) => `levels.${level}.actors.${id}`;
  const only = { level, actor: 'enemy-1-30' };

  test.each([
    [set('season', 'winter'), { what: 'season', from: 'summer', to: 'winter' }, ['look.season']],
    [set('lives', null), { what: 'lives', from: 4, to: null }, ['lives']],
    [set('title', 'Mine'), { what: 'title', from: game.title, to: 'Mine' }, ['title']],
    [
      speed(2),
      { what: 'cast.enemy-1.patrol.speed', from: usual, to: usual * 2 },
      ['cast.enemy-1.components.patrol.speed'],
    ],
    [
      speed(2, { only }),
      { what: `${actor(only.actor)}.patrol.speed`, to: usual * 2 },
      [`${actor(only.actor)}.components`],
    ],
    [
      { op: 'remove', cast: 'hazard-1' },
      { what: 'cast.hazard-1', from: 'cactus', to: null },
      ['cast.hazard-1', actor('hazard-1-50')],
    ],
    [takeOut(only.actor), { what: actor(only.actor), from: 'crab', to: null }, [actor(only.actor)]],
    [quota(2), { what: `levels.${level}.quota`, from: 3, to: 2 }, [`${actor('exit-66')}.components.exit.count`]],
    [paint('*', row(20, 23)), { what: `levels.${level}.tiles` }, [`levels.${level}.tiles.${GROUND}`]],
  ])('%j', (edit, change, paths) => {
    const original = applyEdits(adding(game, [put('pickup-1', 14)]), [takeOut('pickup-1-14')], 'tuner').game;
    const before = structuredClone(original);
    const edited = applyEdits(original, [Edit.parse(edit)]);
    expect(edited).toMatchObject({ changes: [change], notes: [] });
    expect(differences({ ...before, setBy: 0 }, { ...edited.game, setBy: 0 })).toEqual(paths);
    expect(edited.game.setBy).toEqual({ ...before.setBy, [change.what]: 'maker' });
    expect(original).toEqual(before);
  });

  test('a swap for one who moves alike changes the picture, name and box, and the story that names it', () => {
    const before = applyEdits(game, [{ op: 'swap', cast: 'boss', to: wish('dragon') }]).game;
    const edited = applyEdits(before, [{ op: 'swap', cast: 'enemy-1', to: wish('giraffe') }]).game;
    const parts = differences(before, edited).map((path) => path.split('.').slice(0, 3).join('.'));
    expect(new Set(parts)).toEqual(new Set(['story', ...['name', 'art', 'box'].map((part) => `cast.enemy-1.${part}`)]));
  });

  test('a number stops at its limit, with a note', () => {
    expect(applyEdits(game, [speed(100)])).toMatchObject({ changes: [{ to: 400 }], notes: [{ code: 'limited' }] });
  });

  test('an edit that changes nothing leaves no trace', () => {
    expect(applyEdits(game, [speed(1, { only }), quota(3)])).toEqual({ game, changes: [], notes: [] });
  });
});

describe('refusals', () => {
  test.each([
    [speed(2, { cast: 'nobody' }), '"nobody"'],
    [speed(2, { parameter: 'constructor' }), 'no number called patrol.constructor'],
    [speed(2, { only: { level, actor: 'hero-3' } }), 'is not a "enemy-1"'],
    [{ op: 'swap', cast: 'hero', to: wish('zxqv') }, 'no picture "zxqv"'],
    [{ op: 'remove', cast: 'hero' }, 'without its hero'],
    [{ op: 'shoots', cast: 'hero', has: true }, 'not an enemy or a boss'],
    [{ op: 'add', role: 'enemy', wish: wish('zxqv') }, 'no picture "zxqv"'],
    [takeOut('nobody'), '"nobody"'],
    [takeOut('exit-66'), 'Place an exit'],
    [quota(4), 'offers 3'],
    [{ ...quota(1), level: 'level-9' }, '"level-9"'],
    [paint('#', [[70, 0]]), 'outside that level'],
    [paint('#', column(20)), 'cannot get to'],
  ])('edit %# is refused together with the rest', (edit, words) => {
    const before = structuredClone(game);
    expect(() => applyEdits(game, [set('season', 'winter'), edit])).toThrow(refusal(words));
    expect(game).toEqual(before);
  });

  test('a broken level may be made less broken, but not more', () => {
    const broken = withPit(flatGame());
    const nearer = applyEdits(broken, [paint('=', row(20, 25))]).game;
    expect(validate(nearer)).toMatchObject([{ code: 'exit-unreachable' }]);
    expect(validate(applyEdits(nearer, [paint('=', row(25, 45))]).game)).toEqual([]);
    expect(() => applyEdits(broken, [paint('#', column(15))])).toThrow(refusal('cannot get to'));
    expect(() => applyEdits(broken, [paint('#', [[8, GROUND - 1]])])).toThrow(refusal('out of the ground'));
  });

  test('mending one problem may bring the next to light', () => {
    const buried = fill(withPit(flatGame()), '#', [8, 9], GROUND - 1);
    const dug = applyEdits(buried, [paint('.', [[8, GROUND - 1]])]).game;
    expect(validate(dug)).toMatchObject([{ code: 'exit-unreachable' }]);
  });
});

describe('the tuner', () => {
  test.each([
    ['lives', game, set('lives', 9)],
    ['cast.hero', game, { op: 'swap', cast: 'hero', to: wish('dog') }],
    ['cast.enemy-1', game, { op: 'remove', cast: 'enemy-1' }],
    ['cast.hazard-1', game, takeOut('hazard-1-50')],
    ['cast.enemy-1.count', peopled({ enemies: [wish('crab', 2)] }), takeOut('enemy-1-30')],
  ])('leaves alone the %s of the brief', (path, made, edit) => {
    expect(() => applyEdits(made, [edit], 'tuner')).toThrow(refusal(`chose ${path},`));
    expect(applyEdits(made, [edit]).changes).not.toEqual([]);
  });

  test.each([
    [speed(2), speed(0.5)],
    [speed(2), speed(0.5, { only: { level, actor: 'enemy-1-30' } })],
    [quota(2), quota(1)],
    [paint('*', row(20, 21)), paint('#', row(20, 21))],
  ])("may follow its own edit %#, and not the maker's", (first, second) => {
    const tuned = applyEdits(applyEdits(game, [first], 'tuner').game, [second], 'tuner');
    expect(tuned.game.setBy[tuned.changes[0].what]).toBe('tuner');
    expect(() => applyEdits(applyEdits(game, [first]).game, [second], 'tuner')).toThrow(refusal('The maker chose'));
  });
});
