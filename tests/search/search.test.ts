import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findThing } from '../../assets-gen/sprites/catalogue.ts';
import { FAMILIES } from '../../core/search/families.ts';
import { backUp, restoreFile } from '../../core/shelf/backups.ts';
import { duplicate, rename } from '../../core/shelf/titles.ts';
import { addGame } from '../library/games.ts';
import { openStudio } from '../library/open-studio.ts';
import { homeOfFormat, temporaryHome } from '../studio/home.ts';
import { mount } from '../studio/mount.ts';

const titles = async (studio, text) => (await studio.finder.search(text)).games.map(({ title }) => title);
const listed = (studio, text) => studio.list(text).map(({ title }) => title);
const make = (studio, title, sentence) => studio.make(`${sentence}, 1 level, called "${title}"`);

test('games are found by any word and by meaning, in either language', async () => {
  const { studio, json } = mount();
  await make(studio, 'Waddle', 'a penguin collects fish in a winter forest');
  await make(studio, 'Drifts', 'a fox collects cookies in a snowy forest before bedtime, avoid owls');
  await make(studio, 'Tweet', 'a bird collects seeds in a summer meadow');
  await make(studio, 'Đi Chơi', 'chú mèo nhặt táo trong hang động mùa hè');
  for (const [text, first] of [
    ['that snowy one with the bird', 'Waddle'],
    ['trò có con chim và tuyết', 'Waddle'],
    ['con chim tuyet', 'Waddle'],
    ['bird', 'Tweet'],
    ['pengiun', 'Waddle'],
    ['wadd', 'Waddle'],
    ['the bedtime one with a zzqx', 'Drifts'],
    ['🦊', 'Drifts'],
    ['cookie zzqx', 'Drifts'],
    ['di choi', 'Đi Chơi'],
    ['ĐỘNG'.normalize('NFD'), 'Đi Chơi'],
    ['kitten with fruit underground', 'Đi Chơi'],
  ]) {
    expect([text, (await titles(studio, text))[0]]).toEqual([text, first]);
  }
  for (const text of ['', '  ', 'zzqx', 'that one with the zzqx', '"', '* NEAR( zz:', '\u0301', 'zq '.repeat(600)]) {
    expect([text, await titles(studio, text)]).toEqual([text, []]);
  }

  // A listing stays a filter: meaning counts only when no game has the words, and every word must be answered.
  expect(listed(studio, 'bird')).toEqual(['Tweet']);
  expect(listed(studio, 'that snowy one with the bird')).toEqual(['Waddle', 'Drifts']);
  for (const text of ['cookie zzqx', 'pengiun', 'fox%', `' OR 1=1 --`]) expect(listed(studio, text)).toEqual([]);
  expect((await json('GET', '/games?search=snowy+bird')).games).toEqual([]);

  const shelf = async (search) => (await json('GET', `/shelf?search=${search}`)).cards.map(({ title }) => title);
  expect((await shelf('bird')).slice(0, 3)).toEqual(['Tweet', 'Waddle', 'Drifts']);
  expect(await shelf('snowy+bird')).toEqual(['Waddle', 'Drifts']);
  expect(await shelf('cookie+zzqx')).toEqual(['Drifts']);
  expect(await shelf('zzqx')).toEqual([]);
  expect(await json('GET', '/search?text=bird&limit=1')).toMatchObject({
    games: [{ title: 'Tweet', by: ['words', 'meaning'] }],
    memories: [],
  });
  expect((await json('GET', '/search?text=bird&limit=0')).error.code).toBe('bad-input');
});

test('an exact title comes before its look-alikes everywhere', async () => {
  const studio = openStudio();
  for (const title of ['Level 48207', 'Level 482070', '48207 Level', 'Level 48207 2', 'Level 48270']) {
    addGame(studio.library, title);
  }
  expect((await titles(studio, 'level 48207'))[0]).toBe('Level 48207');
  const literal = ['Level 48207', 'Level 48207 2', '48207 Level', 'Level 482070'];
  expect(listed(studio, 'level 48207')).toEqual(literal);
  const { cards } = await studio.finder.page({ view: 'all', search: 'level 48207', offset: 0, limit: 9 });
  expect(cards.map(({ title }) => title)).toEqual(literal);
});

test('words are found among digits, and in a script without spaces', async () => {
  const studio = openStudio();
  for (const title of ['The R2D2 Show', '小猫大冒险', 'Other']) addGame(studio.library, title);
  expect([await titles(studio, 'r2d2'), await titles(studio, '冒险')]).toEqual([['The R2D2 Show'], ['小猫大冒险']]);
});

describe('the index', () => {
  test('follows renames, edits, undo, copies, the bin and another program', async () => {
    const home = temporaryHome();
    const [studio, other] = [openStudio(home), openStudio(home)];
    const id = addGame(studio.library, 'Quokkaville');
    expect(await titles(studio, 'quokkaville')).toEqual(['Quokkaville']);
    await rename(other, id, 'Zanzibar');
    await other.edit(id, [{ op: 'set', field: 'season', value: 'winter' }]);
    expect([await titles(studio, 'quokkaville'), await titles(studio, 'snowy')]).toEqual([[], ['Zanzibar']]);
    studio.undo(id, 1);
    expect([await titles(studio, 'quokkaville'), await titles(studio, 'snowy zanzibar')]).toEqual([
      ['Quokkaville'],
      [],
    ]);
    await duplicate(studio, id);
    const { shelf, store } = studio.library;
    shelf.setBinned(id, true);
    expect(await titles(studio, 'kitten')).toEqual(['Quokkaville 2']);
    const bin = await studio.finder.page({ view: 'bin', search: 'kitten', offset: 0, limit: 9 });
    expect(bin.cards).toMatchObject([{ id }]);
    shelf.delete(id);
    expect(store.column('SELECT title FROM search_words')).toEqual(['quokkaville 2']);
  });

  test('is left out of a backup, and takes in what is restored', async () => {
    const [from, to] = [openStudio(), openStudio()];
    const out = join(temporaryHome(), 'games.playseed');
    addGame(from.library, 'Quokkaville');
    expect([await titles(from, 'kitten'), await titles(to, 'kitten')]).toEqual([['Quokkaville'], []]);
    await backUp(from, out);
    expect(readFileSync(out, 'latin1')).not.toContain('hero_cat_');
    await restoreFile(to, out);
    expect(await titles(to, 'kitten')).toEqual(['Quokkaville']);
  });

  test('is made for an old library on first use, and takes in a damaged game', async () => {
    const studio = openStudio(homeOfFormat(2));
    const games = studio.list();
    studio.library.store.run(`UPDATE versions SET game = '{' WHERE game_id = ?`, games[0].id);
    for (const { id, title } of games) expect((await studio.finder.search(title)).games[0].id).toBe(id);
    const farm = games.slice(1).find(({ kind }) => kind === 'farm');
    expect((await studio.finder.search('trồng trọt')).games).toMatchObject([{ id: farm.id }]);
  });
});

test('memories are found by word and meaning, by whoever may see them, until they are forgotten', async () => {
  const home = temporaryHome();
  const [studio, outside] = [openStudio(home), openStudio(home, { audience: 'outside' })];
  const add = (belief) => studio.memory.facts.add(belief, { words: '', gameId: null }).id;
  const found = async (who, text) => (await who.finder.search(text)).memories.map(({ id }) => id);
  const parrot = add({ type: 'character', name: 'Đậuphộng', art: { id: 'parrot' } });
  const winter = add({ type: 'taste', field: 'season', value: 'winter' });
  expect([await found(studio, 'dauphong'), await found(studio, 'my bird')]).toEqual([[parrot], [parrot]]);
  expect(await found(studio, 'tuyết')).toEqual([winter]);
  expect(await found(outside, 'snowy bird')).toEqual([]);
  studio.memory.mark(winter, { shareable: true });
  expect(await found(outside, 'snowy bird')).toEqual([winter]);
  add({ type: 'taste', field: 'season', value: 'summer' });
  expect(await found(studio, 'snowy')).toEqual([]);
  studio.memory.forget(parrot);
  expect(await found(studio, 'dauphong bird')).toEqual([]);
  expect(readFileSync(join(home, 'library.sqlite'), 'utf8')).not.toMatch(/uph[oộ]ng/);
});

test('every member of a family is a picture', () => {
  expect(FAMILIES.flatMap(({ members }) => members).filter((id) => !findThing(id))).toEqual([]);
});

test('a sentence gives no memory away to a program outside, or after it is forgotten', async () => {
  const home = temporaryHome();
  const [studio, outside] = [openStudio(home), openStudio(home, { audience: 'outside' })];
  await studio.make('my hamster Quenby is pink. A fox collects apples in a cave for Wednesday, 1 level, called "Den"');
  expect(studio.memory.inUse()).not.toEqual([]);
  expect([await titles(studio, 'wednesday'), await titles(outside, 'wednesday')]).toEqual([['Den'], []]);
  expect([await titles(outside, 'fox'), await titles(outside, 'quenby')]).toEqual([['Den'], []]);
  studio.memory.forgetAll();
  const { store } = studio.library;
  expect(JSON.stringify(store.all('SELECT * FROM search_words, search_texts'))).not.toMatch(/quenby/i);
});
