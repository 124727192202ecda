import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { exportHtml } from '../../core/export/html.ts';
import { makeGame } from '../../core/make.ts';
import { sharedChromium } from './preview.ts';

const chromium = sharedChromium();
const folder = mkdtempSync(join(tmpdir(), 'playseed export Nguyễn '));
afterAll(() => rmSync(folder, { recursive: true }));

async function openExport(game, prepare = () => {}) {
  const path = join(folder, 'game.html');
  writeFileSync(path, await exportHtml(game, 'exported'));
  const page = await chromium.browser.newPage({ offline: true, viewport: { width: 480, height: 270 } });
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) => /^(data:|blob:|file:.*game\.html$)/.test(request.url()) || faults.push(request.url()),
  );
  await prepare(page);
  await page.goto(pathToFileURL(path).href);
  const playing = () => page.locator('body[data-state="playing"]').waitFor();
  return { page, faults, playing, [Symbol.asyncDispose]: () => page.close() };
}

const countSounds = (page) =>
  page.addInitScript(() => {
    globalThis.sounds = { music: 0, effects: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      sounds[this.loop ? 'music' : 'effects']++;
      return start.apply(this, times);
    };
  });

/** Leaving the page saves, so this reads how far play has got. */
const savedNow = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    return JSON.parse(localStorage.getItem('playseed:exported'));
  });

test.each([
  'a giraffe collects pizzas in a snowy forest, watch out for crabs',
  'chú mèo nhảy qua hang động, nhặt cá và tránh dơi',
])('"%s" plays from disk with keys, sound and saves, and no network', async (sentence) => {
  await using opened = await openExport(makeGame(sentence).game, countSounds);
  const { page, faults, playing } = opened;
  await playing();
  expect(await savedNow(page)).toBeNull();
  await page.keyboard.press('Space');
  await page.keyboard.down('ArrowRight');
  await expect.poll(async () => (await savedNow(page))?.best, { timeout: 60_000 }).toBeGreaterThan(0);
  await page.keyboard.up('ArrowRight');
  await page.waitForFunction(() => sounds.music > 0 && sounds.effects > 1);

  await page.reload();
  await playing();
  expect(await savedNow(page)).toMatchObject({ level: 0, best: expect.toSatisfy((best) => best > 0) });
  expect(await page.locator('details').textContent()).toMatch(
    /Playseed[\s\S]*Godot Engine[\s\S]*FreeType[\s\S]*Microsoft/,
  );
  expect(faults).toEqual([]);
});

test('a title that looks like markup stays text, and blocked storage stops nothing', async () => {
  const title = '</script></title><b>"x" $& <!--';
  const blockStorage = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(globalThis, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      }),
    );
  await using opened = await openExport({ ...makeGame('a cat').game, title }, blockStorage);
  await opened.playing();
  await opened.page.keyboard.press('Space');
  await opened.page.evaluate(
    () => new Promise((done) => setTimeout(() => done(dispatchEvent(new Event('pagehide'))), 500)),
  );
  expect(await opened.page.title()).toBe(title);
  expect(await opened.page.locator('b').count()).toBe(0);
  expect(opened.faults).toEqual([]);
});

test('without WebGL 2 the page says so, in the language of the game', async () => {
  const removeWebGl = (page) =>
    page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await using opened = await openExport(makeGame('chú mèo nhặt cá').game, removeWebGl);
  expect(await opened.page.locator('#notice p').textContent()).toMatch(/^Trò chơi cần WebGL 2/);
});
