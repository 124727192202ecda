import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { readProgress } from '../../core/library/progress.ts';
import { makeGame } from '../../core/make.ts';
import { KindName } from '../../core/schema/brief.ts';
import { EXAMPLE_SENTENCES } from '../../core/shelf/examples.ts';
import { sequelOf } from '../../core/shelf/titles.ts';
import { homeOfFormat } from '../studio/home.ts';
import { mount } from '../studio/mount.ts';
import { addGame, addVersion, saveOf } from './games.ts';
import { openStudio } from './open-studio.ts';

function shelf() {
  const mounted = mount();
  const page = (query = '') => mounted.json('GET', `/shelf?${query}`);
  const titles = async (query) => (await page(query)).cards.map(({ title }) => title);
  const mark = (id, marks) => mounted.call('PATCH', `/shelf/${id}`, marks);
  return { ...mounted, library: mounted.studio.library, page, titles, mark };
}

const codeOf = async (response) => [(await response).status, (await (await response).json()).error.code];

describe('listing', () => {
  test('pages cover every game once, and a search counts all that it finds', async () => {
    const { library, page, titles } = shelf();
    for (const title of ['Mèo 1', 'Dog 2', 'Mèo 3', 'Dog 4', 'Mèo 5']) addGame(library, title);
    expect(await titles('limit=2')).toEqual(['Mèo 5', 'Dog 4']);
    expect(await titles('limit=2&offset=2')).toEqual(['Mèo 3', 'Dog 2']);
    expect(await page('offset=9')).toMatchObject({ cards: [], total: 5 });
    // Every one of them stars a cat, so the two without the word follow.
    expect(await page('search=MEO&limit=2&offset=2')).toMatchObject({
      cards: [{ title: 'Mèo 1' }, { title: 'Dog 4' }],
      total: 5,
    });
    expect(await page('search=4+dog')).toMatchObject({ cards: [{ title: 'Dog 4' }], total: 1, counts: { all: 5 } });
  });

  test('a search looks only at the current version, however many words it has', async () => {
    const { library, titles } = shelf();
    const id = addGame(library, 'Before');
    addVersion(library, id, 'After');
    expect([await titles('search=before'), await titles('search=after')]).toEqual([[], ['After']]);
    library.games.undo(id);
    expect([await titles('search=before'), await titles('search=after')]).toEqual([['Before'], []]);
    expect(library.games.cards(Array.from({ length: 3000 }, (_, index) => index).join(' '))).toEqual([]);
  });

  test('a favourite keeps its place', async () => {
    const { library, mark, titles } = shelf();
    const [older] = [addGame(library, 'Older'), addGame(library, 'Newer')];
    await mark(older, { favourite: true });
    expect([await titles(), await titles('view=favourites')]).toEqual([['Newer', 'Older'], ['Older']]);
    await mark(older, { favourite: false });
    expect(await titles('view=favourites')).toEqual([]);
  });

  test.each([
    ['GET', '/shelf?view=attic', undefined, 400, 'bad-input'],
    ['GET', '/shelf?limit=201', undefined, 400, 'bad-input'],
    ['GET', '/shelf?offset=-1', undefined, 400, 'bad-input'],
    ['PATCH', '/shelf/nobody', { favourite: 'yes' }, 400, 'bad-input'],
    ['PATCH', '/shelf/nobody', { binned: true }, 404, 'not-found'],
    ['PUT', '/shelf/nobody/title', { title: ' \n ' }, 400, 'bad-input'],
    ['PUT', '/shelf/nobody/title', { title: 'x'.repeat(61) }, 400, 'bad-input'],
    ['POST', '/shelf/nobody/copies', undefined, 404, 'not-found'],
    ['DELETE', '/bin/nobody', undefined, 404, 'not-found'],
    ['POST', '/examples', { language: 'fr' }, 400, 'bad-input'],
    ['GET', '/games/nobody/versions/1/parade', undefined, 404, 'not-found'],
  ])('%s %s is refused', async (method, path, body, status, code) => {
    expect(await codeOf(shelf().call(method, path, body))).toEqual([status, code]);
  });
});

describe('progress', () => {
  test('the game played last comes first, and a finished one is not offered', async () => {
    const { library, page, titles } = shelf();
    const ids = ['One', 'Two', 'Won', 'Garbled'].map((title) => addGame(library, title));
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    library.keepPlaySave(ids[1], saveOf());
    vi.advanceTimersByTime(1000);
    library.keepPlaySave(ids[0], saveOf({ best: 70 }));
    library.keepPlaySave(ids[2], saveOf({ level: -1, stars: [3] }));
    library.keepPlaySave(ids[3], 'not a save');
    expect(await titles('view=playing')).toEqual(['One', 'Two']);
    expect((await page()).cards.map(({ progress }) => progress)).toEqual([
      null,
      { level: null, levels: 1, stars: [3], best: 10 },
      { level: 1, levels: 1, stars: [0], best: 10 },
      { level: 1, levels: 1, stars: [0], best: 70 },
    ]);
  });

  test('follows the levels that the game has now', async () => {
    const { studio, library, page } = shelf();
    const id = addGame(library, 'Short');
    await studio.edit(id, [{ op: 'set', field: 'levels', value: 2 }]);
    library.keepPlaySave(id, saveOf({ level: 1, stars: [2, 1] }));
    expect((await page()).cards[0].progress).toMatchObject({ level: 2, levels: 2, stars: [2, 1] });
    studio.undo(id);
    expect((await page()).cards[0].progress).toMatchObject({ level: 1, levels: 1, stars: [2] });
  });

  test('a save that is partly wrong shows what it can', () => {
    expect(readProgress(saveOf({ best: 'many', stars: [9, 2], snapshot: '%%' }))).toEqual({
      level: 1,
      stars: [0, 2],
      best: 0,
    });
    expect(readProgress(saveOf({ format: 2 }))).toBeNull();
  });
});

describe('rename and duplicate', () => {
  test('a new title is a version that keeps the thumbnail, and can be undone', async () => {
    const { studio, library, json, page } = shelf();
    const id = addGame(library, 'Old');
    library.keepThumbnail(id, 1, Uint8Array.of(7));
    const title = ' Mèo Ú '.normalize('NFD');
    expect(await json('PUT', `/shelf/${id}/title`, { title })).toEqual({ title: 'Mèo Ú' });
    expect((await page('search=meo')).cards).toMatchObject([{ version: 2, title: 'Mèo Ú', captured: true }]);
    expect(studio.game(id).setBy.title).toBe('maker');
    expect(studio.undo(id).title).toBe('Old');
  });

  test('a copy has the history, undone versions too, but no progress or star, and goes its own way', async () => {
    const { studio, library, json, mark, page } = shelf();
    const id = addGame(library, 'Fox');
    addVersion(library, id, 'Undone');
    library.games.undo(id);
    library.keepThumbnail(id, 1, Uint8Array.of(7));
    library.keepPlaySave(id, saveOf());
    await mark(id, { favourite: true });

    const copy = await json('POST', `/shelf/${id}/copies`);
    const lines = (game) => library.games.history(game).map(({ parent, game }) => [parent, game.title]);
    expect(lines(copy.id)).toEqual([...lines(id), [1, 'Fox 2']]);
    expect((await page()).cards).toMatchObject([
      { id: copy.id, title: 'Fox 2', progress: null, favourite: false, captured: true },
      { id, title: 'Fox', progress: { level: 1 }, favourite: true },
    ]);
    expect((await json('POST', `/shelf/${id}/copies`)).title).toBe('Fox 3');
    await mark(id, { binned: true });
    await json('DELETE', '/bin');
    expect(studio.undo(copy.id).title).toBe('Fox');
  });

  test.each([
    ['Fox 2', 'Fox 3'],
    ['Summer 2024', 'Summer 2024 2'],
    [`${'x'.repeat(57)}🦊`, `${'x'.repeat(57)} 2`],
  ])('%s is followed by %s', (title, sequel) => expect(sequelOf(title, new Set())).toBe(sequel));
});

describe('the bin', () => {
  test('hides a game from every list, and gives it back whole', async () => {
    const { studio, library, json, mark, page, titles } = shelf();
    const [id] = [addGame(library, 'Binned'), addGame(library, 'Kept')];
    library.keepPlaySave(id, saveOf());
    await mark(id, { favourite: true });
    const before = await page();

    await mark(id, { binned: true });
    expect((await page()).counts).toEqual({ all: 1, playing: 0, favourites: 0, bin: 1 });
    expect(await titles('view=bin')).toEqual(['Binned']);
    expect(studio.list()).toMatchObject([{ title: 'Kept' }]);
    expect((await json('GET', '/games?search=binned')).games).toEqual([]);

    await mark(id, { binned: false });
    expect(await page()).toEqual(before);
  });

  test('emptying deletes all of what is in it, and nothing else', async () => {
    const { library, call, json, mark, titles } = shelf();
    const [kept, changed, ...binned] = Array.from({ length: 25 }, (_, index) => addGame(library, `Game ${index}`));
    for (const id of [changed, ...binned]) {
      library.keepPlaySave(id, saveOf());
      library.keepThumbnail(id, 1, Uint8Array.of(7));
      await mark(id, { binned: true });
    }
    addVersion(library, changed, 'Worked on');
    expect(await codeOf(call('DELETE', `/bin/${kept}`))).toEqual([400, 'bad-input']);
    expect((await call('DELETE', `/bin/${binned[0]}`)).status).toBe(204);
    expect(await json('DELETE', '/bin')).toEqual({ deleted: 22 });
    expect(await titles()).toEqual(['Worked on', 'Game 0']);
    const rows = ['versions', 'thumbnails', 'play_saves'].map((table) => library.store.all(`SELECT 1 FROM ${table}`));
    expect(rows.map(({ length }) => length)).toEqual([3, 1, 1]);
  });
});

describe('pictures', () => {
  test('a poster is painted once for a version, until a frame is captured', async () => {
    const { studio, library } = shelf();
    const id = addGame(library, 'Fox');
    const run = vi.spyOn(studio.workshop, 'run');
    const poster = Buffer.from(await studio.thumbnail(id, 1));
    expect(poster.equals(await studio.thumbnail(id, 1))).toBe(true);
    expect(run).toHaveBeenCalledTimes(1);
    library.keepThumbnail(id, 1, Uint8Array.of(7));
    expect([...(await studio.thumbnail(id, 1))]).toEqual([7]);
    expect(library.store.all('SELECT 1 FROM posters')).toEqual([]);
  });

  test('every kind has a parade in which the hero moves', async () => {
    const studio = openStudio(homeOfFormat(9));
    expect(new Set(studio.list().map(({ kind }) => kind))).toEqual(new Set(KindName.options));
    for (const { id } of studio.list()) {
      const parade = await studio.workshop.run('parade', studio.game(id));
      const { strip, frames, width, height } = parade.find(({ role }) => role === 'hero');
      const { pixels, ...size } = decodePng(Buffer.from(strip, 'base64'));
      const frame = (index) => pixels.filter((_, at) => Math.floor((at % size.width) / width) === index).join();
      expect(size).toEqual({ width: width * frames, height });
      expect(new Set(Array.from({ length: frames }, (_, index) => frame(index))).size).toBeGreaterThan(1);
      expect(parade.length).toBeGreaterThan(1);
    }
  });
});

describe('examples', () => {
  test('each English one is of its kind, and wholly understood', () => {
    for (const [kind, { en }] of Object.entries(EXAMPLE_SENTENCES)) {
      expect(makeGame(en)).toMatchObject({ game: { kind, language: 'en' }, notes: [] });
    }
  });

  test('come once, after the maker’s games, and are hidden from programs until one is changed', async () => {
    const { studio, library, json, mark, page } = shelf();
    const mine = addGame(library, 'Mine');
    expect(await page()).toMatchObject({ total: 1, examplesDue: true });
    expect(await json('POST', '/examples', { language: 'vi' })).toEqual({
      added: Object.keys(EXAMPLE_SENTENCES).length,
    });
    const [first, ...examples] = (await page()).cards;
    expect(first).toMatchObject({ id: mine, example: false });
    expect(examples.map(({ id }) => studio.show(id))).toMatchObject(
      Object.keys(EXAMPLE_SENTENCES).map((kind) => ({ kind, language: 'vi', notes: [] })),
    );
    expect((await json('GET', '/games')).games).toMatchObject([{ id: mine }]);

    const [tuned, changed] = examples.map(({ id }) => id);
    const higher = { op: 'scale', cast: 'hero', component: 'jump', parameter: 'heightTiles', factor: 1.25 };
    expect((await studio.edit(tuned, [higher], { by: 'tuner' })).version).toBe(2);
    await studio.edit(changed, [{ op: 'set', field: 'palette', value: 'night' }]);
    expect(studio.list().map(({ id }) => id)).toEqual([changed, mine]);

    for (const { id } of examples) await mark(id, { binned: true });
    await json('DELETE', '/bin');
    expect(await json('POST', '/examples', { language: 'en' })).toEqual({ added: 0 });
    expect(await page()).toMatchObject({ total: 1, examplesDue: false });
  });
});
