import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { tweakGame } from '../../core/tweak.ts';
import { ability, assign, edited, made, remove, set, swap } from '../edit/games.ts';
import { gameOf, KINDS, nameLevel, picture } from './games.ts';

const lost = ({ notes }) => notes.filter(({ message }) => /Undo|Hoàn tác/.test(message)).map(({ about }) => about);
const byHand = (game, ...edits) => applyEdits(game, edits, 'maker', { unfinished: true }).game;
const actorOf = (game, cast, level = 0) => game.levels[level].actors.find((actor) => actor.cast === cast);

/** A plank in the top row, where it is in nobody's way. */
const paint = (level) => ({ op: 'paint', level, tile: '=', cells: [[3, 0]] });

function nudge(game, cast) {
  const { id, x, y } = actorOf(game, cast);
  return { op: 'move', level: 'level-1', actor: id, x: x + 1, y };
}

describe.each(KINDS)('in a %s', (kind) => {
  const handMade = () => {
    const game = gameOf(kind);
    return byHand(game, nudge(game, 'hero'), picture('hero'), ...(kind === 'platformer' ? [paint('level-1')] : []));
  };

  test('a change that keeps the handiwork says nothing of it', () => {
    const before = handMade();
    const result = edited(before, set('difficulty', 3), set('season', 'winter'), set('levels', 3));
    expect(actorOf(result.game, 'hero')).toEqual(actorOf(before, 'hero'));
    expect(result.game.cast[0].art.own).toBeDefined();
    expect(lost(result)).toEqual([]);
  });

  test('another layout and another hero say what went, once', () => {
    const result = edited(handMade(), { op: 'lay-out', level: 'level-1' }, swap('hero', 'dog'));
    expect(lost(result)).toEqual([expect.stringMatching(/things you arranged by hand.* your picture for Cat/)]);
    expect(lost(edited(result.game, { op: 'lay-out', level: 'level-1' }))).toEqual([]);
  });
});

test('a level that is dropped takes its painting and its name, and the note says so', () => {
  const before = byHand(
    made({ levels: 3, boss: false }),
    paint('level-2'),
    paint('level-3'),
    nameLevel('level-3', 'Home'),
  );
  expect(edited(before, set('levels', 1)).notes.map(({ message }) => message)).toEqual([
    'This change could not keep the ground you painted in levels 2 and 3 and your words “Home”. Undo brings it back.',
  ]);
});

test('a last level that only moves up loses nothing', () => {
  const result = edited(byHand(gameOf('platformer'), paint('level-2')), set('levels', 3));
  expect(result.game.levels[2].tiles[0][3]).toBe('=');
  expect(lost(result)).toEqual([]);
});

test('mending that cuts into a painted level is told', () => {
  const before = byHand(made({ levels: 1, boss: false }), paint('level-1'));
  const result = edited(before, assign('hero.jump.heightTiles', 1.2), ability('double-jump', false));
  expect(result.game.levels[0].tiles).not.toEqual(before.levels[0].tiles);
  expect(lost(result)).toEqual(['part of the painted ground']);
});

test('what the change itself named is no loss', () => {
  const first = gameOf('platformer');
  const before = byHand(first, nudge(first, 'pickup-1'), picture('pickup-1'), paint('level-1'));
  expect(lost(edited(before, remove('pickup-1')))).toEqual([]);
  expect(lost(edited(before, nudge(before, 'pickup-1'), { ...paint('level-1'), tile: '.' }))).toEqual([]);
});

test('one actor’s number and a member’s are told of when a change of kind drops them', () => {
  const first = gameOf('platformer');
  const only = { level: 'level-1', actor: actorOf(first, 'enemy-1').id };
  const before = edited(
    first,
    { ...assign('enemy-1.health.points', 3), only },
    assign('hero.jump.heightTiles', 5),
  ).game;
  expect(lost(tweakGame(before, 'make it a shooter game'))).toEqual([
    'your changes to a single character in level 1 and settings you chose for Cat',
  ]);
});

test('all that a change of kind drops is in one note', () => {
  const first = gameOf('platformer');
  const [, { id }] = first.levels[0].actors.filter(({ cast }) => cast === 'enemy-1');
  const alone = { op: 'single-out', level: 'level-1', actor: id, as: 'enemy-9' };
  const before = byHand(first, paint('level-1'), nudge(first, 'enemy-1'), alone, { op: 'fires', cast: 'enemy-1' });
  expect(lost(tweakGame(before, 'make it a top-down game'))).toEqual([
    'the ground you painted, things you arranged by hand in level 1 and settings you chose for Crab and Special Crab',
  ]);
});

test('the note is in the game’s language', () => {
  const before = byHand(made({ language: 'vi', levels: 1 }), paint('level-1'));
  expect(edited(before, { op: 'lay-out' }).notes.map(({ message }) => message)).toEqual([
    'Thay đổi này không giữ được địa hình bạn đã vẽ. Bấm Hoàn tác để lấy lại.',
  ]);
});
