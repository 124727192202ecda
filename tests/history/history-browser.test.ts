import { expect, test } from 'vitest';
import { studiosInChromium } from '../studio/browser.ts';

const launch = studiosInChromium();

test('a maker types their own words, takes them back, and goes through the history', async () => {
  const { studio, window, page } = await launch();
  await window.make('a fox collects apples, 1 level');
  const [{ id, title }] = studio.list();
  const atVersion = (number) => window.until(() => studio.show(id).version === number, `version ${number}`);
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const undo = page.locator('.tool-bar').getByRole('button', { name: 'Undo' });
  expect(await undo.isDisabled()).toBe(true);

  // Enter saves, and so does leaving a field, and so does a pause.
  await window.openTool('words');
  await field('Title').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('bé NA’s day');
  await page.keyboard.press('Enter');
  await window.untilState((state) => state.title === 'bé NA’s day');
  await field('Story').fill('Na has lost her cake.');
  await field('Made by').click();
  await page.keyboard.insertText('chú Minh');
  await field('Your message').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText('Happy birthday, Lan! 🎂');
  await window.untilState(({ screen }) => screen === 'result');
  expect(studio.game(id)).toMatchObject({
    title: 'bé NA’s day',
    story: 'Na has lost her cake.',
    author: 'chú Minh',
    ending: 'Happy birthday, Lan! 🎂',
  });
  const typed = studio.show(id).version;

  // Neither the input method's Enter, nor too long a text, nor a field's own undo makes a version.
  await field('You are').click();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'La', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await page.keyboard.insertText('n'.repeat(40));
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('3 too many').waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);
  await page.keyboard.press('Control+z');
  await field('You are').fill('Fox');
  await field('Title').fill('');
  await page.keyboard.press('Enter');
  await window.untilState((state) => state.title === title);
  await window.until(async () => (await field('Title').inputValue()) === title);
  expect(studio.show(id).version).toBe(typed + 1);

  // By the button, by keys in the page, and by keys in the game.
  await undo.click();
  await page.getByRole('region', { name: 'Back as it was' }).getByText('bé NA’s day').waitFor();
  expect(await field('Title').inputValue()).toBe('bé NA’s day');
  await page.keyboard.press('Control+Shift+z');
  await window.untilState((state) => state.title === title);
  await page.locator('iframe').click({ position: { x: 5, y: 5 } });
  await window.gameHasKeys();
  await page.keyboard.press('Control+z');
  await atVersion(typed);
  await page.keyboard.press('Control+y');
  await atVersion(typed + 1);

  await window.openTool('history');
  await page.getByRole('button', { name: /Happy birthday, Lan/ }).click();
  await page.locator(`[data-version="${typed}"][aria-current="true"]`).waitFor();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await page.locator('[data-version="1"][aria-current="true"]').waitFor();
  await window.prompt.fill('make it winter');
  await window.untilFrame('tweak-to-frame', () => window.prompt.press('Enter'));
  await page.getByRole('button', { name: /make it winter.*Winter.*You are here.*from 1/ }).waitFor();
  expect(await page.locator('.version[data-state="aside"]').count()).toBe(typed);
  await page.locator('.version img').first().waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);

  await page.getByRole('button', { name: 'Start a new game from here' }).click();
  await page.getByText('This is a new game').waitFor();
  expect(studio.list()).toMatchObject([
    { version: 1, season: 'winter' },
    { id, version: typed + 2 },
  ]);

  await window.openTool('words');
  await field('Collect').fill('bánh TÁO');
  await page.keyboard.press('Enter');
  await page.locator('.chip[data-kind="pickup"]', { hasText: /bánh TÁO/ }).waitFor();
});
