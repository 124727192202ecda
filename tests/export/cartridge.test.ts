import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync, inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { decodePng, encodePng } from '../../assets-gen/png.ts';
import { findChunk, withChunks } from '../../core/cartridge/chunks.ts';
import { readCartridge } from '../../core/cartridge/read.ts';
import { writeCartridge } from '../../core/cartridge/write.ts';
import { makeGame } from '../../core/make.ts';
import { openStudio } from '../library/open-studio.ts';

const { sentence, readBy, brief, game } = makeGame('chú mèo nhặt cá trong hang động, 1 màn');
const CARTRIDGE = Buffer.from(await writeCartridge({ sentence, readBy, brief, game }));
const PICTURE = encodePng(decodePng(CARTRIDGE));
const GAME_AT = CARTRIDGE.indexOf('plAy');

const holding = (text) => withChunks(PICTURE, { plAy: gzipSync(text) });

function altered(change) {
  const stored = JSON.parse(gunzipSync(findChunk(CARTRIDGE, 'plAy')));
  change(stored);
  return holding(JSON.stringify(stored));
}

function overwritten(at, bytes) {
  const copy = Buffer.from(CARTRIDGE);
  copy.set(bytes, at);
  return copy;
}

test('carries the current version to another library, without its save, and can be remixed there', async () => {
  const [mine, yours] = [openStudio(), openStudio()];
  const { id } = await mine.make('a fox collects apples, 1 level');
  await mine.tweak(id, 'make it winter and add a dash');
  mine.library.keepPlaySave(id, 'halfway');
  const { bytes, fileName } = await mine.sharing.export(id, 'cartridge');
  expect(fileName).toBe(`${mine.show(id).title}.playseed.png`);

  const arrived = await yours.sharing.import(bytes);
  expect(yours.game(arrived.id)).toEqual(mine.game(id));
  expect(yours.library.games.cards()).toMatchObject([{ sentence: 'a fox collects apples, 1 level', played: false }]);
  expect(await yours.tweak(arrived.id, 'at night')).toMatchObject({ version: 2, palette: 'night', season: 'winter' });
});

test('overwrites nothing, even in the library that it came from', async () => {
  const studio = openStudio();
  const { id } = await studio.make('a fox collects apples, 1 level');
  const { bytes } = await studio.sharing.export(id, 'cartridge');
  const changed = await studio.tweak(id, 'at night');
  const copies = [await studio.sharing.import(bytes), await studio.sharing.import(bytes)];
  expect(new Set([id, ...copies.map((copy) => copy.id)]).size).toBe(3);
  expect(studio.show(id)).toEqual(changed);
});

test('is an ordinary picture, with the licences in its Copyright text', async () => {
  expect(await sharp(CARTRIDGE).stats()).toMatchObject({ isOpaque: false });
  const text = inflateSync(findChunk(CARTRIDGE, 'iTXt').subarray('Copyright'.length + 5)).toString();
  expect(text).toMatch(/Godot Engine[\s\S]*OPEN FONT LICENSE/i);
});

test.each([
  ['bytes after its end', Buffer.concat([CARTRIDGE, Buffer.from('\r\n')])],
  ['a scratch on the picture alone', overwritten(200, [1, 2, 3])],
])('still opens with %s', (_, file) => {
  expect(readCartridge(file).game).toEqual(game);
});

const level = (tiles) => ({ ...game.levels[0], tiles });

test.each([
  ['an empty file', () => Buffer.alloc(0), 'not-a-cartridge'],
  ['a web page', () => Buffer.from('<!doctype html>'), 'not-a-cartridge'],
  ['one made a JPEG', () => sharp(CARTRIDGE).jpeg().toBuffer(), 'cartridge-stripped'],
  ['one made a WebP', () => sharp(CARTRIDGE).webp().toBuffer(), 'cartridge-stripped'],
  ['one shrunk to another PNG', () => sharp(CARTRIDGE).resize(300).png().toBuffer(), 'cartridge-stripped'],
  ['one cut short in its picture', () => CARTRIDGE.subarray(0, 5000), 'cartridge-damaged'],
  ['one cut short in its game', () => CARTRIDGE.subarray(0, GAME_AT + 100), 'cartridge-damaged'],
  ['a changed byte in the game', () => overwritten(GAME_AT + 50, [~CARTRIDGE[GAME_AT + 50]]), 'cartridge-damaged'],
  ['a changed byte in its name', () => overwritten(GAME_AT, [0x71]), 'cartridge-damaged'],
  ['a length of 4 GB', () => overwritten(GAME_AT - 4, [255, 255, 255, 0]), 'cartridge-damaged'],
  ['text that is not JSON', () => holding('{'), 'cartridge-damaged'],
  ['JSON that is no object', () => holding('null'), 'cartridge-damaged'],
  ['a game with no kind', () => altered((stored) => delete stored.game.kind), 'cartridge-damaged'],
  ['a level with no hero', () => altered((stored) => stored.game.levels[0].actors.splice(0)), 'cartridge-damaged'],
  [
    "another kind's brief",
    () => altered((stored) => (stored.brief = { kind: 'farm', language: 'en' })),
    'cartridge-damaged',
  ],
  ['a file of 9 MB', () => Buffer.concat([CARTRIDGE, Buffer.alloc(9e6)]), 'cartridge-too-large'],
  ['one that unpacks to 50 MB', () => holding(' '.repeat(5e7)), 'cartridge-too-large'],
  [
    'a vast level',
    () => altered((stored) => (stored.game.levels = [level(Array(400).fill('.'.repeat(4000)))])),
    'cartridge-too-large',
  ],
  ['a newer cartridge', () => holding('{"format": 2}'), 'cartridge-newer'],
  ['a newer game', () => altered((stored) => stored.game.format++), 'cartridge-newer'],
  ['a kind unknown here', () => altered((stored) => (stored.game.kind = 'pinball')), 'cartridge-newer'],
  [
    'a component unknown here',
    () => altered((stored) => (stored.game.cast[0].components.yodel = {})),
    'cartridge-newer',
  ],
  ['a picture unknown here', () => altered((stored) => (stored.game.cast[0].art.id = 'zorblax')), 'cartridge-newer'],
])('refuses %s by its cause, and adds nothing', async (_, file, code) => {
  const studio = openStudio();
  await expect(studio.sharing.import(await file())).rejects.toMatchObject({ code, isRefusal: true });
  expect(studio.list()).toEqual([]);
});

test.each([
  ['platformer', 'Ninja and Mother'],
  ['farm', 'Vườn bắp cải'],
])('a %s cartridge of format 1 opens', async (kind, title) => {
  const file = readFileSync(new URL(`../fixtures/cartridge-format-1-${kind}.png`, import.meta.url));
  expect(await openStudio().sharing.import(file)).toMatchObject({ kind, title });
});
