import { beforeEach, expect, test, vi } from 'vitest';
import { TILE } from '../../assets-gen/look.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { playtest } from '../../core/godot/playtest.ts';
import { KINDS } from '../../core/kinds/index.ts';
import { forDeath } from '../../core/tune/remedies.ts';
import { repair } from '../../core/tune/repair.ts';
import { validate } from '../../core/validate.ts';
import { IS_SWEEP } from '../sweep.ts';
import {
  adding,
  ambushed,
  changed,
  fill,
  flatGame,
  GROUND,
  memberOf,
  put,
  wish,
  withHazardField,
  withPit,
  withQuota,
} from './broken.ts';

vi.mock('../../core/godot/playtest.ts', { spy: true });
beforeEach(() => {
  vi.mocked(playtest).mockReset();
});

const game = flatGame();
const TILES = 'levels.level-1.tiles';

/** A bot takes long to give up. With this for a first verdict the validator finds the fault, and the real expert still has to win. */
const CUT_SHORT = {
  won: false,
  runs: [{ bot: 'expert', won: false, seconds: 0, deaths: 0, deathPlaces: [], ending: 'error', errors: ['deadline'] }],
};

const paintedColumns = ({ edits }) => edits.flatMap(({ cells = [] }) => cells.map(([column]) => column));
const hazardsIn = ({ levels }) => levels[0].actors.filter(({ cast }) => cast === 'hazard-1').length;

async function mended(broken, options) {
  const before = structuredClone(broken);
  const repaired = await repair(broken, options);
  expect(repaired).toMatchObject({ beaten: true, verdict: { won: true } });
  expect(applyEdits(broken, repaired.edits, 'tuner').game).toEqual(repaired.game);
  expect(broken).toEqual(before);
  return repaired;
}

test('a game that the expert wins is played once and left alone', async () => {
  expect(await mended(game)).toMatchObject({ game, edits: [], changes: [] });
  expect(playtest).toHaveBeenCalledOnce();
});

test.runIf(IS_SWEEP)('a pit that stops the expert is bridged', async () => {
  const repaired = await mended(withPit(game));
  expect(repaired.changes).toMatchObject([{ what: TILES }]);
  expect(paintedColumns(repaired).every((column) => column >= 20 && column < 45)).toBe(true);
});

test.each([
  ['too high gets steps', 8, '='],
  ['up to the sky gets a tunnel', 0, '.'],
])('a wall %s', async (_, top, tile) => {
  const repaired = await mended(fill(game, '#', [30, 34], top), { verdict: CUT_SHORT });
  expect(repaired.edits).toMatchObject([{ op: 'paint', tile }]);
  expect(paintedColumns(repaired).every((column) => column > 25 && column < 34)).toBe(true);
});

test('a field of hazards is cleared, and a lone hazard stays', async () => {
  const repaired = await mended(withHazardField(adding(game, [put('hazard-1', 62)])), { verdict: CUT_SHORT });
  expect(repaired.edits.every(({ op }) => op === 'take-out')).toBe(true);
  expect(repaired.game.levels[0].actors).toContainEqual(put('hazard-1', 62));
});

test('hazards that the maker counted are all kept, and bridged over', async () => {
  const repaired = await mended(withHazardField(flatGame({ hazards: [wish('cactus', 40)] })), { verdict: CUT_SHORT });
  expect([hazardsIn(repaired.game), repaired.changes]).toMatchObject([40, [{ what: TILES }]]);
});

test('an impossible quota is lowered, in the same round as a pit is bridged', async () => {
  const { changes } = await mended(withQuota(withPit(game), 50), { verdict: CUT_SHORT });
  expect(changes).toMatchObject([{ what: TILES }, { what: 'levels.level-1.quota', from: 50, to: 2 }]);
  expect(playtest).toHaveBeenCalledOnce();
});

test('an enemy that kills the expert is taken out, and its fellows stay', async () => {
  const repaired = await mended(ambushed());
  expect(repaired.edits).toEqual([{ op: 'take-out', level: 'level-1', actor: 'enemy-1-4' }]);
});

test('a game that cannot be mended within the budget comes back as it was', async () => {
  // The boss fills the start, and no easing changes its size.
  const doomed = changed(adding({ ...game, lives: 1 }, [put('boss', 4)]), (copy) => {
    memberOf(copy, 'boss').box = { width: 400, height: 400 };
    memberOf(copy, 'boss').components.harm.damage = 99;
  });
  const repaired = await repair(doomed);
  expect(repaired).toMatchObject({ beaten: false, edits: [], changes: [], verdict: { runs: [{ ending: 'lost' }] } });
  expect(repaired.game).toBe(doomed);
  const played = vi.mocked(playtest).mock.calls.map(([each]) => memberOf(each, 'boss').components);
  expect(played).toHaveLength(7);
  expect(played[6].boss.dizzyTicks).toBeGreaterThan(played[0].boss.dizzyTicks);
  expect(played[6].health.points).toBe(3);
});

test('a quota that the maker set is never lowered, even if the game cannot be won', async () => {
  const insisted = { ...withQuota(game, 50), setBy: { 'levels.level-1.quota': 'maker' } };
  expect(await repair(insisted, { verdict: CUT_SHORT })).toMatchObject({ game: insisted, beaten: false });
});

test('a fall into a gap that could be jumped bridges that gap alone', () => {
  const gaps = fill(fill(game, '.', [20, 23]), '.', [40, 43]);
  const [edits] = forDeath(gaps, gaps.levels[0], { cause: 'fall', level: 0, x: 42 * TILE, y: 28 * TILE });
  expect(edits).toMatchObject([{ tile: '=', cells: [40, 41, 42].map((column) => [column, GROUND]) }]);
});

test('a bot that stands still where nothing seems wrong gets one guess after another', async () => {
  const run = { ...CUT_SHORT.runs[0], ending: 'stuck', endPlace: { level: 0, x: 19 * TILE, y: GROUND * TILE } };
  const stuck = { won: false, runs: [run] };
  vi.mocked(playtest).mockResolvedValueOnce(stuck);
  const { changes } = await mended(withQuota(fill(game, '.', [20, 23]), 3), { verdict: stuck });
  expect(changes.map(({ what }) => what)).toEqual(['levels.level-1.quota', TILES]);
});

test('a key out of reach gets steps', () => {
  const high = adding(game, [{ ...put('pickup-1', 30), y: 6 * TILE, components: { opener: { sort: 'key' } } }]);
  const [edits] = KINDS.platformer.mend(high, high.levels[0], validate(high)[0].at);
  expect(validate(applyEdits(high, edits, 'tuner').game)).toEqual([]);
});

test('a repair can be cancelled', async () => {
  await expect(repair(withPit(game), { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: 'cancelled' });
});
