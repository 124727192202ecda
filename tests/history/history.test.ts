import { describe, expect, test } from 'vitest';
import { verdictKey } from '../../core/godot/playtest.ts';
import { layRails } from '../../renderer/components/history/rails.ts';
import { assign, set } from '../edit/games.ts';
import { openStudio } from '../library/open-studio.ts';
import { temporaryHome } from '../studio/home.ts';
import { mount, SENTENCE } from '../studio/mount.ts';
import { word } from './games.ts';

/** Versions 1, 2 and 3 in a line, and 4 branching from 1. */
async function branched(studio) {
  const { id } = await studio.make(SENTENCE, 1);
  await studio.edit(id, [set('season', 'winter')]);
  await studio.edit(id, [word('author', 'Lan')]);
  studio.undo(id, 1);
  await studio.edit(id, [set('palette', 'night')]);
  return id;
}

describe('undo and redo', () => {
  test('redo follows the branch that was last visited, after a restart too', async () => {
    const home = temporaryHome();
    const first = openStudio(home);
    const id = await branched(first);
    expect(() => first.redo(id)).toThrow('nothing to redo');
    expect([first.undo(id), first.redo(id)].map(({ version }) => version)).toEqual([1, 4]);
    expect([first.goTo(id, 3), first.undo(id), first.undo(id)].map(({ version }) => version)).toEqual([3, 2, 1]);
    const second = openStudio(home);
    expect([second.redo(id), second.redo(id)].map(({ version }) => version)).toEqual([2, 3]);
  });

  test.each([
    ['a repair goes with the change before it', false, [1, 3]],
    ['balancing is a step of its own', true, [2, 3]],
  ])('%s', async (_, won, versions) => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE, 1);
    await studio.edit(id, [set('lives', 7)]);
    studio.library.keepVerdict(verdictKey(studio.game(id)), { won });
    await studio.edit(id, [assign('hero.health.points', 6)], { by: 'tuner' });
    expect(studio.steps.timeline.entries(id).map(({ by }) => by)).toEqual(['tuner', 'maker', 'maker']);
    // As the command line moves.
    const moves = [studio.undo(id), studio.undo(id), studio.redo(id), studio.redo(id)];
    expect(moves.map(({ version }) => version)).toEqual([2, 1, 2, 3]);
    const step = { withRepairs: true };
    expect([studio.undo(id, undefined, step), studio.redo(id, step)].map(({ version }) => version)).toEqual(versions);
    const { version, changes } = await studio.tweak(id, 'undo', step);
    expect(version).toBe(versions[0]);
    expect(changes.map(({ what }) => what)).toEqual([...(won ? [] : ['lives']), 'cast.hero.health.points']);
  });

  test('typed texts keep the bot’s verdict', async () => {
    const studio = openStudio();
    const { id } = await studio.make(SENTENCE, 1);
    studio.library.keepVerdict(verdictKey(studio.game(id)), { won: true });
    const edits = [word('ending', 'Bye'), { op: 'rename', cast: 'hero', name: 'Lan' }];
    expect(await studio.edit(id, edits)).toMatchObject({ version: 2, playtest: 'won' });
  });
});

describe('the routes', () => {
  test('a visit to another branch tells all that differs', async () => {
    const { studio, json } = mount();
    const id = await branched(studio);
    const { moved, texts, canUndo, canRedo } = await json('POST', `/games/${id}/versions/3/visit`);
    expect(moved.map(({ what, to }) => [what, to])).toEqual([
      ['palette', studio.show(id, 1).palette],
      ['season', 'winter'],
      ['author', 'Lan'],
    ]);
    expect([texts.author, canUndo, canRedo]).toEqual(['Lan', true, false]);
    expect(await json('POST', `/games/${id}/undo`, { to: 1 })).toMatchObject({ canUndo: false, canRedo: true });
    expect((await json('POST', `/games/${id}/redo`, {})).summary.version).toBe(2);
  });

  test('a new game starts from any version, and leaves the old one alone', async () => {
    const { studio, json } = mount();
    const id = await branched(studio);
    const copy = await json('POST', `/games/${id}/versions/3/branch`);
    expect(studio.game(copy.id)).toEqual(studio.game(id, 3));
    expect(studio.library.games.origin(copy.id, 1).sentence).toBe(SENTENCE);
    expect([copy.version, studio.show(id).version]).toEqual([1, 4]);
  });

  test('a game that became another kind still has its own sentence', async () => {
    const { studio, json } = mount();
    const { id } = await studio.make(SENTENCE, 1);
    expect((await studio.tweak(id, 'make it a shooter')).kind).toBe('shooter');
    const copy = await json('POST', `/games/${id}/versions/2/branch`);
    expect([studio.library.games.origin(id, 2).sentence, studio.library.games.sentence(copy.id)]).toEqual([
      SENTENCE,
      SENTENCE,
    ]);
  });

  test('the history comes in pages, the newest first', async () => {
    const { studio, json } = mount();
    const id = await branched(studio);
    const last = studio.library.games.version(id);
    for (let number = 5; number <= 60; number++) studio.library.games.append({ ...last, number: number - 1 }, last);
    const page = async (query) => (await json('GET', `/games/${id}/history${query}`)).entries;
    expect((await page('')).map(({ number }) => number)).toEqual(Array.from({ length: 50 }, (_, at) => 60 - at));
    expect(await page('?after=59')).toHaveLength(1);
    expect(await page('?before=5')).toMatchObject([
      { number: 4, parent: 1, changes: [{ what: 'palette', to: 'night' }] },
      { number: 3, parent: 2 },
      { number: 2, parent: 1, words: '' },
      { number: 1, parent: null, words: SENTENCE, kind: 'platformer', at: expect.any(Number) },
    ]);
  });

  test('bad requests are refused, and move nothing', async () => {
    const { studio, call } = mount();
    const { id } = await studio.make(SENTENCE);
    for (const [method, path, status] of [
      ['GET', '/games/nope/history', 404],
      ['GET', `/games/${id}/history?after=-1`, 400],
      ['POST', `/games/${id}/redo`, 400],
      ['POST', '/games/nope/redo', 404],
      ['POST', `/games/${id}/versions/2/visit`, 404],
      ['POST', `/games/${id}/versions/x/visit`, 400],
      ['POST', `/games/${id}/versions/2/branch`, 404],
    ]) {
      expect([path, (await call(method, path, method === 'POST' ? {} : undefined)).status]).toEqual([path, status]);
    }
    expect(studio.list()).toMatchObject([{ id, version: 1 }]);
  });
});

describe('the tree', () => {
  const nodes = (...parents) => parents.map((parent, at) => ({ number: at + 1, parent })).reverse();

  test('a branch takes its own lane, and only the line to the current version is live', () => {
    const rails = layRails(nodes(null, 1, 2, 1), 3);
    expect(rails.map(({ lane, isLive }) => [lane, isLive])).toEqual([
      [0, false],
      [1, true],
      [1, true],
      [0, true],
    ]);
    expect(rails[2]).toMatchObject({ below: { lane: 0, isLive: true }, passing: [{ lane: 0, isLive: false }] });
  });

  test('any number of tries from one version need two lanes', () => {
    expect(Math.max(...layRails(nodes(null, ...Array(500).fill(1)), 1).map(({ lane }) => lane))).toBe(1);
  });
});
