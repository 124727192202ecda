import { expect, test, vi } from 'vitest';
import { studiosInChromium } from '../studio/browser.ts';
import { IS_SWEEP } from '../sweep.ts';

const launch = studiosInChromium();

const SENTENCE = 'a fox collects apples and avoids bats, 1 level, no boss';

async function start() {
  const { studio, window, page } = await launch();
  // A bot would play each of the many versions, and is not what is tested here.
  await page.route('**/check', (route) => route.fulfill({ status: 202 }));
  const summary = () => studio.list()[0];
  return {
    studio,
    window,
    page,
    summary,
    untilSummary: (wanted) => vi.waitFor(() => expect(summary()).toMatchObject(wanted), { timeout: 60_000 }),
    button: (name, within = page) => within.getByRole('button', { name, exact: true }),
    screenBox: () => page.locator('iframe').boundingBox(),
  };
}

test.runIf(IS_SWEEP)('a maker takes a suggestion, walks the levels and undoes a surprise', async () => {
  const { studio, window, page, summary, untilSummary, button, screenBox } = await start();
  const suggestions = page.locator('.next-steps .suggestion[aria-disabled="false"]');

  // Suggestions are asked for after the first frame, and leave the game its size.
  const framesAtAsking = [];
  page.on('request', async (request) => {
    if (request.url().includes('/suggestions'))
      framesAtAsking.push(await window.measures('make-to-frame').catch(() => null));
  });
  await window.engineReady();
  const empty = await screenBox();
  await window.make(SENTENCE);
  await suggestions.nth(3).waitFor();
  expect(framesAtAsking[0]).toHaveLength(1);
  expect(await screenBox()).toEqual(empty);
  expect(await window.accessibilityFaults()).toEqual([]);
  await window.untilFrame('tweak-to-frame', () => suggestions.filter({ hasText: /^Add an? .* boss$/ }).click());
  expect(summary().cast.map(({ role }) => role)).toContain('boss');

  // One more level, another layout for it alone, and the ending.
  await window.openTool('levels');
  await button('Levels: more').click();
  await page.locator('.level-card img').nth(1).waitFor();
  await page.locator('.levels[aria-busy="false"]').waitFor();
  const first = studio.game(summary().id).levels;
  await button('All new').click();
  await window.untilState(({ screen }) => screen === 'play');
  const before = studio.game(summary().id).levels;
  expect([0, 1].map((index) => String(before[index].tiles) === String(first[index].tiles))).toEqual([false, false]);
  await button('Another layout for level 2').click();
  await window.untilState(({ screen, level }) => screen === 'play' && level === 1);
  const after = studio.game(summary().id).levels;
  expect([0, 1].map((index) => String(after[index].tiles) === String(before[index].tiles))).toEqual([true, false]);
  expect(await window.accessibilityFaults()).toEqual([]);
  await button(`Play level 1 ${after[0].name}`).click();
  await window.gameHasKeys();
  const { hero } = await window.untilState(({ level }) => level === 0);
  await window.hold('ArrowRight', (now) => now.hero.x > hero.x + 8);
  await page.getByRole('button', { name: 'The ending' }).click();
  await window.untilState(({ screen }) => screen === 'result');

  // A surprise is one version, and Undo takes it back.
  const unsurprised = summary();
  await window.untilFrame('tweak-to-frame', () => button('Surprise me', page.locator('.next-steps')).click());
  expect(summary().version).toBe(unsurprised.version + 1);
  await button('Undo', page.locator('.changes')).click();
  await untilSummary({ cast: unsurprised.cast, place: unsurprised.place, palette: unsurprised.palette });
});

test('the chips change the cast and the rules, by keys and by mouse', async () => {
  const { studio, window, page, summary, untilSummary, button, screenBox } = await start();
  const { keyboard } = page;
  const chip = (kind) => page.locator(`.chip[data-kind="${kind}"]`);
  // None of this needs the game drawn, which is most of what a browser test costs.
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.reload();
  await page.locator('.power-light[data-engine="failed"]').waitFor();
  const empty = await screenBox();
  await window.prompt.fill(SENTENCE);
  await keyboard.press('Enter');

  // The gallery by keys alone: to the far end, back to the search, a typo, and one step to the right and back.
  await chip('hero').press('Enter');
  const active = page.getByRole('option', { selected: true });
  await active.locator('img').waitFor();
  expect(await active.innerText()).toMatch(/^Fox/);
  expect(await window.accessibilityFaults()).toEqual([]);
  await keyboard.press('ArrowDown');
  await keyboard.press('End');
  await active.locator('img').waitFor();
  expect(Number(await active.getAttribute('aria-posinset'))).toBeGreaterThan(1300);
  expect(await page.getByRole('option').count()).toBeLessThan(150);
  await keyboard.type('dargon');
  await active.filter({ hasText: /^Dragon$/ }).waitFor();
  await page
    .getByRole('textbox', { name: 'Search the pictures' })
    .dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await page.getByRole('radio', { name: 'Pink' }).click();
  await page.getByRole('listbox').focus();
  for (const key of ['ArrowRight', 'ArrowLeft', 'Enter']) await keyboard.press(key);
  await chip('hero').filter({ hasText: 'Dragon' }).waitFor();
  expect(studio.game(summary().id).cast[0].art).toEqual({ id: 'dragon', tint: 'pink' });
  expect(await page.evaluate(() => document.activeElement.dataset.kind)).toBe('hero');

  // Removing and adding, by mouse.
  await chip('enemy').click();
  await button('Remove Bat').click();
  await chip('enemy').waitFor({ state: 'detached' });
  await chip('add').click();
  await button('Someone to rescue').click();
  await page.getByRole('radio', { name: 'Toys' }).click();
  await page.getByRole('textbox', { name: 'Search the pictures' }).fill('chim canh cut');
  await keyboard.press('Enter');
  await chip('friend').filter({ hasText: 'Penguin' }).waitFor();

  // The small pickers.
  await chip('place').click();
  await button('Desert').click();
  await chip('place').filter({ hasText: 'Desert' }).waitFor();
  await keyboard.press('Escape');
  await chip('difficulty').click();
  await button('Lives: more').dblclick();
  await untilSummary({ place: 'desert', lives: 5 });
  expect(await window.accessibilityFaults()).toEqual([]);
  await keyboard.press('Escape');
  expect(await screenBox()).toEqual(empty);

  // In Vietnamese, a whole new game.
  await page.locator('.language-switch input').last().click();
  await page.locator('.ideas-button').click();
  await page.locator('.ideas .suggestion').first().waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);
  await button('Bất ngờ đi', page.locator('.ideas')).click();
  await window.until(() => studio.list().length === 2);
  expect(studio.list().map(({ language, notes }) => [language, notes])).toContainEqual(['vi', []]);
});
