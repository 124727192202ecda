import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { fingersOn, PHONE } from '../web/fingers.ts';
import { openPreview, sharedChromium } from '../web/preview.ts';
import { board, cellOf } from './board.ts';

const chromium = sharedChromium();
const MAZE = board('maze', ['++++++++++', '++H...o+++', '++++++.+++', '++++++.+++', '++++++++++']);
/** With hearts to spare it waits at a wall, however late the turn comes. */
const SNAKE = board('snake', ['+++++++++++', '++...H...++', '++.......++', '++......o++', '+++++++++++'], {
  hero: { health: { points: 3 } },
});

async function clear(preview, game, start, steer) {
  await preview.load(game);
  await start();
  await preview.until(({ screen, level, phase }) => screen === 'play' && level === 0 && phase === 'playing');
  await steer('right');
  await preview.until(({ hero }) => cellOf(hero)[0] === (game === MAZE ? 6 : 8));
  await steer('down');
  const { counts } = await preview.until(({ phase }) => phase !== 'playing');
  expect(counts).toMatchObject({ collected: 1, 'goal-reached': 1 });
  expect(preview.errors).toEqual([]);
}

test('taps of the keys clear a maze and feed a snake', async () => {
  await using preview = await openPreview(chromium.browser);
  const steer = (way) => preview.press(way === 'right' ? 'ArrowRight' : 'KeyS');
  for (const game of [MAZE, SNAKE]) await clear(preview, game, () => preview.press('Space'), steer);
});

test.runIf(IS_SWEEP)('on a phone, swipes do the same', async () => {
  await using preview = await openPreview(chromium.browser, PHONE);
  const { touch } = await fingersOn(preview);
  const stroke = async (...points) => {
    for (const [index, [x, y]] of points.entries()) await touch(index ? 'touchMove' : 'touchStart', [{ x, y }]);
    await touch('touchEnd', []);
  };
  const swipe = (way) => stroke([400, 200], way === 'right' ? [450, 205] : [395, 250]);
  for (const game of [MAZE, SNAKE]) await clear(preview, game, () => stroke([400, 200]), swipe);
});
