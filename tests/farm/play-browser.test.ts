import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { applyEdits } from '../../core/edit/apply.ts';
import { exportHtml } from '../../core/export/html.ts';
import { scratchFolder } from '../build/scratch.ts';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { assign, barePlot, before, cellOf, farmyard, night, plainFarm } from './farmyard.ts';

const chromium = sharedChromium();
const PATIENCE = { timeout: 120_000, interval: 1000 };
const lastSave = (preview) => preview.page.evaluate(() => heard.findLast(({ type }) => type === 'save')?.save);

test.runIf(IS_SWEEP)('a day is played in the exported file, which is closed, opened again and carried on', async () => {
  const game = plainFarm({}, [assign('calendar', 'daySeconds', 30)]);
  const path = join(scratchFolder(), 'farm.html');
  writeFileSync(path, await exportHtml(game, 'my-farm'));
  await using context = await chromium.browser.newContext({ offline: true, viewport: { width: 480, height: 270 } });
  const open = async () => {
    const page = await context.newPage();
    await page.goto(pathToFileURL(path).href);
    await page.locator('body[data-state="playing"]').waitFor({ timeout: 90_000 });
    await page.keyboard.press('Space');
    // Only what the game has saved by itself, read by the native engine.
    const saved = async () => {
      const save = await page.evaluate(() => localStorage.getItem('playseed:my-farm') ?? '');
      return (await farmyard({ game, save }))[0];
    };
    return { page, saved };
  };

  const first = await open();
  await first.page.keyboard.down('ArrowDown');
  await expect.poll(async () => (await first.saved()).at.y, PATIENCE).toBeGreaterThan(16 * 15);
  await first.page.keyboard.up('ArrowDown');
  for (const key of ['Space', 'ArrowUp', 'ArrowLeft']) await first.page.keyboard.down(key);
  await expect.poll(async () => (await first.saved()).day, PATIENCE).toBe(1);
  const evening = await first.saved();
  expect(evening.counts.tilled).toBeGreaterThan(0);
  await first.page.close();

  const second = await open();
  await expect
    .poll(() => second.page.keyboard.press('Space').then(async () => (await second.saved()).hour), PATIENCE)
    .toBeGreaterThan(6);
  expect(await second.saved()).toMatchObject({ day: 1, coins: evening.coins, plots: evening.plots, bag: evening.bag });
});

test.runIf(IS_SWEEP)(
  'on a phone, the stick walks, the button works, the hotbar is tapped, and the middle is left alone',
  async () => {
    await using preview = await openPreview(chromium.browser, PHONE);
    const game = plainFarm();
    // Already at a plot: how far a walk overshoots depends on the machine.
    const [{ save }] = await farmyard({ game, ...before(barePlot(game)), keep: true });
    await preview.load(game, { save });
    const { at, send, tap } = await fingersOn(preview);
    await tap(240, 135);
    const start = await preview.until((state) => state.screen === 'play' && state.touchControls);
    await tap(240, 135);
    const { hero, counts } = await preview.call('state', {});
    expect([hero, counts.tilled]).toEqual([start.hero, undefined]);

    await tap(255, 252);
    const thumb = at(432, 222, 1);
    await send('touchStart', [thumb]);
    await preview.until((state) => state.counts.tilled > 0);
    await send('touchStart', [thumb, at(52, 218)]);
    await send('touchMove', [thumb, at(20, 218)]);
    await preview.until((state) => state.hero.x < start.hero.x - 16);
    await send('touchEnd', []);
    await preview.frames(30);
    const rested = await preview.call('state', {});
    expect((await preview.until(({ ticks }) => ticks > rested.ticks + 15)).hero).toEqual(rested.hero);
    expect(rested.counts.chose).toBe(1);
    await tap(462, 56);
    await preview.until((state) => state.screen === 'pause');
    expect(preview.errors).toEqual([]);
  },
);

test.runIf(IS_SWEEP)('starting over asks first, and then clears the save', async () => {
  await using preview = await openPreview(chromium.browser);
  const game = plainFarm();
  await preview.load(game);
  await preview.start();
  await preview.until(({ ticks }) => ticks > 300);
  const ask = async () => {
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await preview.press(key);
    await preview.until(({ screen }) => screen === 'start-over');
  };
  const hourSaved = async () => (await farmyard({ game, save: await lastSave(preview) }))[0].hour;
  await preview.press('Escape');
  await ask();
  await preview.press('Enter');
  await preview.until(({ screen }) => screen === 'pause');
  expect(await hourSaved()).toBeGreaterThan(6.8);
  await ask();
  for (const key of ['ArrowDown', 'Enter', 'Escape']) await preview.press(key);
  await preview.until(({ screen }) => screen === 'pause');
  expect(await hourSaved()).toBeLessThan(6.5);
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)('a damaged save is set aside, and stays in the saves that follow', async () => {
  await using preview = await openPreview(chromium.browser);
  const [game, damaged] = [plainFarm(), '{"format":1,"best":40,"snap'];
  for (const first of [true, false]) {
    await preview.load(game, { save: first ? damaged : await lastSave(preview) });
    await preview.start();
    await preview.press('Escape');
    await preview.until(({ screen }) => screen === 'pause');
    expect(JSON.parse(await lastSave(preview)).setAside).toBe(damaged);
  }
});

test.runIf(IS_SWEEP)(
  'the year turns after a goal, and a season that is picked then shows at once and after a reload',
  async () => {
    const game = plainFarm({ season: 'spring', levels: 2, coins: 50 });
    const sell = { ...before(cellOf(game, 'bin-1')), bag: { gem: 2 }, press: 2 };
    const { save } = (await farmyard({ game }, sell, { ...night(game), keep: true })).at(-1);
    await using preview = await openPreview(chromium.browser);
    await preview.load(game, { save: JSON.stringify({ ...JSON.parse(save), view: { season: 'spring', since: 0 } }) });
    expect((await preview.start()).season).toBe('summer');
    const wintry = applyEdits(game, [{ op: 'set', field: 'season', value: 'winter' }]).game;
    await preview.load(wintry, { keepPlace: true });
    expect((await preview.call('state', {})).season).toBe('winter');
    await preview.press('Escape');
    await preview.load(wintry, { save: await lastSave(preview) });
    expect(await preview.start()).toMatchObject({ season: 'winter', counts: { woke: 1 } });
  },
);
