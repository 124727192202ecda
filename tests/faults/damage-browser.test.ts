import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARY_FILE } from '../../core/library/library.ts';
import { Studio } from '../../core/studio/studio.ts';
import { addGame } from '../library/games.ts';
import { studiosInChromium } from '../studio/browser.ts';
import { temporaryHome } from '../studio/home.ts';

const launch = studiosInChromium();

test('the studio says that the library was restored, until the maker closes the card', async () => {
  const home = temporaryHome();
  const before = new Studio({ home });
  addGame(before.library, 'One');
  await before.close();
  writeFileSync(join(home, LIBRARY_FILE), 'not a library '.repeat(999));

  const { page, window, studio } = await launch({ home });
  const card = page.getByRole('alert').filter({ hasText: 'Your library was damaged' });
  expect(await card.textContent()).toContain(studio.recovery.keptAt);
  expect(await window.accessibilityFaults()).toEqual([]);
  await page.reload();
  await Promise.all([page.waitForResponse(/recovery$/), card.getByRole('button', { name: 'Close' }).click()]);
  await page.reload();
  await window.engineReady();
  expect(await card.count()).toBe(0);
});
