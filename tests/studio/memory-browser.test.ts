import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keepFix } from '../../core/memory/corrections.ts';
import { logVisit } from '../../core/memory/visits.ts';
import { studiosInChromium } from './browser.ts';

const launch = studiosInChromium(['--disable-webgl2']);

test('the chip leads to the Memory page, where all is seen, shared, rolled back, exported and forgotten', async () => {
  const { studio, window, page } = await launch({ checking: false });
  const { memory, library } = studio;
  await studio.remember('I always want easy games');
  const old = await studio.make('a fox, 1 level');
  const [hard] = await studio.remember('I always want hard games');
  const correction = { type: 'correction', word: 'zib', field: 'picture', value: { id: 'frog' } };
  const fix = { correction, sentence: 'a zib hops', lang: 'en', role: 'hero', picture: 'frog' };
  const zib = keepFix(library.store, memory.facts, fix, 'zib means frog', old.id, 1);
  logVisit(library.store, { program: 'Notebook', tool: 'recall', read: [hard.id], written: [] });

  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const card = (name) => page.getByRole('group', { name });
  const cards = () => page.locator('.fact h4').allInnerTexts();
  const isClean = async () => expect(await window.accessibilityFaults()).toEqual([]);
  const confirm = (name) => button(name, page.locator('.question')).click();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));

  await window.prompt.fill('my cat Miso is orange');
  await page.keyboard.press('Enter');
  const chip = page.locator('.memory-chip[data-news="learnt"]');
  expect(await chip.innerText()).toContain('Miso is an orange cat');
  expect(requests.filter((url) => url.includes('/memory'))).toEqual([]);
  await isClean();
  await chip.click();
  await card('Miso is an orange cat').locator('img').waitFor();
  expect(await card('Miso is an orange cat').innerText()).toContain('my cat Miso is orange');
  expect(await card('Games are easy').innerText()).toContain('No longer');
  await isClean();

  await page.keyboard.type('frog');
  await window.until(async () => (await cards()).join() === '“zib” means a frog');
  await card('zib').getByRole('switch').press('Space');
  await card('zib').getByRole('switch', { checked: true }).waitFor();
  await button('Roll back').click();
  await button('Use again').waitFor();
  expect(memory.facts.get(zib.id)).toMatchObject({ shareable: true, standing: 'rolled-back' });
  await page.keyboard.press('Enter');
  await button('Export corrections').click();
  const [download] = await Promise.all([page.waitForEvent('download'), confirm('Export corrections')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({ text: 'a zib hops' });
  await page.getByRole('searchbox').clear();

  await button('Forget', card('Miso is an orange cat')).click();
  await page.keyboard.press('Escape');
  await page.locator('.question').waitFor({ state: 'detached' });
  expect(memory.list().some(({ text }) => text.includes('Miso'))).toBe(true);
  await page.keyboard.press('Enter');
  await confirm('Forget');
  await chip.waitFor({ state: 'detached' });
  expect(memory.list().some(({ text }) => text.includes('Miso'))).toBe(false);
  await page.locator('.memory input[type="search"]:focus').waitFor();

  await button(`Open ${old.title}`, card('Games are easy')).click();
  await page.locator('.memory-chip', { hasText: 'Games are easy' }).click();
  await card('Games are easy').waitFor();
  expect(await cards()).not.toContain('Games are hard');
  await page.getByRole('radio', { name: 'This game', exact: true }).press('ArrowRight');
  expect(await page.locator('.visit').innerText()).toMatch(/Notebook.*Read\s+Games are hard/s);
  await isClean();

  await page.getByRole('switch', { name: 'Remember me' }).click();
  await page.getByText('Switched off').waitFor();
  await button('Forget everything').click();
  await confirm('Forget everything');
  await page.getByText('Something since forgotten').waitFor();
  expect([memory.isOn, memory.list()]).toEqual([false, []]);

  // Words that only tell of the maker have done their work, though the game is as it was.
  memory.switchOn(true);
  await button('Close').click();
  await window.prompt.fill('my rabbit Pip is white');
  await page.keyboard.press('Enter');
  expect(await chip.innerText()).toContain('Pip is a white rabbit');
  expect(await window.prompt.inputValue()).toBe('a fox, 1 level');
});
