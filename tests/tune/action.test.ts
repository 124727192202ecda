import { expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { KINDS } from '../../core/kinds/index.ts';
import { repair } from '../../core/tune/repair.ts';
import { assign, edited, made, partsOf, wish } from '../edit/games.ts';

test.each(['shooter', 'topdown', 'survivor'])(
  'a death in a %s weakens its cause, but not what the maker set',
  (kind) => {
    const { game } = edited(made({ kind, levels: 1 }), assign('boss.health.points', 77));
    const [edits] = KINDS[kind].ease(game, game.levels[0], 'boss');
    const { game: eased } = applyEdits(game, edits, 'tuner');
    expect(partsOf(eased, 'boss').barrage.speed).toBeLessThan(partsOf(game, 'boss').barrage.speed);
    expect(partsOf(eased, 'boss').health.points).toBe(77);
    expect(partsOf(eased, 'enemy-1')).toEqual(partsOf(game, 'enemy-1'));
    expect(partsOf(eased, 'hero').health.points).toBe(partsOf(game, 'hero').health.points + 1);
  },
);

test('an arena in which the expert is overrun is eased until it wins', async () => {
  const asked = { kind: 'topdown', form: 'arena', levels: 1, lives: 1, difficulty: 5, boss: false };
  const usual = made({ ...asked, enemies: [wish('wolf', 30)], abilities: { dash: false } });
  const rigged = [
    assign('enemy-1.foe.speed', 260),
    assign('enemy-1.health.points', 14),
    assign('hero.health.points', 1),
  ];
  const { game } = applyEdits(usual, rigged, 'tuner');
  const verdict = await playtest(game);
  expect(verdict.runs[0].ending).toBe('lost');
  const repaired = await repair(game, { verdict });
  expect(repaired.beaten).toBe(true);
  expect(partsOf(repaired.game, 'enemy-1').foe.speed).toBeLessThan(260);
});
