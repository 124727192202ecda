import { expect, test } from 'vitest';
import { catching } from '../catch/weather.ts';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { course } from './course.ts';

const chromium = sharedChromium();
const LONG = 'flat '.repeat(30).trim();

test.runIf(IS_SWEEP)('keys and the mouse play a run and a catching game', async () => {
  await using preview = await openPreview(chromium.browser);
  const box = await preview.page.locator('canvas').boundingBox();
  await preview.load(course(`tunnel ${LONG}`));
  await preview.start();
  await preview.page.keyboard.down('ArrowDown');
  await preview.press('ArrowRight');
  expect((await preview.until(({ counts }) => counts.cleared)).hero.health).toBe(3);
  await preview.page.keyboard.up('ArrowDown');
  await preview.page.mouse.click(box.x + 50, box.y + box.height / 2);
  await preview.until(({ counts }) => counts.jumped);

  await preview.load(catching({ hazards: [] }));
  await preview.start();
  await preview.page.mouse.move(box.x + box.width * 0.75, box.y + box.height / 2, { steps: 2 });
  await preview.until(({ hero }) => Math.abs(hero.x - 360) < 4);
  await preview.page.keyboard.down('ArrowLeft');
  await preview.until(({ hero }) => hero.x < 100);
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)(
  'on a phone, a tap flaps or jumps, a button slides, and a drag moves the catcher as far',
  async () => {
    await using preview = await openPreview(chromium.browser, PHONE);
    const { at, touch, tap } = await fingersOn(preview);
    const begin = async (game) => {
      await preview.load(game);
      await tap(240, 135);
      return preview.until((state) => state.screen === 'play' && state.ticks > 5);
    };

    await begin(course('gate', { form: 'flap' }));
    await tap(300, 100);
    await preview.until(({ counts }) => counts.flapped);

    await begin(course(LONG));
    await tap(100, 100);
    await preview.until(({ counts, hero }) => counts.jumped && hero.grounded);
    await touch('touchStart', [at(444, 236)]);
    expect((await preview.until(({ counts }) => counts.slid)).counts.jumped).toBe(1);
    await touch('touchEnd', []);

    const { hero } = await begin(catching({ hazards: [] }));
    await touch('touchStart', [at(330, 120)]);
    await touch('touchMove', [at(250, 80)]);
    const { ticks } = await preview.until((state) => state.hero.x < hero.x - 90);
    expect(Math.abs((await preview.until((state) => state.ticks > ticks + 30)).hero.x - (hero.x - 100))).toBeLessThan(
      4,
    );
    expect(preview.errors).toEqual([]);
  },
);
