import { beforeEach, expect, test, vi } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { balance } from '../../core/tune/balance.ts';
import { adding, flatGame, harsh, put } from './broken.ts';

vi.mock('../../core/godot/playtest.ts', { spy: true });
beforeEach(() => {
  vi.mocked(playtest).mockReset();
});

const game = flatGame();
const hard = harsh(game);
const [HEARTS, SPEED] = ['cast.hero.health.points', 'cast.enemy-1.patrol.speed'];

/** Results that a real game cannot be relied on to give: the novice's deaths in each measure, and the expert's luck. */
function botsDo(deaths, expertWins = true) {
  vi.mocked(playtest).mockImplementation(async (_, { bot }) =>
    bot === 'novice'
      ? { won: true, runs: [{ ending: 'won', deaths: deaths.shift(), endPlace: { level: 0 } }] }
      : { won: expertWins, runs: [] },
  );
}

test('a game that suits its difficulty is measured once and left alone', async () => {
  expect(await balance(game)).toMatchObject({ game, changes: [], novice: { before: 0, after: 0 } });
  expect(playtest).toHaveBeenCalledOnce();
});

test('a game that is too hard is eased, and the expert wins it', async () => {
  const { game: eased, edits, changes, novice, verdict } = await balance(hard);
  expect(novice.before).toBeGreaterThan(novice.band.most);
  expect(novice.after).toBeLessThan(novice.before);
  expect(changes.map(({ what, from, to }) => [what, to > from])).toEqual(
    expect.arrayContaining([
      [HEARTS, true],
      [SPEED, false],
    ]),
  );
  expect(verdict.won).toBe(true);
  expect(applyEdits(hard, edits, 'tuner').game).toEqual(eased);
});

test('a game that is too easy is made harder, for two rounds at most', async () => {
  botsDo([0, 0, 1]);
  const { changes } = await balance(adding({ ...game, difficulty: 5 }, [put('enemy-1', 30)]));
  expect(changes.find(({ what }) => what === HEARTS)).toMatchObject({ from: 4, to: 2 });
  expect(playtest).toHaveBeenCalledTimes(4);
});

test.each(['maker', 'tuner'])('what the %s set before is left alone', async (author) => {
  botsDo([3, 0]);
  const { changes } = await balance({ ...hard, setBy: { [SPEED]: author } });
  expect(changes.map(({ what }) => what)).toContain(HEARTS);
  expect(changes.map(({ what }) => what)).not.toContain(SPEED);
});

test.each([
  ['the expert then loses', [3, 0], false],
  ['the novice does no better', [3, 3, 3], true],
])('a change is dropped if %s', async (_, deaths, expertWins) => {
  botsDo(deaths, expertWins);
  expect(await balance(hard)).toMatchObject({ game: hard, changes: [], novice: { before: 3, after: 3 } });
});

test('a game that cannot be lost is not balanced', async () => {
  expect(await balance({ ...hard, assist: true })).toMatchObject({ changes: [], novice: null });
  expect(playtest).not.toHaveBeenCalled();
});
