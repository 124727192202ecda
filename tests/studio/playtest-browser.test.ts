import { expect, test } from 'vitest';
import { clock } from '../../renderer/components/bots/findings.ts';
import { IS_SWEEP } from '../sweep.ts';
import { flatGame, harsh } from '../tune/broken.ts';
import { studiosInChromium } from './browser.ts';
import { replaceGame } from './replace-game.ts';

const launch = studiosInChromium();

test.runIf(IS_SWEEP)(
  'a maker points at their game, sends in the bots, watches one, and gets their game back',
  async () => {
    const { studio, window, page } = await launch({ hasTouch: true });
    const { id } = await studio.make('a fox, 1 level');
    replaceGame(studio, id, { ...harsh(flatGame()), title: 'Crab Alley' });
    studio.tuner.repair = async () => undefined;
    await page.getByRole('button', { name: 'My games' }).click();
    await page.locator('.cartridge', { hasText: 'Crab Alley' }).click();
    await window.gameHasKeys();

    // A long press on the title's hero points at it, and does not start the game.
    await page.evaluate(() => {
      globalThis.points = [];
      addEventListener('message', ({ data }) => data.type === 'point' && globalThis.points.push(data));
    });
    const box = await page.frames()[1].locator('canvas').boundingBox();
    const touch = await page.context().newCDPSession(page);
    const crab = { x: box.x + (box.width * 176) / 480, y: box.y + (box.height * 214) / 270 };
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [crab] });
    const pointed = await window.until(() => page.evaluate(() => globalThis.points[0]));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(pointed.actor).toMatchObject({ cast: 'enemy-1', id: '' });
    await window.openTool('bots');
    await page.locator('.bots h3').first().waitFor();
    expect((await window.state()).screen).toBe('title');

    await page.touchscreen.tap(box.x + box.width / 2, box.y + 20);
    await window.untilState(({ screen }) => screen === 'play');
    await window.hold('ArrowRight', ({ hero }) => hero.x > 70);
    await page.getByRole('button', { name: 'Send in the bots' }).click();
    const own = await window.untilState(({ screen }) => screen === 'play');
    await page.locator('.bot-run').waitFor({ state: 'detached' });
    await page.locator('.bot-map .bot-pin[data-skill="novice"][data-harm="down"]').first().waitFor();
    expect(await page.locator('.bot-troubles').innerText()).toMatch(/crab\s+\d+ down/i);
    expect(await window.accessibilityFaults()).toEqual([]);

    await page.getByRole('button', { name: 'Fast' }).click();
    await page.getByRole('button', { name: 'Bigger view' }).press('Enter');
    await page.locator('dialog .bot-map .bot-pin').first().waitFor();
    expect(await window.accessibilityFaults()).toEqual([]);
    await page.getByRole('button', { name: 'Watch: Beginner, try 2' }).press('Enter');

    // The try that is watched goes just as it did without a window.
    const { goes } = studio.library.store.get('SELECT goes FROM playtests');
    const go = JSON.parse(goes).find(({ bot, seed }) => bot === 'novice' && seed === 1);
    await page.locator(`.bot-live[data-stage="${go.ending}"]`).waitFor();
    expect(await page.locator('.bot-live time').innerText()).toBe(clock(go.seconds));
    const save = studio.library.playSave(id);
    expect(JSON.parse(save).best).toBe(own.best);

    await page.getByRole('button', { name: 'Back to my game' }).click();
    await window.gameHasKeys();
    const back = await window.state();
    expect(back).toMatchObject({ screen: 'play', lives: own.lives, trial: false });
    expect(Math.abs(back.hero.x - own.hero.x)).toBeLessThan(16);

    await window.prompt.fill('make the crabs slower');
    await window.prompt.press('Enter');
    await page.getByText('You have changed the game since this test.').waitFor();
    await page.getByRole('button', { name: 'Test it again' }).press('Enter');
    await page.getByRole('button', { name: 'Stop the bots' }).press('Enter');
    await page.locator('.bot-run[data-running="false"]').waitFor();

    const tougher = { op: 'scale', cast: 'hero', component: 'health', parameter: 'points', factor: 2 };
    await studio.edit(id, [tougher], { by: 'tuner' });
    await window.prompt.fill('night colours');
    await window.prompt.press('Enter');
    expect(await page.locator('.bot-tunings article').innerText()).toMatch(/Made a little easier.*→/s);
  },
);
