import { expect, test } from 'vitest';
import { assemble } from '../../core/assemble/assemble.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { cellOf, isWalkable, reachableFrom } from '../../core/kinds/survivor/ground.ts';
import { SURVIVOR_STYLE } from '../../core/kinds/survivor/style.ts';
import { countCast, describeGame } from '../../core/summary.ts';
import { validate } from '../../core/validate.ts';
import { drawBrief } from '../../evals/draw-brief.ts';
import { memberOf } from '../arcade/games.ts';
import { wish } from '../runtime/wish.ts';
import { assign, design, field, many } from './field.ts';

const actorOf = (level, wanted) => level.actors.find(({ id }) => id === wanted);

test('drawn briefs give valid games that hold all who were named, and that finishing again leaves alone', () => {
  for (let seed = 1; seed <= 25; seed++) {
    const brief = drawBrief(seed, 'survivor');
    const { game } = assemble(brief, seed);
    expect(validate(game), `seed ${seed}`).toEqual([]);
    const counts = countCast(game);
    for (const [role, wishes] of Object.entries({
      enemy: brief.enemies,
      pickup: brief.pickups,
      hazard: brief.hazards,
    })) {
      for (const [index, { count }] of (wishes ?? []).entries()) {
        expect(counts.get(`${role}-${index + 1}`), `seed ${seed}`).toEqual(count ?? expect.any(Number));
      }
    }
    const again = structuredClone(game);
    SURVIVOR_STYLE.finish(again);
    expect(again.levels).toEqual(game.levels);
  }
});

test('a field is open and all of it can be walked to, yet no view of it is bare', () => {
  const fields = [1, 2, 3].flatMap((seed) => field({ levels: 4 }, [], seed).levels);
  expect(new Set(fields.map(({ tiles }) => tiles.join())).size).toBe(fields.length);
  for (const level of fields) {
    const cells = [...level.tiles.join('')];
    const open = cells.filter(isWalkable).length;
    expect(open / cells.length).toBeGreaterThan(0.66);
    expect(reachableFrom(level.tiles, cellOf(actorOf(level, 'hero')))).toHaveLength(open);
    for (let top = 3; top + 17 < level.tiles.length - 3; top += 3) {
      for (let left = 3; left + 30 < level.tiles[0].length - 3; left += 3) {
        const view = level.tiles.slice(top, top + 17).flatMap((row) => [...row.slice(left, left + 30)]);
        expect(view.filter((tile) => tile !== '.').length).toBeGreaterThanOrEqual(12);
      }
    }
  }
});

test('the hero starts with the weapon that was asked for, or that they are known for', () => {
  const abilitiesOf = (brief) => describeGame(field(brief)).abilities;
  expect(abilitiesOf({ hero: wish('cat') })).toEqual(['shoot']);
  expect(abilitiesOf({ hero: wish('knight') })).toEqual(['sword']);
  expect(abilitiesOf({ abilities: { bomb: true, dash: true, shield: true } })).toEqual(['dash', 'shield', 'bomb']);
  const baker = field({ hero: wish('knight'), shot: wish('cupcake') });
  expect(memberOf(baker, memberOf(baker, 'hero').components.autoGun.shot).art.id).toBe('cupcake');
});

test('enemies drop gems unless another pickup is named or gems are refused', () => {
  const dropped = (brief) => memberOf(design(brief).game, 'pickup-1').art.id;
  expect([dropped({}), dropped({ pickups: [wish('pizza')] })]).toEqual(['gem', 'pizza']);
  expect(dropped({ without: ['gem'] })).not.toBe('gem');
});

test('a shorter run holds fewer enemies, unless the maker counted them', () => {
  const enemies = [wish('zombie'), many('bat', 50)];
  const counts = (game) => ['enemy-1', 'enemy-2'].map((id) => countCast(game).get(id));
  const [usual] = counts(field({ enemies }));
  const [asked] = counts(field({ enemies, seconds: 120 }));
  const [tweaked, bats] = counts(field({ enemies }, [assign('horde', 'onslaught', 'seconds', 120)]));
  expect(asked).toBeLessThan(usual / 3);
  expect([Math.abs(tweaked - asked) <= 1, bats]).toEqual([true, 50]);
});

test('only the last field is of full length, and has the boss and the friend', () => {
  const { levels } = field({ levels: 3, boss: wish('dragon'), friend: wish('princess') });
  const summary = (level) => [
    actorOf(level, 'horde').components.stint.lengthPercent,
    actorOf(level, 'portal').components.exit.needs,
    Boolean(actorOf(level, 'boss') && actorOf(level, 'friend')),
  ];
  expect(levels.map(summary)).toEqual([
    [50, 'survived', false],
    [50, 'survived', false],
    [100, 'boss-defeated', true],
  ]);
});

test('an enemy’s other looks follow it through a swap, and leave with it', () => {
  const enemies = ['zombie', 'bat'].map(wish);
  const game = field({ enemies }, [
    { op: 'swap', cast: 'enemy-1', to: wish('crab') },
    { op: 'remove', cast: 'enemy-2' },
  ]);
  expect(game.cast.filter(({ id }) => id.includes('enemy-') && id !== 'enemy-shot')).toMatchObject([
    { id: 'enemy-1', art: { id: 'crab' } },
    { id: 'giants-enemy-1', art: { id: 'crab', build: 'giant' } },
    { id: 'veterans-enemy-1', art: { id: 'crab', hat: 'helmet' } },
    { id: 'runts-enemy-1', art: { id: 'crab', build: 'tiny' } },
  ]);
});

test('a walled-in friend is found, and mended', () => {
  const game = field({ friend: wish('princess') });
  const [level] = game.levels;
  const [column, row] = cellOf(actorOf(level, 'portal'));
  const ring = [-2, -1, 0, 1, 2].flatMap((step) =>
    [-2, 2].flatMap((side) => [
      [column + step, row + side],
      [column + side, row + step],
    ]),
  );
  const walled = structuredClone(game);
  const [{ tiles }] = walled.levels;
  for (const [x, y] of ring) tiles[y] = `${tiles[y].slice(0, x)}~${tiles[y].slice(x + 1)}`;
  const [problem] = validate(walled);
  expect(problem.code).toBe('exit-unreachable');
  const [remedy] = SURVIVOR_STYLE.mend(walled, walled.levels[0], problem.at);
  expect(validate(applyEdits(walled, remedy).game)).toEqual([]);
});
