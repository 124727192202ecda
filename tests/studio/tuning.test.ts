import { expect, test, vi } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { ambushed, flatGame, harsh } from '../tune/broken.ts';
import { studiosInChromium } from './browser.ts';
import { replaceGame } from './replace-game.ts';

const launch = studiosInChromium();

async function openGame({ studio, window, page }, game) {
  const { id } = await studio.make('a fox, 1 level');
  replaceGame(studio, id, game);
  await page.getByRole('button', { name: 'My games' }).click();
  await page.locator('.cartridge').click();
  await window.gameHasKeys();
  return id;
}

test('before play has begun, a repair is made and shown', async () => {
  const launched = await launch();
  const { studio, page } = launched;
  const id = await openGame(launched, ambushed());
  expect(await page.locator('.tuning[data-stage="made"] li').innerText()).toBe('Level 1: crab in the way → gone');
  await page.locator('.badge[data-state="won"]').waitFor();
  expect(studio.show(id)).toMatchObject({ version: 3, playtest: 'won' });
});

test.runIf(IS_SWEEP)('during play a change is offered, and made only by its button', async () => {
  const launched = await launch({ balancing: true });
  const { studio, window, page } = launched;
  const { promise: playing, resolve } = Promise.withResolvers();
  const balance = studio.tuner.balance.bind(studio.tuner);
  vi.spyOn(studio.tuner, 'balance').mockImplementation((...call) => playing.then(() => balance(...call)));
  const id = await openGame(launched, harsh(flatGame()));
  await page.keyboard.press('Space');
  await window.untilState(({ screen }) => screen === 'play');
  resolve();

  expect(await page.locator('.tuning[data-stage="offered"]').innerText()).toMatch(/Fox: hearts 1 → \d/);
  expect(await window.state()).toMatchObject({ screen: 'play', hero: { health: 1 } });
  expect(studio.show(id).version).toBe(2);
  await window.gameHasKeys();

  await page.getByRole('button', { name: 'Make it easier' }).click();
  await window.untilState(({ hero }) => hero.health > 1);
  await window.gameHasKeys();
  expect([studio.show(id).version, await window.verdict()]).toEqual([3, 'won']);
});

test.runIf(IS_SWEEP)('the keys of the abilities that the hero has are shown, and so is the boss', async () => {
  const { window, page } = await launch();
  await window.make('a knight with a sword and bombs fights a dragon boss, 1 level');
  expect(await page.locator('.key-hints dd').allInnerTexts()).toEqual(['Move', 'Jump', 'Sword', 'Bomb', 'Leave']);
  expect(await page.locator('.chip[data-kind="boss"] .chip-value').innerText()).toMatch(/dragon/i);
});
