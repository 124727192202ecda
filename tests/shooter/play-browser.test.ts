import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { stage } from './flight.ts';

const chromium = sharedChromium();

test.runIf(IS_SWEEP)('with keys, the hero shoots a wave down, sets off a bomb and flies into the gate', async () => {
  await using preview = await openPreview(chromium.browser);
  await preview.load(stage([{ count: 2 }]));
  const { hero } = await preview.start();
  await preview.until(({ counts }) => counts['exit-opened']);
  await preview.press('Space');
  const waiting = await preview.until(({ counts }) => counts.bombed);
  expect(waiting).toMatchObject({ hero, phase: 'playing', counts: { 'enemy-defeated': 2 } });
  await preview.page.keyboard.down('ArrowRight');
  await preview.until(({ counts }) => counts['exit-reached']);
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)(
  'on a phone, a drag anywhere moves the hero as far, and a second thumb sets off a bomb',
  async () => {
    await using preview = await openPreview(chromium.browser, PHONE);
    await preview.load(stage([], { form: 'upward', goal: 'survive' }));
    const { at, touch, tap } = await fingersOn(preview);
    await tap(240, 135);
    const { hero } = await preview.until((state) => state.screen === 'play' && state.ticks > 80);

    await touch('touchStart', [at(330, 120)]);
    await touch('touchMove', [at(250, 80)]);
    const { ticks } = await preview.until((state) => state.hero.x < hero.x - 90);
    const moved = await preview.until((state) => state.ticks > ticks + 30);
    expect(Math.hypot(moved.hero.x - (hero.x - 100), moved.hero.y - (hero.y - 50))).toBeLessThan(4);
    expect(moved.counts.bombed).toBeUndefined();

    await touch('touchStart', [at(250, 80), at(444, 236, 1)]);
    await preview.until(({ counts }) => counts.bombed);
    await touch('touchEnd', []);
    await touch('touchStart', [at(462, 56)]);
    await preview.until((state) => state.screen === 'pause');
    expect(preview.errors).toEqual([]);
  },
);
