import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { MIDDLE, straight } from './races.ts';

const chromium = sharedChromium();
const TRAIL = Array.from({ length: 5 }, (_, index) => ['pickup-1', 60 + index * 20, 0]);

test.runIf(IS_SWEEP)('with keys, the hero starts the lights, fills the tank, boosts and steers', async () => {
  await using preview = await openPreview(chromium.browser);
  await preview.load(straight(TRAIL));
  await preview.start();
  await preview.press('ArrowUp');
  await preview.until(({ counts }) => counts['tank-filled']);
  await preview.press('Space');
  expect((await preview.until(({ counts }) => counts.burst)).hero.y).toBe(MIDDLE);
  await preview.page.keyboard.down('ArrowDown');
  expect((await preview.until(({ counts }) => counts.scraped)).hero.y).toBeGreaterThan(MIDDLE + 56);
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)(
  'on a phone, a touch starts the lights, a drag steers as far, and a second thumb boosts and brakes',
  async () => {
    await using preview = await openPreview(chromium.browser, PHONE);
    await preview.load(straight(TRAIL));
    const { at, touch, tap } = await fingersOn(preview);
    await tap(240, 135);
    await preview.until((state) => state.screen === 'play' && state.ticks > 10);
    await touch('touchStart', [at(200, 150)]);
    await preview.until(({ counts }) => counts['tank-filled']);
    await touch('touchMove', [at(200, 118)]);
    const { ticks } = await preview.until(({ hero }) => hero.y < MIDDLE - 30);
    const steered = await preview.until((state) => state.ticks > ticks + 30);
    expect(Math.abs(steered.hero.y - (MIDDLE - 40))).toBeLessThan(4);
    expect(steered.counts.burst).toBeUndefined();
    await touch('touchStart', [at(200, 118), at(444, 236, 1)]);
    await preview.until(({ counts }) => counts.burst);
    await touch('touchEnd', []);
    await touch('touchStart', [at(390, 244)]);
    const after = ({ ticks: from }, more) => preview.until((state) => state.ticks > from + more);
    const slow = await after(await preview.until(() => true), 60);
    const later = await after(slow, 10);
    expect(((later.hero.x - slow.hero.x) / (later.ticks - slow.ticks)) * 60).toBeCloseTo(230 * 0.4, 0);
    expect(preview.errors).toEqual([]);
  },
);
