import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { dummy, rooms } from './room.ts';

const chromium = sharedChromium();

test.runIf(IS_SWEEP)('keys and the mouse play a level, and so do two thumbs', async () => {
  await using preview = await openPreview(chromium.browser, { ...PHONE, isMobile: false });
  const game = rooms([...Array(5).fill('#'), 'R p   H   e k D X'], { more: { e: dummy(2) } });
  const { keyboard, mouse } = preview.page;
  await preview.load(game);
  const { at, send } = await fingersOn(preview);

  await preview.press('Enter');
  await preview.until(({ screen }) => screen === 'play');
  // Aim assist would choose the enemy, so only the mouse can have broken the pot behind the hero.
  await mouse.move(at(56, 116).x, at(56, 116).y);
  await mouse.down();
  const aimed = await preview.until(({ counts }) => counts['fixture-defeated'] > 0);
  await mouse.up();
  expect(aimed.counts['enemy-hurt']).toBeUndefined();
  await keyboard.down('Space');
  await preview.until(({ counts }) => counts['enemy-defeated'] > 0);
  await keyboard.up('Space');
  await preview.press('ShiftLeft');
  await keyboard.down('KeyD');
  const won = await preview.until(({ counts }) => counts['exit-reached'] > 0);
  await keyboard.up('KeyD');
  expect(won.counts).toMatchObject({ dashed: 1, unlocked: 1 });

  await preview.load(game);
  await send('touchStart', [at(240, 135)]);
  await preview.frames(3);
  await send('touchEnd', []);
  await preview.until((state) => state.screen === 'play' && state.touchControls);
  const thumb = at(444, 236, 1);
  await send('touchStart', [thumb]);
  await preview.until(({ counts }) => counts['enemy-defeated'] > 0);
  await send('touchStart', [thumb, at(60, 210)]);
  await send('touchMove', [thumb, at(100, 210)]);
  await preview.until(({ counts }) => counts['exit-reached'] > 0);
  expect(preview.errors).toEqual([]);
});
