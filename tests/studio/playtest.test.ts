import { expect, test, vi } from 'vitest';
import { verdictKey } from '../../core/godot/playtest.ts';
import { Studio } from '../../core/studio/studio.ts';
import { culpritOf } from '../../core/tune/culprits.ts';
import { tunedVersions } from '../../core/tune/record.ts';
import { spotsIn, troublesIn, worstSpot } from '../../renderer/components/bots/findings.ts';
import { EVERY_KIND } from '../runtime/samples.ts';
import { ambushed, changed, flatGame, memberOf } from '../tune/broken.ts';
import { temporaryHome } from './home.ts';
import { mount } from './mount.ts';
import { replaceGame } from './replace-game.ts';

async function mountWith(game) {
  const mounted = mount();
  const id = await mounted.make();
  replaceGame(mounted.studio, id, game);
  const report = (level = 0) => mounted.json('GET', `/games/${id}/playtest/${level}`);
  const finished = () =>
    vi.waitUntil(() => report().then((found) => !found.progress.running && found), { timeout: 120_000, interval: 200 });
  return { ...mounted, id, report, finished };
}

const scale = (cast, component, parameter, factor) => ({ op: 'scale', cast, component, parameter, factor });

test('each skill plays on request, and its results are kept until the play changes', async () => {
  const { studio, call, id, report, finished } = await mountWith(ambushed());
  expect(await report()).toMatchObject({ goes: [], stale: false, progress: { done: 0, total: 7, running: false } });
  expect((await call('POST', `/games/${id}/playtest/0`)).status).toBe(202);
  const { goes, culprits, ...rest } = await finished();
  expect(rest).toMatchObject({ failure: null, shape: 'field', canGoDown: true, progress: { done: 7 } });
  expect(new Set(goes.map(({ bot }) => bot))).toEqual(new Set(['novice', 'average', 'expert']));
  expect(goes[0]).toMatchObject({ ending: 'lost', deaths: [{ cause: 'enemy-1', x: expect.any(Number) }] });
  expect(culprits['enemy-1'].name).toBe('crab');
  expect(studio.library.verdict(verdictKey(studio.game(id)))).toBeUndefined();

  await studio.tweak(id, 'make it winter', { model: false });
  expect(await report()).toMatchObject({ stale: false, version: 3, goes });
  await studio.edit(id, [scale('hero', 'health', 'points', 2)]);
  expect(await report()).toMatchObject({ stale: true, version: 2, goes, progress: { done: 0 } });
  studio.undo(id);
  expect(await report()).toMatchObject({ stale: false, goes });
});

test('stopping keeps the goes that have ended, and the rest are played later', async () => {
  const { call, id, report, finished } = await mountWith(flatGame());
  await call('POST', `/games/${id}/playtest/0`);
  await vi.waitUntil(async () => (await report()).progress.done > 0, { timeout: 60_000, interval: 5 });
  await call('DELETE', `/games/${id}/playtest`);
  const stopped = await report();
  expect(stopped).toMatchObject({ failure: null, progress: { running: false } });
  expect(stopped.goes[0]).toMatchObject({ ending: 'won', deaths: [] });
  expect(stopped.goes[0].trail[0].at(-2)).toBeGreaterThan(1000);
  await call('POST', `/games/${id}/playtest/0`);
  const { goes } = await finished();
  expect(new Set(goes.map(({ bot, seed }) => bot + seed)).size).toBe(7);
  expect(goes).toHaveLength(7);
});

test('a failure is reported, and bad requests are refused', async () => {
  const { studio, call, id, report, finished } = await mountWith(flatGame());
  expect((await report(5)).level).toBe(0);
  for (const path of ['-1', '1.5', 'x', '999'])
    expect((await call('GET', `/games/${id}/playtest/${path}`)).status).toBe(400);
  expect((await call('GET', `/games/${id}/playtest/1/guide`)).status).toBe(404);
  expect((await call('POST', '/games/nobody/playtest/0')).status).toBe(404);
  expect((await call('GET', '/games/nobody/tunings')).status).toBe(404);
  vi.spyOn(studio.workshop, 'run').mockRejectedValue(new Error('No thread'));
  await call('POST', `/games/${id}/playtest/0`);
  expect((await finished()).failure).toEqual({ code: 'internal', message: 'No thread' });
});

test('what the tuner changed, and why, outlasts a restart and goes with an undo', async () => {
  const home = temporaryHome();
  const first = new Studio({ home });
  const { id } = await first.make('a fox, 1 level');
  replaceGame(first, id, ambushed());
  const { verdict } = await first.playtest(id);
  await first.tuner.accept(await first.tuner.repair(id, verdict));
  await first.edit(id, [scale('hero', 'run', 'speed', 1.1)]);
  await first.edit(id, [scale('enemy-1', 'patrol', 'speed', 0.8)], { by: 'tuner' });
  await first.edit(id, [scale('hero', 'health', 'points', 0.5)], { by: 'tuner' });
  await first.close();

  const studio = new Studio({ home });
  expect(tunedVersions(studio.library, id)).toMatchObject([
    { version: 6, aim: 'harder', failure: null },
    { version: 5, aim: 'easier', failure: null },
    { version: 3, aim: 'repair', failure: { level: 0, culprit: { name: 'crab' } } },
  ]);
  studio.goTo(id, 2);
  expect(tunedVersions(studio.library, id)).toEqual([]);
  await studio.close();
});

test('a culprit is someone the maker knows', () => {
  const { game } = EVERY_KIND.find(({ kind }) => kind === 'survivor');
  expect(culpritOf(game, 'giants-enemy-1')).toMatchObject({ id: 'enemy-1', name: 'bat' });
  expect(culpritOf(game, 'enemy-shot')).toMatchObject({ id: 'shot', name: null });
  expect(culpritOf(game, 'fall')).toEqual({ id: 'fall', name: null, art: null });
  const twins = changed(game, (copy) => Object.assign(memberOf(copy, 'enemy-2'), { name: 'bat' }));
  expect(culpritOf(twins, 'enemy-2').id).toBe('enemy-2');
});

test('mishaps close together share a pin, and the deadliest cause comes first', () => {
  const at = (cause, x) => ({ cause, x, y: 0, seconds: x });
  const goes = [
    {
      bot: 'novice',
      ending: 'lost',
      deaths: [at('fall', 100), at('fall', 110)],
      hurts: [1, 2, 3].map((x) => at('bat', x)),
    },
    { bot: 'expert', ending: 'stuck', deaths: [at('fall', 100)], hurts: [], endPlace: { x: 500, y: 0 } },
  ];
  const culprits = { fall: { id: 'fall' }, bat: { id: 'bat' } };
  const spots = spotsIn({ goes, culprits });
  expect(spots.map(({ bot, harm, count }) => `${bot} ${harm} ${count}`)).toEqual([
    'novice hurt 3',
    'expert down 1',
    'expert stuck 1',
    'novice down 2',
  ]);
  expect([worstSpot(spots).x, worstSpot(spots, 'bat').x]).toEqual([100, 1]);
  expect(troublesIn(goes, culprits)).toMatchObject([
    { deaths: 3, hurts: 0 },
    { deaths: 0, hurts: 3 },
  ]);
});
