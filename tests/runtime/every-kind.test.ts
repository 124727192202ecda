import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { playtest, verdictKey } from '../../core/godot/playtest.ts';
import { guidesFor } from '../../core/kinds/index.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { IS_SWEEP, swept } from '../sweep.ts';
import { drive } from './drive.ts';
import { EVERY_KIND } from './samples.ts';

describe.each(EVERY_KIND)('$kind', ({ kind, game, lasts }) => {
  const bundle = packBundle(game, 'test', { watched: true });
  // These try what the kinds share, so `npm test` takes the first kind.
  const deepTest = test.runIf(IS_SWEEP || kind === 'platformer');

  test('the expert wins, and standing still does not', async () => {
    expect((await playtest(game)).runs).toMatchObject([{ won: true, ending: 'won', errors: [] }]);
    expect((await playtest(game, { bot: 'idle' })).runs).toMatchObject([{ won: false, errors: [] }]);
  });

  test.each(swept([...new Set([game.levels.length - 1, 0])], 1))(
    'level %i goes the same way from recorded inputs alone, from a snapshot and from a saved scene',
    async (level) => {
      const found = await drive('replay', { game, guides: guidesFor(game), level, ticks: 1200 });
      const { live } = found;
      expect(found).toMatchObject({ replayed: live, restored: live, fromScene: live });
      expect(found.start).not.toBe(live);
      expect(found.movedInScene).not.toBe(live);
    },
  );

  deepTest('season and palette never change play', async () => {
    const { game: toggled } = applyEdits(game, [
      { op: 'set', field: 'season', value: 'winter' },
      { op: 'set', field: 'palette', value: 'neon' },
    ]);
    const [before, after] = await Promise.all(
      [game, toggled].map((each) => drive('replay', { game: each, guides: guidesFor(each), level: 0, ticks: 600 })),
    );
    expect(after.live).toBe(before.live);
    expect(verdictKey(toggled)).toBe(verdictKey(game));
  });

  deepTest('the shell goes from the title to the ending, and a save from the middle carries on there', async () => {
    const whole = await drive('whole_game', { player: 'expert' }, { bundle });
    expect([whole.screens[0], whole.screens.at(-1), whole.phase]).toEqual(['title', 'result', 'won']);
    expect(whole.screens.filter((screen) => screen === 'map')).toHaveLength(game.levels.length - 1);
    expect(whole.tracks.includes('boss')).toBe(game.cast.some(({ role }) => role === 'boss'));
    const last = JSON.parse(whole.saves.at(-1));
    expect(last.level).toBe(lasts ? 0 : -1);
    expect(last.best).toBeGreaterThan(0);
    expect(last.stars.map((stars) => stars >= 1)).toEqual(game.levels.map(() => true));

    const level = Math.min(1, game.levels.length - 1);
    const inLevel = whole.saves.filter((text) => JSON.parse(text).level === level);
    const [levelStart, save] = [inLevel[0], inLevel[inLevel.length >> 1]];
    const resume = async (text) => (await drive('whole_game', { player: 'none', save: text }, { bundle })).began;
    const [early, later] = [await resume(levelStart), await resume(save)];
    expect([early.level, later.level]).toEqual([level, level]);
    expect(later.x).not.toBe(early.x);
    expect(later.score).toBeGreaterThan(early.score);

    const start = { level, x: game.levels[level].actors.find(({ cast }) => cast === 'hero').x };
    const forAnotherVersion = JSON.stringify({ ...JSON.parse(save), playHash: 'other' });
    expect(await resume(forAnotherVersion)).toMatchObject(lasts ? later : start);
    expect(await resume(JSON.stringify({ ...JSON.parse(save), snapshot: 'AAAA' }))).toMatchObject(start);
  });

  deepTest.each(['{"format":1,"best', '[]', '{"format":99}'])(
    'the save %s is reported, and the game starts',
    async (save) => {
      const found = await drive('whole_game', { player: 'none', save }, { bundle });
      expect(found).toMatchObject({ damaged: true, began: { level: 0, score: 0 } });
    },
  );

  deepTest('random keys and clicks cause no error on any screen', async () => {
    const { screens } = await drive('whole_game', { player: 'masher' }, { bundle });
    expect(screens).toEqual(expect.arrayContaining(['title', 'play', 'pause']));
  });
});
