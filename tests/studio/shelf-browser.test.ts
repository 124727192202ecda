import { expect, test } from 'vitest';
import { addGame } from '../library/games.ts';
import { studiosInChromium } from './browser.ts';
import { homeOfFormat } from './home.ts';

const launch = studiosInChromium();
const FARM = 'Nông trại bí ngô của Mèo';

test('a maker carries on playing, tidies the shelf, and gets a deleted game back from a backup', {
  timeout: 300_000,
}, async () => {
  const { studio, window, page } = await launch({ home: homeOfFormat(2), hasTouch: true, checking: false });
  const { library } = studio;
  const { keyboard } = page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const card = (title) => page.locator('.cartridge-slot').filter({ has: page.getByText(title, { exact: true }) });
  const tool = (title, name) => card(title).getByRole('button', { name, exact: true });
  const view = (name) => page.getByRole('radio', { name }).click();
  const shown = (titles) =>
    expect.poll(() => page.locator('.cartridge strong').allInnerTexts(), patient).toEqual(titles);
  const focusedTitle = () =>
    page.evaluate(() => document.activeElement.closest('li')?.querySelector('strong').textContent);
  const focusedOn = (title) => expect.poll(focusedTitle, patient).toBe(title);
  const moving = () =>
    page.evaluate(() => document.querySelector('.parade').parentElement.getAnimations({ subtree: true }).length);
  const patient = { timeout: 60_000 };

  // The welcome screen goes straight back to the farm's second morning.
  await page.locator('.continue-latest', { hasText: 'Ngày 2' }).click();
  await window.gameHasKeys();
  await window.untilState(({ title, screen, counts }) => title === FARM && screen === 'play' && counts.woke === 1);

  // As on a first run.
  library.store.run(`DELETE FROM settings WHERE name = 'examples'`);
  await button('Kho trò chơi').click();
  await card('Cáo và mùa đông kỳ diệu').getByText('Trò mẫu').waitFor();
  expect(studio.list()).toHaveLength(5);
  expect(await window.accessibilityFaults()).toEqual([]);
  await keyboard.press('Escape');
  await page.getByRole('radio', { name: 'English' }).click();
  await button('My games').click();

  // By keyboard: search, the living picture, a star, a name and a copy.
  await keyboard.type('SUGAR');
  await shown(['Sugar Storm']);
  await keyboard.press('Enter');
  await focusedOn('Sugar Storm');
  await page.locator('.marcher[data-role="hero"]').first().waitFor();
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toBe(0);
  for (const key of ['Tab', 'Space']) await keyboard.press(key);
  await card('Sugar Storm').locator('[aria-pressed="true"]').waitFor();
  await keyboard.press('F2');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.imeSetComposition', { text: 'Su', selectionStart: 2, selectionEnd: 2 });
  await keyboard.press('Enter');
  await keyboard.insertText('Sugar <b>Rồng</b>');
  expect(await window.accessibilityFaults()).toEqual([]);
  await keyboard.press('Enter');
  await focusedOn('Sugar <b>Rồng</b>');
  expect(studio.list('sugar')).toMatchObject([{ version: 3 }]);
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await focusedOn('Sugar <b>Rồng</b> 2');
  await keyboard.press('Delete');
  await focusedOn('Sugar <b>Rồng</b>');
  await page.getByRole('searchbox').fill('');
  await view('Favourites');
  await shown(['Sugar <b>Rồng</b>']);

  // The open game is renamed on screen too, and closed by the bin.
  await view('Continue playing');
  await shown([FARM, "Fox's Big Cave Trip"]);
  await tool(FARM, 'Rename').tap();
  await keyboard.insertText('🎃'.repeat(61));
  await page.getByText('That is 1 letter too long').waitFor();
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('Pumpkins\n');
  await window.untilState(({ title }) => title === 'Pumpkins');
  await tool('Pumpkins', 'Put in the bin').click();
  await page.getByText('“Pumpkins” was open. It is closed now').waitFor();
  await page.locator('.welcome').waitFor();
  expect(studio.list('pumpkins')).toEqual([]);
  await view('Bin');
  await card('Pumpkins').getByText('Put back').click();
  await shown(['Sugar <b>Rồng</b> 2']);

  await button('Back up').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save a backup', { exact: true }).click(),
  ]);
  await page.getByText('Your backup is ready').waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);
  await keyboard.press('Escape');

  // Enter alone keeps what is in the bin.
  await button('Empty the bin').click();
  await keyboard.press('Enter');
  await button('Empty the bin').click();
  await page.getByRole('dialog', { name: 'Empty the bin?' }).getByText('1 game will be gone').waitFor();
  await button('Empty the bin').last().click();
  await page.getByText('The bin is empty').waitFor();

  await button('Back up').click();
  const bringIn = async (file) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Bring a backup in').click(),
    ]);
    await chooser.setFiles(file);
  };
  await bringIn({ name: 'letter.txt', mimeType: 'text/plain', buffer: Buffer.from('Dear Playseed') });
  await page.getByText('This is not a Playseed backup').waitFor();
  await bringIn(await download.path());
  await page.getByText('1 game added').waitFor();
  await button('See my games').click();
  await page.getByRole('radio', { name: 'Bin 1' }).waitFor();

  // Games made elsewhere turn up, and only those in sight are drawn.
  for (let number = 1; number <= 150; number++)
    library.keepThumbnail(addGame(library, `Game ${number}`), 1, Uint8Array.of(0));
  await card('Game 150').waitFor();
  await page.getByRole('searchbox').fill('game');
  await page.getByText('150 games found').waitFor();
  for (const [key, title] of [
    ['ArrowDown', 150],
    ['ArrowRight', 149],
    ['ArrowDown', 145],
    ['End', 1],
    ['ArrowUp', 5],
    ['Home', 150],
  ]) {
    await keyboard.press(key);
    await focusedOn(`Game ${title}`);
  }
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, 5000);
  await card('Game 66').waitFor();
  expect(await page.locator('.cartridge').count()).toBeLessThan(25);
  await keyboard.press('ArrowRight');
  await focusedOn('Game 149');

  await view('Continue playing');
  await page.getByRole('searchbox').fill('fox');
  await card("Fox's Big Cave Trip").getByText('Best 30').click();
  await window.gameHasKeys();
  await window.untilState(({ screen, score }) => screen === 'play' && score === 30);
});
