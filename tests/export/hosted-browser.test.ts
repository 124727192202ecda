import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../core/chromium.ts';
import { exportSite } from '../../core/export/site.ts';
import { writeFolder } from '../../core/export/write.ts';
import { makeGame } from '../../core/make.ts';
import { scratchFolder } from '../build/scratch.ts';
import { mount } from '../studio/mount.ts';
import { IS_SWEEP } from '../sweep.ts';
import { inFolder, staticHost } from './static-host.ts';
import { openWatched, PATIENCE, watch } from './watched-page.ts';

/** Names for loopback. To the browser they are other sites, and plain HTTP to them is not secure. */
const NAMES = '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';
const allowed = /^http:\/\/(127\.0\.0\.1|localhost|\w+\.test):/;
const { game } = makeGame('a fox collects apples, 1 level');
const site = await exportSite(game, 'fox');

let browser = null;
beforeAll(async () => {
  browser = await launchChromium(['--disable-gpu-compositing', NAMES]);
});
afterAll(() => browser.close());

/** A long page on another origin, with the game in a frame. */
async function openFramed(opened, gameAddress, attributes = '') {
  const page = `<link rel="icon" href="data:,"><input><iframe src="${gameAddress}" width="480" height="270" ${attributes}></iframe><p style="height:200vh">`;
  await opened.page.goto((await staticHost({ 'index.html': page })).replace('127.0.0.1', 'localhost'));
  const framed = watch(opened.page.frames()[1]);
  await framed.loaded();
  return framed;
}

test('in a frame on another site, keys work after clicking out and back, and arrows do not scroll the page', async () => {
  await using opened = await openWatched(browser, { allowed, viewport: { width: 720, height: 320 } });
  const { page } = opened;
  const framed = await openFramed(opened, await staticHost(site, { marksGzip: true }), 'allow="fullscreen"');
  await page.locator('iframe').click();
  const { hero } = await framed.until(({ screen }) => screen === 'play');
  await page.frames()[1].evaluate(() => document.activeElement.blur());
  await page.keyboard.down('ArrowRight');
  await framed.until((now) => now.hero.x > hero.x + 8);
  await page.locator('input').click();
  await page.keyboard.up('ArrowRight');
  await page.keyboard.type('hello');
  const away = await framed.state();

  await page.locator('iframe').click({ position: { x: 60, y: 135 } });
  // The key that was let go outside the frame must not stay down.
  const back = await framed.until(({ ticks }) => ticks > away.ticks + 30);
  expect((await framed.until(({ ticks }) => ticks > back.ticks + 15)).hero.x).toBe(back.hero.x);
  for (const key of ['ArrowDown', 'PageDown', 'Space']) await page.keyboard.press(key);
  await page.keyboard.down('ArrowLeft');
  await framed.until((now) => now.hero.x < back.hero.x - 8);
  expect(await page.evaluate(() => [scrollY, document.querySelector('input').value])).toEqual([0, 'hello']);
  expect(opened.faults).toEqual([]);
});

test.runIf(IS_SWEEP)('in a frame whose storage the browser blocks, the game plays', async () => {
  await using opened = await openWatched(browser, { allowed });
  // A sandboxed frame has no origin, so even its own files are foreign to it.
  const address = await staticHost(site, { headers: { 'Access-Control-Allow-Origin': '*' } });
  const framed = await openFramed(opened, address, 'sandbox="allow-scripts"');
  await expect(opened.page.frames()[1].evaluate(() => localStorage)).rejects.toThrow('sandboxed');
  await opened.page.locator('iframe').focus();
  await framed.walk(opened.page.keyboard);
  await opened.page.keyboard.press('Escape');
  await framed.until(({ screen }) => screen === 'pause');
  expect(opened.faults).toEqual([]);
});

test.runIf(IS_SWEEP)('two games on one origin keep their own saves, even with one title', async () => {
  const address = await staticHost({ ...inFolder('a', site), ...inFolder('b', await exportSite(game, 'twin')) });
  await using opened = await openWatched(browser, { allowed });
  const startOf = async (folder) => {
    await opened.page.goto(`${address}${folder}/`);
    await opened.loaded();
    return (await opened.walk(opened.page.keyboard)).from;
  };
  const first = await startOf('a');
  expect(await startOf('b')).toBe(first);
  expect(await startOf('a')).toBeGreaterThan(first + 24);
});

test.runIf(IS_SWEEP)('a game shared with a phone plays over plain HTTP, with its music', async () => {
  const { json, make } = mount(undefined, { phoneHosts: () => ['127.0.0.1'] });
  const { addresses } = await json('POST', `/games/${await make()}/phone`);
  await using opened = await openWatched(browser, { allowed });
  await opened.page.goto(addresses[0].replace('127.0.0.1', 'laptop.test'));
  await opened.loaded();
  await opened.walk(opened.page.keyboard);
  await expect.poll(() => opened.page.evaluate(() => [isSecureContext, heard.size]), PATIENCE).toEqual([false, 1]);
  expect(opened.faults).toEqual([]);
});

test('a site that was uploaded in part, or is opened from disk, says so', async () => {
  await using opened = await openWatched(browser);
  await opened.page.goto(await staticHost({ 'index.html': site['index.html'] }));
  expect(await opened.failure()).toContain('upload its “data” folder');
  const folder = join(scratchFolder(), 'site');
  await writeFolder(folder, site);
  await opened.page.goto(pathToFileURL(join(folder, 'index.html')).href);
  expect(await opened.failure()).toContain('plays only from a website');
});
