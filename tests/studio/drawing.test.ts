import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startMockService } from '../picture/mock-service.ts';
import { clipArt, photograph, ROBOT, spriteSheet } from '../picture/photos.ts';
import { IS_SWEEP } from '../sweep.ts';
import { studiosInChromium } from './browser.ts';

const launch = studiosInChromium();

test.runIf(IS_SWEEP)('a phone photo, a sheet, a painted picture and a few pixels each join the game', async () => {
  const { window, page, studio, home } = await launch({ checking: false });
  const mock = await startMockService(await clipArt(ROBOT, '#fff'));
  onTestFinished(mock.close);
  const sheet = page.locator('dialog.drawing');
  const press = (name) => sheet.getByRole('button', { name, exact: true }).click();
  const staged = () => sheet.locator('.drawing-stage[data-ready="true"]').waitFor();
  const isClean = async () => expect(await window.accessibilityFaults()).toEqual([]);
  const cast = (id) => studio.game(studio.list()[0].id).cast.find((member) => member.id === id);
  const pick = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose a picture')]);
    await chooser.setFiles({ name, mimeType: 'image/png', buffer });
  };
  await window.make('a cat platformer with slimes, 1 level');

  // As a phone saves it: on its side, with a note of which way is up.
  const path = join(home, 'ảnh của bé (1).JPG');
  const photo = sharp(await photograph(['monster']))
    .rotate(270)
    .withMetadata({ orientation: 6 });
  writeFileSync(path, await photo.toBuffer());
  const devTools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devTools.send('Input.dispatchDragEvent', {
      type,
      x: 500,
      y: 30,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
  await staged();
  expect(await sheet.getByRole('radio', { name: 'Walks' }).isChecked()).toBe(true);
  await page.keyboard.type('Mr Wobble');
  await sheet.getByRole('radio', { name: 'Hops' }).click();
  await isClean();
  await press('Put it in my game');
  await sheet.waitFor({ state: 'detached' });
  const { name, art } = cast('hero');
  expect([name, art.own.motion]).toEqual(['Mr Wobble', 'hop']);
  const [{ rows }] = art.own.frames;
  const isPurple = (mark) => {
    const [red, green, blue] = Buffer.from(art.own.colours[Number.parseInt(mark, 36)]?.slice(1) ?? '', 'hex');
    return blue > red && red > green + 20;
  };
  expect([rows.slice(0, 20), rows.slice(-5)].map((part) => [...part.join('')].some(isPurple))).toEqual([false, true]);
  await window.untilState(({ title }) => title.includes('Wobble'));

  await window.openTool('drawing');
  await sheet.getByRole('button', { name: 'Mr Wobble', exact: true }).waitFor();
  const huge = (await spriteSheet()).fill(0x30, 18, 19).fill(0x30, 22, 23);
  for (const [buffer, reason] of [
    [Buffer.from('Dear diary'), 'not a picture'],
    [Buffer.alloc(26 * 1024 * 1024), 'over 25 MB'],
    [huge, 'over 64 megapixels'],
    [(await spriteSheet()).subarray(0, 40), 'damaged'],
  ]) {
    await pick('a.png', buffer);
    await sheet.getByRole('alert').getByText(reason).waitFor();
  }
  await isClean();

  await pick(
    'knight.webp',
    await sharp(await spriteSheet({ zoom: 3 }))
      .webp({ lossless: true })
      .toBuffer(),
  );
  await staged();
  await press('Rows: fewer');
  await sheet.getByRole('combobox', { name: 'Row 2' }).waitFor({ state: 'detached' });
  await press('Rows: more');
  await sheet.getByRole('combobox', { name: 'Row 2' }).selectOption('Jump');
  await sheet.getByRole('radio', { name: /Slime$/ }).click();
  await isClean();
  await press('Put it in my game');
  await sheet.waitFor({ state: 'detached' });
  expect(
    cast('enemy-1')
      .art.own.frames.map(({ action }) => action)
      .join(),
  ).toBe('idle,idle,idle,idle,jump,jump,jump,jump');

  await window.openTool('drawing');
  await press('Ask an image service');
  await page.keyboard.type('a grey robot');
  await sheet.getByLabel('Address').fill(mock.address);
  await isClean();
  expect(mock.requests).toEqual([]);
  const { paint } = mock;
  mock.paint = () => {};
  await page.keyboard.press('Enter');
  await sheet.locator('progress[value="0.4"]').waitFor();
  await press('Stop');
  await window.until(() => mock.requests.some(({ url }) => url.endsWith('/interrupt')));
  mock.paint = paint;
  await press('Paint it');
  await staged();
  await press('Another picture');
  await press('Ask an image service');
  await sheet.getByRole('button', { name: 'Forget this service' }).waitFor();
  await sheet.getByRole('radio', { name: 'OpenAI-compatible' }).click();
  await sheet.getByLabel('Address').fill(`${mock.address}/v1`);
  await press('Paint it');
  await staged();
  expect(mock.requests.at(-1).url).toBe('/v1/images/generations');
  await press('Another picture');

  const walk = await Promise.all(
    [1, 2, 3].map((size) => clipArt(`<circle cx="200" cy="200" r="${size * 50}" fill="red"/>`)),
  );
  await pick(
    'ball.gif',
    await sharp(walk, { join: { animated: true } })
      .gif()
      .toBuffer(),
  );
  await staged();
  await press('Touch up');
  expect(await sheet.getByRole('radio', { name: /^Frame/ }).count()).toBe(3);
  await press('Discard');
  await press('Another picture');

  // A box by mouse; then, by keys, its filling, a slip that is undone, and a line.
  await press('Draw from scratch');
  const board = await sheet.getByRole('application').boundingBox();
  const over = (x, y) =>
    page.mouse.move(board.x + ((x + 0.5) * board.width) / 28, board.y + ((y + 0.5) * board.width) / 28);
  await over(4, 4);
  await page.mouse.down();
  for (const corner of [
    [20, 4],
    [20, 27],
    [4, 27],
    [4, 4],
  ])
    await over(...corner);
  await page.mouse.up();
  await sheet.getByRole('radio', { name: 'Yellow' }).click();
  await sheet.getByRole('application').focus();
  const keys = 'g ArrowRight ArrowDown Space ArrowUp ArrowUp Space Control+z e ArrowDown Shift+ArrowRight';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await press('Flip');
  await isClean();
  await page.keyboard.press('Escape');
  await window.openTool('drawing');
  await press('Done');
  await page.keyboard.press('Enter');
  await sheet.waitFor({ state: 'detached' });
  expect(cast('hero').art.own.colours).toEqual(['#ee3b3f', '#ffe14d']);
  expect(cast('hero').art.own.frames[0].rows.slice(3, 6)).toEqual([
    '............................',
    '.......00000000000000..0....',
    '.......01111111111111110....',
  ]);
  expect(cast('enemy-1').art.own).toBeDefined();

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await window.prompt.click();
  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) }),
      ]),
    [...(await spriteSheet())],
  );
  await page.keyboard.press('Control+v');
  await sheet.getByRole('combobox', { name: 'Row 2' }).waitFor();
});
