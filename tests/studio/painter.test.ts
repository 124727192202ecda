import { expect, test, vi } from 'vitest';
import { board, cellOf, SENTENCES, thing } from '../paint/strokes.ts';
import { studiosInChromium } from './browser.ts';

const launch = studiosInChromium();

test('a level is painted by mouse, keys and touch, mended on request, and played from a spot', async () => {
  const { studio, window, page } = await launch({ hasTouch: true, checking: false });
  const { id } = await studio.make(SENTENCES.platformer, 3);
  await window.reopen(id);
  await window.gameHasKeys();
  const [column, row] = cellOf(studio.game(id), 'hero');
  const tileAt = (x, y) => board(studio.game(id)).tiles[y][x];
  const versionIs = async (version) => {
    await window.until(() => studio.library.games.currentNumber(id) === version, `version ${version}`);
    await page.locator('.painter-verdict[data-saving="false"]').waitFor();
  };
  const [easel, verdict] = [page.getByRole('application'), page.locator('.painter-verdict')];
  const pick = (name) => page.getByRole('radio', { name, exact: true }).click();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const bundles = vi.spyOn(studio, 'bundle');
  await window.openTool('painter');
  await page.locator('.easel[data-ready="true"]').waitFor();
  expect(await verdict.innerText()).toContain('Everything can be reached');

  // By keys alone: the cursor starts on the hero, who is carried two cells and put down.
  await keys('Space', 'ArrowRight', 'ArrowRight');
  expect(await page.locator('.easel-cursor').textContent()).toMatch(`Column ${column + 3}, row ${row + 1}. Open`);
  expect(await page.locator('.easel-cursor').textContent()).toMatch('Carrying Fox');
  await keys('Space');
  await versionIs(2);
  expect(cellOf(studio.game(id), 'hero')).toEqual([column + 2, row]);
  await keys('Shift+Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Tab', 'Tab', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await page.keyboard.down('Space');
  await keys('ArrowRight');
  await page.keyboard.up('Space');
  await versionIs(3);
  expect(tileAt(column + 2, row - 3) + tileAt(column + 3, row - 3)).toBe('==');

  // The view is at the level's bottom left, at one and a half times its size.
  const frame = await easel.boundingBox();
  const at = (x, y) => ({ x: frame.x + (x + 0.5) * 24, y: frame.y + frame.height - (25.5 - y) * 24 });
  const drag = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  };
  await page.mouse.move(frame.x + 300, frame.y + 200);
  await page.keyboard.down('Shift');
  await page.mouse.wheel(0, 500);
  await page.keyboard.up('Shift');
  await pick('Cookie');
  await page.touchscreen.tap(...Object.values(at(3, row - 13)));
  await versionIs(4);
  expect(cellOf(studio.game(id), studio.game(id).levels[0].actors.at(-1).id)).toEqual([3, row - 13]);
  expect(await verdict.innerText()).toMatch(/1 thing is out of reach\s+Cookie/);
  await page.getByRole('button', { name: 'Show me' }).click();
  expect(await window.accessibilityFaults()).toEqual([]);
  await page.getByRole('button', { name: 'Take out Cookie' }).click();
  await versionIs(5);

  await page.locator('.painter-overview').click({ position: { x: 6, y: 36 } });
  await pick('Ground');
  await pick('Box');
  await drag(at(14, row - 12), at(15, row));
  await versionIs(6);
  expect(await verdict.innerText()).toContain('can’t be finished yet');
  await keys('Control+z');
  await versionIs(5);
  await page.locator('.painter').getByRole('button', { name: 'Redo' }).click();
  await versionIs(6);
  expect(bundles).not.toHaveBeenCalled();

  await keys('Escape');
  await page.getByRole('heading', { name: 'Level 1 can’t be finished yet' }).waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);
  await keys('Enter');
  await verdict.getByText('Mended').waitFor();
  expect(tileAt(15, row - 12)).toBe('#');

  await pick('Move');
  await drag(at(column + 2, row), at(column + 1, row));
  await window.until(() => cellOf(studio.game(id), 'hero')[0] === column + 1, 'the hero to be dragged');

  await page.getByRole('button', { name: 'Play from here' }).click();
  await page.mouse.click(...Object.values(at(15, row - 13)));
  await window.gameHasKeys();
  const { hero } = await window.untilState(({ screen }) => screen === 'play');
  expect([Math.floor(hero.x / 16), Math.round(hero.y / 16)]).toEqual([15, row - 12]);
  expect(thing(studio.game(id), 'hero').x).toBeLessThan(hero.x);
  expect(await page.locator('dialog').count()).toBe(0);

  // The painting outlasts a change in words. Another layout cannot keep it, and says so.
  await window.prompt.fill('make it autumn');
  await window.untilFrame('tweak-to-frame', () => window.prompt.press('Enter'));
  expect([studio.show(id).season, tileAt(15, row - 12)]).toEqual(['autumn', '#']);
  await window.openTool('levels');
  await page.getByRole('button', { name: 'Another layout for level 1' }).click();
  await page.locator('.note', { hasText: /could not keep the ground you painted/ }).waitFor();
});
