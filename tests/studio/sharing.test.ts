import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeCartridge } from '../../core/cartridge/write.ts';
import { makeGame } from '../../core/make.ts';
import { scratchFolder } from '../build/scratch.ts';
import { IS_SWEEP } from '../sweep.ts';
import { studiosInChromium } from './browser.ts';

const launch = studiosInChromium();
const SENTENCE = 'a fox collects apples in a meadow, 1 level';
const { sentence, readBy, brief, game } = makeGame(SENTENCE);
const cartridge = (title) => writeCartridge({ sentence, readBy, brief, game: { ...game, title } });

async function share(page, way) {
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: way }).click();
}

async function downloaded(page, way) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 170_000 }), share(page, way)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** A real drag of real files, that enters over the game's own frame. */
async function drop(page, files) {
  const folder = scratchFolder();
  const paths = Object.entries(files).map(([name, bytes]) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  });
  const { x, y, width, height } = await page.locator('.screen').boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  const drag = (type) => devTools.send('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data });
  await drag('dragEnter');
  const isOverSheet = async () => {
    await drag('dragOver');
    return page.evaluate(() => document.querySelector('.drop-sheet') !== null);
  };
  await expect.poll(isOverSheet, { timeout: 60_000 }).toBe(true);
  await drag('dragOver');
  await drag('drop');
}

test('a cartridge from one studio, dropped on the game in another, plays at once', async () => {
  const mine = await launch();
  await mine.window.make(`${SENTENCE}, called "v1.0 Mr. Cat?"`);
  const { name, bytes } = await downloaded(mine.page, 'Cartridge');
  expect(name).toBe('v1.0 Mr. Cat.playseed.png');
  await mine.page.goto('about:blank');

  const { window, page, studio } = await launch();
  await window.make('a dog on a beach, 1 level');
  await drop(page, { [name]: bytes });
  await window.untilState(({ title, screen }) => title === 'v1.0 Mr. Cat?' && screen === 'title');
  expect(studio.list()).toHaveLength(2);
});

test.runIf(IS_SWEEP)(
  'of thirty cartridges and three bad files, the good are added and each bad one is explained',
  async () => {
    const { page, studio } = await launch({ threads: true, locale: 'vi-VN' });
    const good = await cartridge('Cáo');
    await drop(page, {
      'ảnh.jpg': await sharp(good).jpeg().toBuffer(),
      ...Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.png`, good])),
      'half.png': good.subarray(0, 9000),
      'film.png': Buffer.alloc(9e6),
    });
    await page.getByText('Đã thêm 30 trò chơi').waitFor({ timeout: 170_000 });
    expect(await page.locator('.arrivals p').allTextContents()).toEqual([
      expect.stringMatching(/^ảnh.jpg.*nén lại ảnh/),
      expect.stringMatching(/^half.png.*bị hỏng/),
      expect.stringMatching(/^film.png.*8 MB/),
    ]);
    await page.locator('[aria-setsize="30"] .cartridge').first().waitFor();
    expect(studio.list()).toHaveLength(30);
  },
);

test.runIf(IS_SWEEP)('a cartridge can be picked from the shelf, for those who do not drag', async () => {
  const { window, page } = await launch();
  await page.getByRole('button', { name: 'My games' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Add cartridges').click()]);
  await chooser.setFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from(await cartridge('Picked')) });
  await window.gameHasKeys();
  expect(await window.state()).toMatchObject({ title: 'Picked' });
});

test.runIf(IS_SWEEP)(
  "a clip is filmed beside the game, which keeps the maker's place",
  { timeout: 300_000 },
  async () => {
    const { window, page } = await launch();
    await window.make(SENTENCE);
    await page.keyboard.press('Space');
    await window.untilState(({ screen }) => screen === 'play');
    await page.keyboard.press('Escape');
    const before = await window.untilState(({ screen }) => screen === 'pause');
    const { name, bytes } = await downloaded(page, 'Moving picture');
    expect(name).toBe(`${game.title}.gif`);
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'gif', pages: 160 });
    expect(await window.state()).toEqual(before);
  },
);

test.runIf(IS_SWEEP)('the QR code leads to the game until its dialog is closed', async () => {
  vi.stubEnv('PLAYSEED_PHONE_HOST', '127.0.0.1');
  onTestFinished(() => vi.unstubAllEnvs());
  const { window, page } = await launch();
  await window.make(SENTENCE);
  await share(page, 'Play on my phone');
  const picture = sharp(await page.getByRole('img', { name: 'QR code' }).screenshot());
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const address = jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
  expect(await window.accessibilityFaults()).toEqual([]);
  expect(await page.evaluate(() => document.activeElement.matches('dialog button'))).toBe(true);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(address)).text()).toContain('<canvas');
  await page.keyboard.press('Escape');
  await expect
    .poll(
      () =>
        fetch(address).then(
          () => 'open',
          () => 'closed',
        ),
      { timeout: 30_000 },
    )
    .toBe('closed');
});
