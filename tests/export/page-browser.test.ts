import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { exportHtml } from '../../core/export/html.ts';
import { makeGame } from '../../core/make.ts';
import { localServer } from '../build/local-server.ts';
import { scratchFolder } from '../build/scratch.ts';
import { CAT, GIRAFFE } from '../cli/playseed.ts';
import { IS_SWEEP, swept } from '../sweep.ts';
import { sharedChromium } from '../web/preview.ts';
import { openWatched, PATIENCE } from './watched-page.ts';

const chromium = sharedChromium();
const htmlOf = (sentence, changes = {}) => exportHtml({ ...makeGame(sentence).game, ...changes }, 'exported');
const FOX = await htmlOf('a fox collects apples, 1 level');

async function openFromDisk(html, { before = () => {}, ...options } = {}) {
  const path = join(scratchFolder(), 'Nguyễn Văn 張.html');
  writeFileSync(path, html);
  const opened = await openWatched(chromium.browser, { allowed: /^file:.*\.html$/, offline: true, ...options });
  await opened.page.addInitScript(before);
  await opened.page.goto(pathToFileURL(path).href);
  return opened;
}

test.each(swept([CAT, GIRAFFE], 1))(
  '"%s" plays from disk with keys, sound and saves, and no network',
  async (sentence) => {
    await using opened = await openFromDisk(await htmlOf(sentence));
    const { page } = opened;
    await opened.loaded();
    // Leaving the page saves, but not a game that has never been started.
    expect(await page.evaluate(() => dispatchEvent(new Event('pagehide')) && localStorage.length)).toBe(0);
    await opened.walk(page.keyboard);
    await page.keyboard.down('ArrowRight');
    await opened.until(({ screen, score }) => screen === 'play' && score > 0);
    await page.keyboard.up('ArrowRight');
    await opened.hearsSound(page.keyboard);
    await page.reload();
    await opened.loaded();
    expect((await opened.state()).best).toBeGreaterThan(0);
    expect(opened.faults).toEqual([]);
  },
);

test.runIf(IS_SWEEP)('the title and a growing bar show while the file is still arriving', async () => {
  const { promise: mayEnd, resolve: allowEnd } = Promise.withResolvers();
  const address = await localServer(async (_request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html' }).write(FOX.subarray(0, FOX.length / 2));
    await mayEnd;
    response.end(FOX.subarray(FOX.length / 2));
  });
  await using opened = await openWatched(chromium.browser, { allowed: new RegExp(`^${address}$`) });
  await opened.page.goto(address, { waitUntil: 'commit' });
  const bar = opened.page.getByRole('progressbar');
  await expect.poll(async () => Number(await bar.getAttribute('aria-valuenow')), PATIENCE).toBeGreaterThan(30);
  expect(Number(await bar.getAttribute('aria-valuenow'))).toBeLessThan(60);
  expect(await opened.page.locator('h1').isVisible()).toBe(true);
  allowEnd();
  await opened.loaded();
  expect([await bar.isVisible(), opened.faults]).toEqual([false, []]);
});

test.runIf(IS_SWEEP)('full screen leaves the keys with the game, and the licences hold it still', async () => {
  await using opened = await openFromDisk(FOX);
  const { page } = opened;
  await opened.loaded();
  await page.getByTitle('Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName), PATIENCE).toBe('HTML');
  await opened.walk(page.keyboard);

  await page.locator('summary').click();
  expect(await page.locator('details').innerText()).toMatch(/Playseed.*Godot Engine.*FreeType.*Microsoft/s);
  const ticksOverFrames = async () => {
    const { ticks } = await opened.state();
    for (const _ of Array(10)) await page.evaluate(() => new Promise(requestAnimationFrame));
    return (await opened.state()).ticks - ticks;
  };
  await expect.poll(ticksOverFrames, PATIENCE).toBe(0);
  expect(opened.faults).toEqual([]);
});

test.runIf(IS_SWEEP)(
  'on a phone, a pad lies under the upright game, and turning the phone gives the game the screen',
  async () => {
    const viewport = { width: 390, height: 844 };
    await using opened = await openFromDisk(FOX, { hasTouch: true, isMobile: true, viewport });
    const { page } = opened;
    await opened.loaded();
    const screen = await page.context().newCDPSession(page);
    const boxOf = (selector) => page.locator(selector).boundingBox();
    async function holdUntil(selector, [across, down], isWanted) {
      const { x, y, width, height } = await boxOf(selector);
      const touchPoints = [{ x: x + width * across, y: y + height * down }];
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      const state = await opened.until(isWanted);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      return state;
    }
    const [canvas, cross] = [await boxOf('canvas'), await boxOf('#cross')];
    expect([canvas.width, cross.y > canvas.y + canvas.height]).toEqual([390, true]);
    const start = await holdUntil('[data-action=jump]', [0.5, 0.5], (state) => state.screen === 'play');
    await holdUntil('#cross', [0.9, 0.5], ({ hero }) => hero.x > start.hero.x + 24);

    await page.setViewportSize({ width: 844, height: 390 });
    await page.locator('#pad').waitFor({ state: 'hidden' });
    await expect.poll(async () => (await boxOf('canvas')).height, PATIENCE).toBeCloseTo(390, 0);
    const turned = await opened.state();
    await holdUntil('canvas', [86 / 480, 240 / 270], ({ hero }) => hero.x > turned.hero.x + 24);
    expect(opened.faults).toEqual([]);
  },
);

test('a title that looks like markup stays text', async () => {
  const title = '</script></title><b>"x" $& <!--';
  await using opened = await openFromDisk(await htmlOf('a cat', { title }));
  await opened.loaded();
  expect([await opened.page.title(), await opened.page.locator('h1').textContent()]).toEqual([title, title]);
  expect([await opened.page.locator('b').count(), opened.faults]).toEqual([0, []]);
});

test('a file that was cut short says so', async () => {
  await using opened = await openFromDisk(FOX.subarray(0, FOX.length / 2));
  expect(await opened.failure()).toContain('incomplete or damaged');
});

test('without WebGL 2 the page says so, in the language of the game', async () => {
  const before = () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null });
  await using opened = await openFromDisk(await htmlOf('chú mèo nhặt cá'), { before });
  expect(await opened.failure()).toContain('Trò chơi cần WebGL 2');
});
