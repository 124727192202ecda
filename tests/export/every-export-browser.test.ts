import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { findChunk } from '../../core/cartridge/chunks.ts';
import { Library } from '../../core/library/library.ts';
import { EXPORT_FORMATS } from '../../core/schema/export.ts';
import { maker } from '../cli/playseed.ts';
import { EVERY_KIND } from '../runtime/samples.ts';
import { IS_SWEEP, swept, sweptPairs } from '../sweep.ts';
import { sharedChromium } from '../web/preview.ts';
import { GodotFolder } from './godot-folder.ts';
import { staticHost } from './static-host.ts';
import { openWatched } from './watched-page.ts';

const chromium = sharedChromium();
const HOLDERS = ['The Playseed authors', 'Juan Linietsky', 'Microsoft', 'Unifont'];
/** The hero of a bubble game only leans. */
const STEP = 4;
const MAKERS_PROGRESS = JSON.stringify({ format: 1, best: 98_765, level: 1 });

function expectLicences(bytes) {
  expect(HOLDERS.filter((holder) => !Buffer.from(bytes).includes(holder))).toEqual([]);
}

async function playsAndSaves(address, allowed, { title }) {
  await using opened = await openWatched(chromium.browser, { allowed });
  const { page } = opened;
  await page.goto(address);
  await opened.loaded();
  expect(await opened.state()).toMatchObject({ title, screen: 'title', best: 0 });
  const { from } = await opened.walk(page.keyboard, STEP);
  await opened.hearsSound(page.keyboard);
  await page.reload();
  await opened.loaded();
  await page.keyboard.press('Space');
  expect((await opened.until(({ screen }) => screen === 'play')).hero.x).toBeGreaterThan(from + STEP);
  expect(opened.faults).toEqual([]);
}

/** A format with no entry here fails. */
const OPENERS = {
  async html({ path, bytes, game }) {
    expect(bytes.length).toBeLessThanOrEqual(9e6);
    expectLicences(bytes);
    await playsAndSaves(pathToFileURL(path).href, /^file:.*\.html$/, game);
  },

  async zip({ bytes, game }) {
    const files = unzipSync(bytes);
    expect(Object.keys(files).filter((name) => files[name].length > 10e6 || !/^[\w./-]+$/.test(name))).toEqual([]);
    expect(decodePng(files['cover.png'])).toMatchObject({ width: 630, height: 500 });
    expectLicences(files['LICENSES.txt']);
    const address = await staticHost(files);
    await playsAndSaves(address, new RegExp(`^${address}`), game);
  },

  async godot({ bytes }) {
    const project = new GodotFolder().write(unzipSync(bytes));
    onTestFinished(() => project.remove());
    expectLicences(readFileSync(join(project.path, 'LICENSES.txt')));
    await project.run(['--import']);
    const found = await project.drive('win');
    expect(found).toMatchObject({ screen: 'title', fresh: true });
    expect(found.stars).toBeGreaterThan(0);
  },

  async gif({ bytes }) {
    expect(await sharp(bytes).metadata()).toMatchObject({ width: 480, height: 270, pages: 160, loop: 0 });
    const frames = await Promise.all([0, 40, 80, 120].map((page) => sharp(bytes, { page }).raw().toBuffer()));
    for (const [index, frame] of frames.entries()) {
      expect(new Set(frame).size).toBeGreaterThan(30);
      expect(frame.filter((value, at) => value !== frames.at(index - 1)[at]).length).toBeGreaterThan(2000);
    }
    // A comment is cut into blocks, each after its length.
    expectLicences(bytes.filter((byte) => byte !== 255));
  },

  async cartridge({ path, bytes, game }) {
    expectLicences(inflateSync(findChunk(bytes, 'iTXt').subarray('Copyright'.length + 5)));
    const friend = maker();
    const { id } = (await friend.json('import', path)).value;
    const library = new Library(join(friend.folder, 'home'));
    onTestFinished(() => library.close());
    expect([library.games.version(id).game, library.playSave(id)]).toEqual([game, null]);
    expect((await friend.json('playtest', id)).value.runs).toMatchObject([{ won: true, errors: [] }]);
  },
};

const ENDINGS = { godot: 'zip', cartridge: 'png' };

/** The others have tests of their own, which `npm test` runs. */
const FORMATS = IS_SWEEP ? EXPORT_FORMATS : ['zip'];
const CASES = sweptPairs(swept(EVERY_KIND, FORMATS.length), FORMATS).map(([sample, format]) => ({
  ...sample,
  format,
}));

describe('exported by the command line,', () => {
  test.each(CASES)('a $kind as $format opens fresh and with its licences', async ({ kind, game, format }) => {
    const { folder, json } = maker();
    const library = new Library(join(folder, 'home'));
    const made = { game, brief: { kind, language: 'en' }, readBy: 'phrasebook', words: kind };
    const { gameId } = library.games.create({ ...made, edits: [], notes: [], changes: [] });
    library.keepPlaySave(gameId, MAKERS_PROGRESS);
    library.close();

    const out = `Nguyễn Văn 張/game.${ENDINGS[format] ?? format}`;
    const { value, stderr } = await json('export', gameId, '--format', format, '--out', out);
    expect(value, stderr).toEqual({ path: join(folder, out), bytes: expect.any(Number) });
    await OPENERS[format]({ path: value.path, bytes: readFileSync(value.path), game });
  });
});
