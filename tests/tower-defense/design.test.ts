import { describe, expect, test } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { playHash } from '../../core/hash.ts';
import { inspect } from '../../core/inspect/inspect.ts';
import { buildingPlots, cellsOf, EVERY_PLOT, feetOn, roadPlots } from '../../core/kinds/tower-defense/plots.ts';
import { TOWER_DEFENSE_STYLE } from '../../core/kinds/tower-defense/style.ts';
import { mendLevel } from '../../core/paint/mend.ts';
import { countCast, describeGame } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { memberOf, wish } from '../arcade/games.ts';
import { defence } from './field.ts';

const CATS = { towers: [wish('cat')], friend: wish('tin-can'), enemies: [wish('cucumber')] };
const towersIn = ({ cast }) => cast.filter(({ role }) => role === 'tower');
const jobsIn = (game) => towersIn(game).map(({ art, components }) => `${art.id} ${components.tower.job}`);
const raidsIn = ({ actors }) =>
  actors.flatMap(({ components: { raid, release } = {} }) => (raid ? { ...raid, ...release } : []));
const edited = (game, ...edits) => applyEdits(game, edits).game;

test('cats defend a tuna can from cucumbers: four jobs, five strains and a boss, with nobody else', () => {
  const game = defence(CATS);
  expect(jobsIn(game)).toEqual(['cat rapid', 'cat long', 'cat splash', 'cat slow']);
  const { cast, goal } = describeGame(game);
  expect([goal, ...new Set(cast.map(({ role, art }) => `${role} ${art}`))].sort()).toEqual(
    ['defend', 'hero cat', 'enemy cucumber', 'boss cucumber', 'pickup coin', 'friend tin-can', 'tower cat'].sort(),
  );
  expect(game.levels.map(({ idea }) => idea)).toEqual(['winding', 'fork', 'two-gates']);
  expect(new Set(game.levels.flatMap(raidsIn).map(({ strain }) => strain)).size).toBe(5);
  expect(raidsIn(game.levels[2]).at(-1)).toMatchObject({ member: 'boss', wave: 5 });
});

test('towers get the jobs and enemies the strains that they are known for', () => {
  const game = defence({
    place: 'meadow',
    towers: ['snowman', 'cannon'].map((id) => wish(id)),
    enemies: ['bat', 'turtle', 'zombie'].map((id) => wish(id)),
  });
  expect(jobsIn(game)).toEqual(['snowman slow', 'cannon splash', 'archer rapid', 'wizard long']);
  const sent = (strain) =>
    new Set(raidsIn(game.levels[1]).flatMap((raid) => (raid.strain === strain ? raid.member : [])));
  expect([sent('flying'), sent('armoured')]).toEqual([new Set(['enemy-1']), new Set(['enemy-2'])]);
});

test.each([1, 25, 200])('%i of each, as asked, are in the game, and every wave has someone in it', (count) => {
  for (const levels of [1, 12]) {
    const game = defence({ levels, waves: 8, enemies: [wish('ant', count)], pickups: [wish('gem', count)] });
    expect(['enemy-1', 'pickup-1'].map((id) => countCast(game).get(id))).toEqual([count, count]);
    for (const level of game.levels) expect(new Set(raidsIn(level).map(({ wave }) => wave)).size).toBe(8);
    expect(new Set(game.levels.map(({ name }) => name)).size).toBe(levels);
  }
});

test('what cannot be had is said: no enemies, no towers, a number of towers', () => {
  const notesOf = (brief) =>
    assemble({ kind: 'tower-defense', language: 'en', ...brief }, 1).notes.map(({ about }) => about);
  expect([{}, { enemies: [] }, { towers: [] }, { towers: [wish('cat', 3)] }].map(notesOf)).toEqual([
    [],
    ['enemies'],
    ['towers'],
    ['3 cat'],
  ]);
  expect(applyEdits(defence(CATS), [{ op: 'remove', cast: 'enemy-1' }]).notes).toMatchObject([{ about: 'enemies' }]);
});

test('drawn briefs make valid games of many layouts, which finishing again leaves alone', () => {
  const layouts = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    const game = defence(drawBrief(seed, 'tower-defense'), seed);
    expect(validate(game), `brief ${seed}`).toEqual([]);
    layouts.add(String(roadPlots(game.levels[0].tiles)));
    const before = playHash(game);
    TOWER_DEFENSE_STYLE.finish(game);
    expect(playHash(game), `brief ${seed}`).toBe(before);
  }
  expect(layouts.size).toBeGreaterThan(10);
});

describe('Edits', () => {
  const game = defence(CATS);

  test('a swapped tower keeps its job, and takes its kin along but not the hero', () => {
    const dogs = edited(game, { op: 'swap', cast: 'tower-1', to: wish('dog') });
    expect(jobsIn(dogs)).toEqual(['dog rapid', 'dog long', 'dog splash', 'dog slow']);
    expect(memberOf(dogs, 'hero').name).toBe('Chief cat');
  });

  test('towers are added up to six and removed down to one, and a newcomer takes the free job', () => {
    const add = (id) => ({ op: 'add', role: 'tower', wish: wish(id) });
    const remove = (serial) => ({ op: 'remove', cast: `tower-${serial}` });
    expect(jobsIn(edited(game, remove(3), add('frog'))).at(-1)).toBe('frog splash');
    const { game: full, notes } = applyEdits(game, ['frog', 'owl', 'pig'].map(add));
    expect([towersIn(full).length, notes]).toMatchObject([6, [{ code: 'limited', about: 'pig' }]]);
    expect(() => edited(game, ...[1, 2, 3, 4].map(remove))).toThrow(/without a tower/);
  });

  test('another job brings its numbers, and keeps what the maker changed in proportion', () => {
    const tower = { cast: 'tower-1', component: 'tower' };
    const stronger = edited(game, { op: 'scale', ...tower, parameter: 'damage', factor: 2 });
    const sniper = edited(stronger, { op: 'choose', ...tower, parameter: 'job', value: 'long' });
    expect(memberOf(sniper, 'tower-1').components.tower).toEqual({
      ...memberOf(game, 'tower-2').components.tower,
      damage: 20,
    });
    const keys = inspect(sniper, { level: 0, cast: 'tower-1', all: true }, 'en').controls.map(({ key }) => key);
    expect(keys.sort()).toEqual(['damage', 'everyTicks', 'job', 'price', 'reachTiles'].map((key) => `tower.${key}`));
  });

  test('a placed tower can be singled out, and is not offered for building', () => {
    const placed = edited(game, {
      op: 'place',
      level: 'level-1',
      cast: 'tower-1',
      ...feetOn(buildingPlots(game.levels[0].tiles)[0]),
    });
    const { id: actor } = placed.levels[0].actors.find(({ cast }) => cast === 'tower-1');
    const singled = edited(placed, { op: 'single-out', level: 'level-1', actor, as: 'tower-9' });
    expect([memberOf(singled, 'tower-9').name, countCast(singled).get('tower-9')]).toEqual(['Special cat', 1]);
  });

  test('more waves bring more enemies, and a strain can be chosen for all of a sort', () => {
    const longer = edited(
      game,
      { op: 'assign', cast: 'keep', component: 'defence', parameter: 'waves', value: 10 },
      { op: 'choose', cast: 'enemy-1', component: 'march', parameter: 'strain', value: 'flying' },
    );
    expect(countCast(longer).get('enemy-1')).toBeGreaterThan(countCast(game).get('enemy-1') * 2);
    expect(raidsIn(longer.levels[0]).at(-1).wave).toBe(10);
    expect(new Set(raidsIn(longer.levels[0]).map(({ strain }) => strain))).toEqual(new Set(['flying']));
  });

  test('chains of them leave a valid game', () => {
    for (let seed = 1; seed <= 4; seed++) {
      const random = createRandom(seed);
      let now = defence(drawBrief(seed, 'tower-defense'), seed);
      for (let step = 0; step < 10; step++) {
        const { id: cast } = random.pick(
          now.cast.filter(({ id, role }) => !['fixture', 'hero'].includes(role) && id !== 'tower-1'),
        );
        const edit = random.pick([
          { op: 'add', role: random.pick(['tower', 'enemy', 'boss', 'pickup', 'hazard', 'friend']) },
          { op: 'swap', cast, to: wish(random.pick(['bee', 'pizza', 'knight'])) },
          { op: 'remove', cast },
          { op: 'count', cast, count: random.int(1, 90) },
          { op: 'set', field: random.pick(['levels', 'difficulty']), value: random.int(1, 5) },
          { op: 'lay-out' },
        ]);
        now = edited(now, edit);
        expect(validate(now), `${seed}: ${JSON.stringify(edit)}`).toEqual([]);
      }
    }
  });

  test.each([
    ['road-broken', '~', EVERY_PLOT.filter(([column]) => column === 6)],
    ['no-plots', ':', EVERY_PLOT],
  ])('a map painted into %s is reported and mended', (code, tile, plots) => {
    const paint = { op: 'paint', level: 'level-1', tile, cells: plots.flatMap(cellsOf) };
    const { game: spoilt } = applyEdits(game, [paint], 'maker', { unfinished: true });
    expect(validate(spoilt)).toMatchObject([{ code }]);
    expect(validate(edited(spoilt, ...mendLevel(spoilt, 0)))).toEqual([]);
  });
});
