import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { assign, field } from './field.ts';

const chromium = sharedChromium();
// Gems fall fast and fly in from afar, so that cards come however far a walk goes on this machine.
const game = field({ enemies: [], seconds: 30, pickups: [{ art: { id: 'coin' }, name: 'Coin', count: 200 }] }, [
  assign('hero', 'arsenal', 'magnetTiles', 12),
]);

/** Waits until cards are shown and listen. */
async function cards(preview) {
  const { ticks } = await preview.until(({ counts }) => (counts.levelled ?? 0) > (counts.chose ?? 0));
  return preview.until((state) => state.ticks > ticks + 25);
}

test.runIf(IS_SWEEP)('keys walk, and a card is taken with the arrows, a number or the mouse', async () => {
  await using preview = await openPreview(chromium.browser);
  await preview.load(game);
  const { keyboard, mouse } = preview.page;
  const start = await preview.start();
  await cards(preview);
  await preview.press('ArrowLeft');
  await preview.press('Space');
  await keyboard.down('KeyD');
  await preview.until(({ counts, hero }) => counts.chose === 1 && counts.browsed === 1 && hero.x > start.hero.x);
  await keyboard.up('KeyD');

  await cards(preview);
  await preview.press('Digit3');
  await preview.until(({ counts }) => counts.chose === 2);

  const shown = await cards(preview);
  await mouse.click(240, 30);
  await preview.frames(4);
  expect(await preview.call('state', {})).toMatchObject({ hero: shown.hero, counts: { chose: 2 } });
  await mouse.click(92, 130);
  await preview.until(({ counts }) => counts.chose === 3);
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)('on a phone, a tap takes a card and a drag walks', async () => {
  await using preview = await openPreview(chromium.browser, PHONE);
  await preview.load(game);
  const { at, send } = await fingersOn(preview);
  const tap = async (x, y) => {
    await send('touchStart', [at(x, y)]);
    await preview.frames(2);
    await send('touchEnd', []);
  };
  await tap(240, 135);
  const shown = await cards(preview);
  // More cards may come before the drag has begun.
  const tapAndDrag = async () => {
    await tap(388, 130);
    await preview.frames(2);
    await send('touchStart', [at(100, 250)]);
    await send('touchMove', [at(60, 250)]);
    await preview.frames(3);
    await send('touchEnd', []);
    return (await preview.call('state', {})).hero.x;
  };
  await expect.poll(tapAndDrag, { timeout: 60_000 }).toBeLessThan(shown.hero.x);
  expect(preview.errors).toEqual([]);
});
