import { expect, test } from 'vitest';
import { studiosInChromium } from './browser.ts';

// No view needs the game drawn, which is most of what a browser test costs.
const launch = studiosInChromium(['--disable-webgl2']);

/** In the order of Tab: what opens each view, and what shows that it is ready. */
const VIEWS = [
  ['.ideas-button', '.ideas .suggestion'],
  ['.shelf-button', '.cartridge'],
  ['.memory-button', '.memory .shelf-nothing'],
  ['.model-button', '.brain-panel'],
  ['[data-tool="levels"]', '.level-card'],
  ['[data-tool="words"]', '.word-field'],
  ['[data-tool="drawing"]', '.drawing-mine p'],
  ['[data-tool="inspector"]', '.tinker-tile'],
  ['[data-tool="painter"]', '.easel[data-ready="true"]'],
  ['[data-tool="bots"]', '.bot-tunings'],
  ['[data-tool="history"]', '.version'],
  ['.export-button', '.share-ways'],
  ['.chip[data-kind="hero"]', '.gallery-tile'],
  ['.chip[data-kind="place"]', '.picker-option'],
];

const hasFocus = (page, selector) => page.locator(`${selector}:focus`).count();

async function tabTo({ page }, selector) {
  for (let presses = 0; !(await hasFocus(page, selector)); presses++) {
    expect(presses, `Tab never reaches ${selector}`).toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
}

/** Whatever reaches out of the window, or would have to be scrolled sideways. */
function spills({ page }) {
  return page.locator('html, dialog, .drawer-body, :popover-open').evaluateAll((views) =>
    views
      .filter((view) => {
        const { left, top, right, bottom } = view.getBoundingClientRect();
        return (
          Math.min(left, top) < 0 || right > innerWidth || bottom > innerHeight || view.scrollWidth > view.clientWidth
        );
      })
      .map(({ tagName, className }) => `${tagName} ${className}`),
  );
}

test('in Vietnamese at 1024×640, every view opens and closes by keyboard alone, fits, and is clean under axe', async () => {
  const { window, page } = await launch({ locale: 'vi-VN', checking: false });
  const { keyboard } = page;
  const isSound = async (view) =>
    expect([...(await window.accessibilityFaults()), ...(await spills(window))], view).toEqual([]);

  // The welcome stays for as long as the engine's page has not come.
  const preview = await page.locator('iframe[src]').getAttribute('src');
  const { promise: seen, resolve: letEngineCome } = Promise.withResolvers();
  await page.route(preview, (route) => seen.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await page.locator('.welcome .example').first().waitFor();
  await isSound('the welcome');
  letEngineCome();

  await keyboard.insertText('chú mèo nhặt cá và tránh dơi, 2 màn');
  await keyboard.press('Enter');
  await page.locator('.next-steps .suggestion').first().waitFor();
  await isSound('the game');

  const long = ['Đổi dơi thành khủng long bạo chúa', 'Cho chim cánh cụt đội vương miện', 'Chuyển sang hoàng hôn'];
  const suggestions = [...long, 'Dời tới xứ bánh kẹo'].map((words) => ({ words, art: { id: 'cat' } }));
  await page.route('**/suggestions?*count=4*', (route) => route.fulfill({ json: { suggestions } }));
  await page.getByRole('button', { name: 'Gợi ý khác' }).dispatchEvent('click');
  const row = page.locator('.next-steps .suggestion:visible > :last-child');
  await window.until(async () => String(await row.allInnerTexts()) === String(long), 'those that fit');
  expect(await row.evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth))).toBe(false);

  for (const [opener, content] of VIEWS) {
    await tabTo(window, opener);
    await keyboard.press('Enter');
    await page.locator(content).first().waitFor();
    await isSound(opener);
    if (opener === '.model-button') {
      await tabTo(window, '.brain-ways input');
      for (const source of ['file', 'ollama', 'remote']) {
        await keyboard.press('ArrowRight');
        expect(await hasFocus(page, `[data-source="${source}"] input`)).toBe(1);
        await isSound(source);
      }
    }
    await keyboard.press('Escape');
    await page.locator(content).first().waitFor({ state: 'hidden' });
    await window.until(() => hasFocus(page, opener), `the focus to return to ${opener}`);
  }
});

test('a view that cannot be loaded says so in plain words, and tries again', async () => {
  const { studio, window, page } = await launch({ checking: false });
  await window.reopen((await studio.make('a fox, 1 level')).id);
  for (const [tool, request, content] of [
    ['levels', '**/choices', '.level-card'],
    ['inspector', '**/inspect', '.tinker-tile'],
    ['bots', '**/playtest/0', '.bot-skills'],
    ['history', '**/history?*', '.version'],
  ]) {
    await page.route(request, (route) => route.abort(), { times: 1 });
    await window.openTool(tool);
    expect(await page.getByRole('alert').innerText()).toMatch(/^Playseed has stopped/);
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.locator(content).first().waitFor();
  }
});

test("a drawer uses the kind's words and leaves Share at hand, and a sheet hides neither a toast nor a drop", async () => {
  const { studio, window, page } = await launch({ checking: false });
  await window.reopen((await studio.make('a tower defense where cats defend a cake, 1 level')).id);
  await window.openTool('words');
  await page.getByRole('textbox', { name: 'Defend' }).waitFor();

  await page.route('**/settings', (route) => route.abort());
  await page.getByRole('radio', { name: 'Tiếng Việt' }).click();
  await page.getByRole('button', { name: 'Chia sẻ' }).click();
  await page.locator('.share .toast').waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);
  await page.locator('.toast button').click();
  await page.locator('.toast').waitFor({ state: 'detached' });

  const dataTransfer = await page.evaluateHandle(() => {
    const held = new DataTransfer();
    held.items.add(new File(['Dear Playseed'], 'library.sqlite'));
    return held;
  });
  const drag = (type) => page.locator('.share').dispatchEvent(type, { dataTransfer });
  await window.until(() => drag('dragover').then(() => page.locator('.share .drop-sheet').count()));
  await drag('drop');
  await page.locator('.backups').getByText('Đây không phải bản sao lưu').waitFor();
});
