import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE, pointsOn } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { board } from './board.ts';

const chromium = sharedChromium();
/** One colour, so that whatever is loaded matches, in a pair on each side. */
const pairs = board('bubble', 'aa.......aa');
const wall = board('breakout', `//${'a-'.repeat(16)}`);

test.runIf(IS_SWEEP)('keys and the mouse aim, swap and fire bubbles, and move the paddle and serve', async () => {
  await using preview = await openPreview(chromium.browser);
  const { keyboard, mouse } = preview.page;
  await preview.load(pairs);
  const { hero } = await preview.start();
  const at = await pointsOn(preview);
  await keyboard.down('ArrowRight');
  await preview.until((state) => state.hero.x > hero.x + 5);
  await keyboard.up('ArrowRight');
  await preview.press('KeyX');
  await preview.until(({ counts }) => counts.swapped);
  await mouse.click(at(150, 53).x, at(150, 53).y);
  await preview.until(({ counts }) => counts['bubble-burst'] === 3);
  await mouse.move(at(330, 53).x, at(330, 53).y);
  await preview.until((state) => state.hero.x > hero.x + 2);
  await preview.press('Space');
  await preview.until(({ counts }) => counts['goal-reached']);

  await preview.load(wall);
  await preview.start();
  await keyboard.down('ArrowLeft');
  await preview.until((state) => state.hero.x < 150);
  await keyboard.up('ArrowLeft');
  await mouse.move(at(300, 150).x, at(300, 150).y);
  const { counts } = await preview.until((state) => Math.abs(state.hero.x - 300) < 2);
  expect(counts.served).toBeUndefined();
  await mouse.click(at(300, 150).x, at(300, 150).y);
  await preview.until((state) => state.counts['brick-broken']);
  expect(preview.errors).toEqual([]);
});

test.runIf(IS_SWEEP)(
  'on a phone, letting go fires a bubble, a drag moves the paddle and letting go serves',
  async () => {
    await using preview = await openPreview(chromium.browser, PHONE);
    const { at, send } = await fingersOn(preview);
    /** All at once, since on a slow machine a pause would make it a long press. */
    const touch = async (...strokes) => {
      await Promise.all(strokes.map(([type, x, y]) => send(type, x ? [at(x, y)] : [])));
      await preview.frames(3);
    };
    const tap = (x, y) => touch(['touchStart', x, y], ['touchEnd']);
    const begin = async (game) => {
      await preview.load(game);
      await tap(240, 135);
      return preview.until((state) => state.screen === 'play' && state.ticks > 10);
    };

    const { hero } = await begin(pairs);
    await tap(274, 245);
    await touch(['touchStart', 240, 120], ['touchMove', 150, 53]);
    const aimed = await preview.until((state) => state.hero.x < hero.x - 2);
    expect(aimed.counts).toEqual({ score: 0, swapped: 1 });
    await touch(['touchEnd']);
    await preview.until(({ counts }) => counts['bubble-burst'] === 3);

    await begin(wall);
    await touch(['touchStart', 400, 200], ['touchMove', 360, 200]);
    const { ticks } = await preview.until((state) => state.hero.x < 230);
    const dragged = await preview.until((state) => state.ticks > ticks + 20);
    expect(dragged.hero.x).toBeCloseTo(190, -0.7);
    expect(dragged.counts.served).toBeUndefined();
    await touch(['touchEnd']);
    await preview.until(({ counts }) => counts['brick-broken']);
    expect(preview.errors).toEqual([]);
  },
);
