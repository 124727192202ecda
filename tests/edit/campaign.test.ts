import { describe, expect, test } from 'vitest';
import { ActionGoal } from '../../core/kinds/action/brief.ts';
import { Ability } from '../../core/schema/vocabulary.ts';
import { describeGame } from '../../core/summary.ts';
import {
  ability,
  apartFrom,
  assign,
  count,
  counts,
  edited,
  made,
  partsOf,
  set,
  tasksOf,
  taught,
  tilesOf,
  total,
  wish,
} from './games.ts';

const game = made();
const rescue = made({ friend: wish('rabbit'), levels: 3, pickups: [wish('cookie', 12)] });
const idea = (name, has) => ({ op: 'idea', idea: name, has });
const members = ({ cast }) => cast.filter(({ role }) => role !== 'fixture');

describe('the hero', () => {
  test.each(Ability.options.filter((name) => !describeGame(game).abilities.includes(name)))(
    '%s comes with its hint in the old terrain, and goes without a trace',
    (name) => {
      const { game: after, changes } = edited(game, ability(name));
      expect(changes).toEqual([{ what: `abilities.${name}`, from: 'off', to: 'on' }]);
      expect(apartFrom(after, 'hero', 'hero-shot')).toEqual(apartFrom(game, 'hero'));
      expect(taught(after).toSorted()).toEqual([...taught(game), name].sort());
      expect(edited(after, ability(name, false)).game).toEqual({ ...game, setBy: after.setBy });
    },
  );

  test('one who must fight is never left without an attack', () => {
    const { changes, notes } = edited(game, ability('stomp', false));
    expect(changes.map(({ what, to }) => `${what} ${to}`)).toEqual(['abilities.stomp off', 'abilities.sword on']);
    expect(notes).toMatchObject([{ code: 'unsupported' }]);
  });

  test('crates go with the last weapon that could break them', () => {
    const armed = made({ abilities: { sword: true } });
    const { game: after } = edited(armed, ability('sword', false));
    expect(total(armed, 'crate')).toBeGreaterThan(0);
    expect(apartFrom(after, 'hero')).toEqual(apartFrom(armed, 'hero', 'crate'));
  });

  test('a feel is the one that a new game would have, but for what the maker set', () => {
    const { game: after, changes } = edited(game, set('feel', 'floaty'));
    expect(changes[0]).toEqual({ what: 'feel', from: 'usual', to: 'floaty' });
    expect(partsOf(after, 'hero')).toEqual(partsOf(made({ feel: 'floaty' }), 'hero'));
    expect(partsOf(edited(game, assign('hero.run.speed', 130), set('feel', 'heavy')).game, 'hero').run.speed).toBe(130);
  });

  test('assist is shown as on or off', () => {
    const changes = [{ what: 'assist', from: 'off', to: 'on' }];
    expect(edited(game, set('assist', true))).toMatchObject({ game: { assist: true }, changes });
  });
});

describe('difficulty', () => {
  test('gives the numbers of a game made at it, and more enemies, in the old terrain', () => {
    const { game: after } = edited(game, set('difficulty', 5));
    expect(members(after)).toEqual(members(made({ difficulty: 5 })));
    expect(total(after, 'enemy-1')).toBeGreaterThan(total(game, 'enemy-1'));
    expect(apartFrom(after, 'enemy-1').levels).toEqual(apartFrom(game, 'enemy-1').levels);
  });

  test('leaves what the maker set', () => {
    const chosen = edited(game, assign('hero.health.points', 9), count('enemy-1', 6)).game;
    const { game: after } = edited(chosen, set('difficulty', 5));
    expect([partsOf(after, 'hero').health.points, total(after, 'enemy-1')]).toEqual([9, 6]);
  });
});

describe('levels', () => {
  test('more go before the one with the boss and friend, and a count holds', () => {
    const { game: after, changes } = edited(rescue, set('levels', 5));
    expect(changes).toEqual([{ what: 'levels', from: 3, to: 5 }]);
    expect([0, 1, 4].map((index) => tilesOf(after)[index])).toEqual(tilesOf(rescue));
    expect([counts(after, 'boss'), counts(after, 'friend')]).toEqual(Array(2).fill([0, 0, 0, 0, 1]));
    expect(after.levels.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5].map((number) => `level-${number}`));
    expect(new Set(after.levels.map((level) => level.idea)).size).toBe(5);
    expect(total(after, 'pickup-1')).toBe(12);
    expect(Math.min(...counts(after, 'pickup-1'))).toBeGreaterThan(0);
  });

  test('with nobody at the end, more follow the old ones and have quotas', () => {
    const before = made({ boss: false, goal: 'collect' });
    const { game: after } = edited(before, set('levels', 3));
    expect(after.levels.slice(0, 2)).toEqual(before.levels);
    expect(tasksOf(after)[2].count / counts(after, 'pickup-1')[2]).toBeCloseTo(0.55, 1);
  });

  test('one alone is the last, and teaches how to play', () => {
    const { game: after } = edited(rescue, set('levels', 1));
    expect(tilesOf(after)).toEqual(tilesOf(rescue).slice(2));
    expect(taught(after)).toEqual(expect.arrayContaining(['move', 'jump', 'stomp', 'double-jump', 'boss']));
    expect(total(after, 'pickup-1')).toBe(12);
  });

  test('lay-out gives other terrain each time, with the same cast, ideas and counts', () => {
    const tuned = edited(rescue, assign('enemy-1.patrol.speed', 50), assign('hero.jump.heightTiles', 5)).game;
    const once = edited(tuned, { op: 'lay-out' }).game;
    const twice = edited(once, { op: 'lay-out' }).game;
    expect(new Set([tuned, once, twice].flatMap(tilesOf).map(String)).size).toBe(9);
    expect(members(twice)).toEqual(members(tuned));
    expect(twice.levels.map(({ name }) => name)).toEqual(tuned.levels.map(({ name }) => name));
    expect([total(twice, 'pickup-1'), tasksOf(twice)]).toEqual([12, tasksOf(tuned)]);
  });

  test('lay-out of one level leaves the others', () => {
    const { game: after, changes } = edited(game, { op: 'lay-out', level: 'level-2' });
    expect(changes).toEqual([{ what: 'levels.level-2.layout', from: 'old', to: 'new' }]);
    expect(apartFrom(after).levels[0]).toEqual(apartFrom(game).levels[0]);
    expect(tilesOf(after)[1]).not.toEqual(tilesOf(game)[1]);
  });

  test('an idea takes one level, and names it', () => {
    const { game: after, changes } = edited(game, idea('conveyors', true));
    expect(changes).toEqual([{ what: 'ideas.conveyors', from: 0, to: 1 }]);
    expect(tilesOf(after)[0].join('')).toMatch(/[<>]/);
    expect(after.levels[0].name).toBe('Clockwork Fields');
    expect(apartFrom(after).levels[1]).toEqual(apartFrom(game).levels[1]);
  });

  test('a refused idea stays out of later levels too', () => {
    const springy = made({ ideas: { springs: true } });
    const { game: after } = edited(edited(springy, idea('springs', false)).game, set('levels', 9));
    expect([total(springy, 'spring') > 0, total(after, 'spring')]).toEqual([true, 0]);
  });
});

describe('goal', () => {
  const bare = made({ enemies: [], pickups: [] });
  const NEEDS = {
    collect: ['collected', 'collected'],
    score: ['score', 'score'],
    defeat: ['enemy-defeated', 'enemy-defeated'],
    survive: ['survived', 'survived'],
    boss: [undefined, 'boss-defeated'],
    rescue: [undefined, undefined],
  };

  test.each(ActionGoal.options.filter((goal) => goal !== 'exit'))(
    '%s brings whom it needs, and can be taken back',
    (goal) => {
      const { game: after } = edited(bare, set('goal', goal));
      expect([after.goal, tasksOf(after).map((task) => task?.needs)]).toEqual([goal, NEEDS[goal]]);
      const back = edited(after, set('goal', 'exit')).game;
      expect(tasksOf(back).filter((task) => task && task.needs !== 'boss-defeated')).toEqual([]);
      expect(total(back, 'siege')).toBe(0);
    },
  );

  test('in a game of one level, it takes the place of a boss whom nobody asked for', () => {
    const { game: after } = edited(made({ levels: 1 }), set('goal', 'collect'));
    expect([total(after, 'boss'), tasksOf(after)[0].needs]).toEqual([0, 'collected']);
    expect(edited(made({ levels: 1, boss: wish('dragon') }), set('goal', 'collect')).notes).toHaveLength(1);
  });
});
