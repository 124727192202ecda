import { expect, test } from 'vitest';
import { arena, withSky } from '../runtime/arena.ts';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn } from './fingers.ts';
import { openPreview, sharedChromium } from './preview.ts';

const chromium = sharedChromium();
const field = arena(withSky([`${' '.repeat(20)}H${' '.repeat(59)}`, '#'.repeat(80), '#'.repeat(80)], 14));

test('keys work by their position, whatever letter they type', async () => {
  await using preview = await openPreview(chromium.browser);
  await preview.load(field);
  const { hero } = await preview.start();
  const keyboard = await preview.page.context().newCDPSession(preview.page);
  // On a French keyboard, the key in the place of A types Q.
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q', windowsVirtualKeyCode: 81 });
  await preview.page.keyboard.down('ArrowUp');
  expect((await preview.until((state) => state.hero.y < hero.y - 8)).hero.x).toBeLessThan(hero.x);
});

test('a gamepad starts, runs, jumps and pauses', async () => {
  // No browser can be sent real gamepad input, so the page is given a standard pad to poll.
  const prepare = (page) =>
    page.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
      globalThis.pad = { id: 'Test pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad];
    });
  await using preview = await openPreview(chromium.browser, { prepare });
  const button = (index, value) =>
    preview.page.evaluate(([at, to]) => Object.assign(pad.buttons[at], { value: to }), [index, value]);
  await preview.load(field);
  await button(0, 1);
  const { hero } = await preview.until((state) => state.screen === 'play' && state.hero.grounded);
  await button(0, 0);
  await preview.page.evaluate(() => pad.axes.splice(0, 1, 1));
  await preview.until((state) => state.hero.x > hero.x + 20);
  await button(0, 1);
  await preview.until((state) => state.hero.y < hero.y - 8);
  await button(9, 1);
  expect(await preview.until(({ screen }) => screen === 'pause')).toMatchObject({ touchControls: false });
});

test('two thumbs run and jump at once, and letting go stops', async () => {
  await using preview = await openPreview(chromium.browser, { hasTouch: true, isMobile: true });
  const { send } = await fingersOn(preview);
  await preview.load(field);
  await preview.page.touchscreen.tap(240, 135);
  const { hero, touchControls } = await preview.until((state) => state.screen === 'play' && state.hero.grounded);
  expect(touchControls).toBe(true);
  const thumbs = [
    { id: 0, x: 86, y: 240 },
    { id: 1, x: 446, y: 240 },
  ];
  await send('touchStart', thumbs.slice(0, 1));
  await preview.until((state) => state.hero.x > hero.x + 10);
  await send('touchStart', thumbs);
  await preview.until((state) => state.hero.y < hero.y - 8);
  await send('touchEnd', []);
  const landed = await preview.until((state) => state.hero.grounded);
  const rested = await preview.until(({ ticks }) => ticks > landed.ticks + 15);
  expect((await preview.until(({ ticks }) => ticks > rested.ticks + 15)).hero.x).toBe(rested.hero.x);
  await preview.page.touchscreen.tap(462, 44);
  await preview.until((state) => state.screen === 'pause');
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)('pause holds the game, keeps its settings in the save, and restarts the level', async () => {
  await using preview = await openPreview(chromium.browser);
  await preview.load(field);
  const start = await preview.start();
  await preview.page.keyboard.down('ArrowRight');
  await preview.until(({ hero }) => hero.x > start.hero.x + 20);
  await preview.page.keyboard.up('ArrowRight');
  await preview.press('Escape');
  const paused = await preview.until(({ screen }) => screen === 'pause');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowDown', 'Enter'])
    await preview.press(key);
  const settings = { volume: paused.volume - 1, reducedMotion: true };
  expect(await preview.call('state', {})).toMatchObject({ ticks: paused.ticks, ...settings });
  const { save } = await preview.page.evaluate(() => heard.findLast(({ type }) => type === 'save'));
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await preview.press(key);
  expect((await preview.until(({ screen }) => screen === 'play')).hero.x).toBe(start.hero.x);

  await preview.load(field, { save });
  expect(await preview.start()).toMatchObject({ hero: { x: expect.closeTo(paused.hero.x, -1.3) }, ...settings });
  expect(preview.errors).toEqual([]);
});

test('a held game stands still, and carries on when it is let go or given another Bundle', async () => {
  await using preview = await openPreview(chromium.browser);
  await preview.load(field);
  await preview.start();
  for (const release of [
    () => preview.call('hold', { milliseconds: 0 }),
    () => preview.load(field, { keepPlace: true }),
  ]) {
    await preview.call('hold', { milliseconds: 600_000 });
    await preview.frames(2);
    const held = await preview.call('state', {});
    await preview.frames(10);
    expect(await preview.call('state', {})).toEqual(held);
    await release();
    await preview.until(({ ticks }) => ticks > held.ticks);
  }
  expect(preview.errors).toEqual([]);
});
