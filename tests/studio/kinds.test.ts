import { expect, test } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { studiosInChromium } from './browser.ts';

const launch = studiosInChromium();

test.runIf(IS_SWEEP)('the keys, chips and suggestions follow the kind, also when words change it', async () => {
  const { window, page } = await launch();
  const keys = () => page.locator('.key-hints dd').allInnerTexts();
  await window.make('a dragon shooting cupcakes, 1 level');
  expect(await keys()).toEqual(['Fly', 'Bomb', 'Leave']);
  expect(await page.locator('.chip[data-kind="difficulty"] .chip-label').textContent()).toMatch(/^1 stage ·/);

  await page.getByRole('button', { name: 'Ideas' }).click();
  await page.locator('.ideas .suggestion').first().click();
  await page.locator('.change').first().waitFor();

  await page.getByRole('textbox').fill('turn it into a top-down game');
  await page.keyboard.press('Enter');
  await page.locator('.change', { hasText: 'Top-down adventure' }).waitFor();
  expect(await keys()).toEqual(['Move', 'Shoot', 'Dash', 'Leave']);

  await page.locator('.changes').getByRole('button', { name: 'Undo' }).click();
  await expect.poll(keys).toEqual(['Fly', 'Bomb', 'Leave']);
});
