import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { IS_SWEEP } from '../sweep.ts';
import { studiosInChromium } from './browser.ts';
import { temporaryHome } from './home.ts';

describe('with a working engine', () => {
  const launch = studiosInChromium();

  test('a title of markup stays text in the studio, the game, the shelf and the export', async () => {
    const title = '</script><b>"x"';
    const { studio, window, page } = await launch();
    await window.make(`a cat game called “${title}”`);
    expect(studio.list()[0].title).toBe(title);
    expect(await page.locator('.game-title').innerText()).toBe(title);
    expect(await page.title()).toBe(`${title} · Playseed`);
    expect((await window.state()).title).toBe(title);

    await page.getByText('Share').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('One file').click()]);
    expect(download.suggestedFilename()).toBe('script b x.html');
    expect(readFileSync(await download.path(), 'utf8')).not.toContain(title);

    await page.getByRole('button', { name: 'My games' }).click();
    expect(await page.locator('.cartridge strong').innerText()).toBe(title);
    expect(await page.locator('b').count()).toBe(0);
  });

  test.runIf(IS_SWEEP)('an engine that failed to start is tried again with the next game', async () => {
    const { window, page } = await launch();
    await page.route('**/runtime.pck', (route) => route.abort());
    await page.reload();
    await page.locator('.power-light[data-engine="failed"]').waitFor();
    await page.unrouteAll();
    await window.make('a cat, 1 level');
    expect((await window.state()).screen).toBe('title');
  });
});

describe('without WebGL 2', () => {
  const launch = studiosInChromium(['--disable-webgl2']);

  test('the preview says why, and nonsense still gets a saved, beaten game with a note', async () => {
    const { studio, window, page } = await launch();
    await page.locator('.welcome').waitFor({ state: 'detached' });
    await page
      .frameLocator('iframe')
      .getByText(/WebGL 2/)
      .first()
      .waitFor();
    await window.prompt.fill('zxqv blorf wug');
    await window.prompt.press('Enter');
    expect(await window.verdict()).toBe('won');
    const [{ notes }] = studio.list();
    expect(notes[0].code).toBe('not-understood');
    expect(await page.locator('.note').allInnerTexts()).toEqual(notes.map(({ message }) => message));
  });

  // The tests below draw no game, and are quicker without an engine starting behind them.

  test('Enter during IME composition does not submit', async () => {
    const { studio, window, page } = await launch();
    const sent = [];
    page.on('request', (request) => request.url().endsWith('/api/games') && sent.push(request.postDataJSON().text));
    await window.prompt.fill('chú ');
    const browser = await page.context().newCDPSession(page);
    await browser.send('Input.imeSetComposition', { text: 'meo', selectionStart: 3, selectionEnd: 3 });
    await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
    await browser.send('Input.insertText', { text: 'mèo' });
    await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    await page.keyboard.type(' bay');
    await page.keyboard.press('Enter');
    await page.locator('.game-title').waitFor();
    expect(sent).toEqual(['chú mèo bay']);
    expect(studio.list()).toHaveLength(1);
  });

  test('an empty or overlong sentence is refused in the chosen language, and its text is kept', async () => {
    const { studio, window, page, home } = await launch();
    async function refusalOf(sentence) {
      await window.prompt.fill(sentence);
      await window.prompt.press('Enter');
      const message = await page.getByRole('alert').innerText();
      expect(await window.prompt.inputValue()).toBe(sentence);
      return message;
    }
    expect(await refusalOf('   ')).toMatch(/Type a few words/);
    expect(await refusalOf('a cat '.repeat(334))).toMatch(/more than 2,000 characters/);
    await page.getByRole('radio', { name: 'Tiếng Việt' }).click();
    expect(await refusalOf('')).toMatch(/Hãy gõ vài chữ/);
    expect(studio.list()).toEqual([]);

    const again = await launch({ home });
    await again.page.locator('html[lang="vi"]').getByText('Gieo hạt!').waitFor();
  });

  test('the badge says when the bot could not run or was stopped, and can try again', async () => {
    const { studio, window, page } = await launch();
    await page.locator('.welcome').waitFor({ state: 'detached' });
    vi.stubEnv('PLAYSEED_CACHE', temporaryHome());
    onTestFinished(() => vi.unstubAllEnvs());
    await window.prompt.fill('a cat, 1 level');
    await window.prompt.press('Enter');
    expect(await window.verdict()).toBe('not-run');
    expect(await page.locator('.note').innerText()).toMatch(/could not run: .* not installed/);
    vi.unstubAllEnvs();

    const untilAborted = (_, { signal }) => once(signal, 'abort').then(() => signal.throwIfAborted());
    const playtest = vi.spyOn(studio, 'playtest').mockImplementationOnce(untilAborted);
    await page.getByRole('button', { name: 'Check again' }).click();
    await window.until(() => playtest.mock.calls.length);
    await page.getByRole('button', { name: 'Stop checking' }).click();
    await window.until(() => playtest.mock.calls[0][1].signal.aborted);
    expect(await page.locator('.badge').innerText()).toBe('Not checked yet');

    await page.getByRole('button', { name: 'Check again' }).click();
    expect(await window.verdict()).toBe('won');
  });

  test('a wrong token, or a studio that has stopped, is explained', async () => {
    const { page, address, stop } = await launch();
    const previewLoaded = () => page.locator('.power-light[data-engine="failed"]').waitFor();
    await previewLoaded();
    await page.goto(`${address}0`);
    await page.getByText('Open the address that Playseed printed').waitFor();
    await page.goto(address);
    await previewLoaded();
    await stop();
    await page.getByText('Playseed has stopped').waitFor();
  });

  test.each([
    [1024, 640],
    [3840, 2160],
  ])('at %i×%i the game, the toggles and the chips need no scrolling', async (width, height) => {
    const { window, page } = await launch({ viewport: { width, height }, locale: 'vi-VN' });
    await window.prompt.fill(
      'chú mèo tam thể nhặt bánh kem và ngôi sao, tránh cá sấu, cua và rắn, tránh xương rồng, giải cứu chim cánh cụt, đánh trùm khủng long bạo chúa, 500 mạng',
    );
    await window.prompt.press('Enter');
    await page.locator('.note').first().waitFor();
    await window.until(() => page.locator('.chips').evaluate((row) => row.scrollWidth === row.clientWidth));
    const boxes = await page
      .locator('iframe, .toggle, .button, .chip, .note, .badge')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(boxes.filter((box) => box.top < 0 || box.left < 0 || box.right > width || box.bottom > height)).toEqual([]);
    expect((await page.locator('iframe').boundingBox()).width).toBeGreaterThan(width / 2);
  });
});
