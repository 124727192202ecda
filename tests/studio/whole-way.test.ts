import { expect, test } from 'vitest';
import { photograph } from '../picture/photos.ts';
import { studiosInChromium } from './browser.ts';
import { pointAt } from './pointing.ts';

const launch = studiosInChromium();

const heroOf = ({ cast }) => cast.find(({ role }) => role === 'hero');
const ledgesIn = ({ levels }) => levels[0].tiles.join('').split('=').length;

test('words, a right click, paint and a drawing are all there after two undos and a restart', async () => {
  const { studio, window, page, home, stop } = await launch({ threads: true });
  await window.make('a fox collects apples and avoids crabs, 1 level');
  const [{ id }] = studio.list();
  const made = studio.game(id);
  const nextVersion = async (action) => {
    const { version } = studio.show(id);
    await action();
    await window.until(() => studio.show(id).version !== version, 'another version');
    return studio.game(id);
  };

  await window.prompt.fill('make it winter and give me 7 lives');
  await window.untilFrame('tweak-to-frame', () => window.prompt.press('Enter'));
  await window.gameHasKeys();
  expect(studio.game(id)).toMatchObject({ lives: 7, look: { season: 'winter' } });

  await page.keyboard.press('Space');
  const { hero } = await window.untilState(({ screen, hero }) => screen === 'play' && hero.grounded);
  await pointAt(window, { x: hero.x, y: hero.y - 10 });
  await page.locator('.drawer :is(input, textarea):focus').waitFor();
  await page.keyboard.type('double its health');
  const pointed = await nextVersion(() => page.keyboard.press('Enter'));
  const hearts = 2 * heroOf(made).components.health.points;
  expect(heroOf(pointed).components.health.points).toBe(hearts);
  await window.untilState((state) => state.hero.health === hearts);

  await window.openTool('painter');
  await page.locator('.easel[data-ready="true"]').waitFor();
  await page.getByRole('radio', { name: 'Ledge', exact: true }).click();
  const easel = await page.getByRole('application').boundingBox();
  const painted = await nextVersion(async () => {
    await page.mouse.move(easel.x + 60, easel.y + easel.height * 0.3);
    await page.mouse.down();
    await page.mouse.move(easel.x + 130, easel.y + easel.height * 0.3, { steps: 3 });
    await page.mouse.up();
  });
  expect(ledgesIn(painted)).toBeGreaterThan(ledgesIn(pointed));
  await page.locator('.painter-verdict[data-saving="false"]').waitFor();
  await page.keyboard.press('Escape');

  await window.openTool('drawing');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a picture' }).click();
  await (await choosing).setFiles({
    name: 'IMG_0042.jpg',
    mimeType: 'image/jpeg',
    buffer: await photograph(['monster']),
  });
  await page.getByRole('textbox', { name: 'Name' }).fill('Wobble');
  const drawn = await nextVersion(() => page.getByRole('button', { name: 'Put it in my game' }).click());
  expect(heroOf(drawn)).toMatchObject({
    name: 'Wobble',
    art: { own: expect.anything() },
    components: { health: { points: hearts } },
  });
  expect([drawn.levels[0].tiles, drawn.lives]).toEqual([painted.levels[0].tiles, 7]);
  await page.locator('dialog').waitFor({ state: 'detached' });

  expect(await nextVersion(() => page.locator('[data-step="undo"]').click())).toEqual(painted);
  expect(await nextVersion(() => page.keyboard.press('Control+z'))).toEqual(pointed);
  await window.close();
  await stop();

  const again = await launch({ home });
  await again.page.getByRole('button', { name: 'My games' }).click();
  await again.page.locator('.cartridge').click();
  await again.window.gameHasKeys();
  expect(again.studio.game(id)).toEqual(pointed);
  expect(await again.window.state()).toMatchObject({ season: 'winter', hero: { health: hearts } });
  await again.window.openTool('history');
  for (const words of ['make it winter and give me 7 lives', 'double its health', 'Wobble'])
    await again.page.locator('.drawer').getByText(words).first().waitFor();
  for (const _ of [painted, drawn]) await again.page.locator('[data-step="redo"]').click();
  await again.window.untilState(({ title }) => title === drawn.title && again.studio.show(id).version === 5);
  expect(again.studio.game(id)).toEqual(drawn);
  await again.window.until(() => again.studio.show(id).playtest === 'won', 'the bot to win');
});
