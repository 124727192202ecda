import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { PHONE, pointsOn } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { field } from './field.ts';

const chromium = sharedChromium();
const game = field([{ count: 2, strain: 'fast', healthPercent: 60 }]);

test('keys build a tower, the mouse upgrades it, and at double speed it wins the map', async () => {
  await using preview = await openPreview(chromium.browser);
  await preview.load(game);
  await preview.start();
  for (const key of ['ArrowLeft', 'Space', 'Space']) {
    await preview.press(key);
    await preview.frames(4);
  }
  await preview.until(({ counts }) => counts.built);
  const at = await pointsOn(preview);
  await preview.page.mouse.click(at(80, 96).x, at(80, 96).y);
  await preview.until(({ counts }) => counts['card-lit'] === 2);
  await preview.page.mouse.click(at(61, 138).x, at(61, 138).y);
  await preview.until(({ counts }) => counts.upgraded);
  await preview.press('KeyV');
  const won = await preview.until(({ phase }) => phase === 'level-won');
  expect(won.counts).toMatchObject({ built: 1, upgraded: 1, 'enemy-defeated': 2 });
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)('on a phone, taps choose a plot, show a card, build it, call the wave and pause', async () => {
  await using preview = await openPreview(chromium.browser, PHONE);
  await preview.load(game);
  const at = await pointsOn(preview);
  const tap = async (x, y, isDone) => {
    await preview.page.touchscreen.tap(at(x, y).x, at(x, y).y);
    return preview.until(isDone);
  };
  await tap(240, 135, ({ screen }) => screen === 'play');
  await tap(208, 160, ({ counts }) => counts['card-lit'] === 1);
  expect((await tap(189, 106, ({ counts }) => counts['card-lit'] === 2)).counts.built).toBeUndefined();
  await tap(189, 106, ({ counts }) => counts.built);
  await tap(388, 256, ({ counts }) => counts['wave-began']);
  await preview.until(({ counts }) => counts['fired-long']);
  await tap(463, 256, ({ screen }) => screen === 'pause');
  expect(preview.errors).toEqual([]);
});
