import { expect, test } from 'vitest';
import { studiosInChromium } from '../studio/browser.ts';
import { askEngine, pointAt, pressUntil } from '../studio/pointing.ts';
import { replaceGame } from '../studio/replace-game.ts';
import { adding, changed, flatGame, put } from '../tune/broken.ts';
import { member } from './games.ts';

const launch = studiosInChromium();

const CRABS = [put('enemy-1', 10), put('enemy-1', 50)];
/** The crabs stay where they are put, and only a hero who runs can clear the cactus. */
const GAME = changed(adding(flatGame(), [...CRABS, put('hazard-1', 30)]), (game) => {
  member(game, 'enemy-1').components.patrol.rangeTiles = 0;
  game.levels[0].actors = game.levels[0].actors.filter(({ x, cast }) => cast !== 'pickup-1' || x > 180);
});

test('a maker points at a crab, says what to change, and slides the rest', async () => {
  const { studio, window, page } = await launch({ hasTouch: true, checking: false });
  const { id } = await studio.make('a farm');
  replaceGame(studio, id, GAME);
  await window.reopen(id);
  await window.gameHasKeys();
  await askEngine(window, 'jump', { to: 0 });
  const drawer = page.getByRole('region', { name: 'Tinker' });
  const version = () => studio.show(id).version;
  const parts = (cast) => member(studio.game(id), cast).components;
  const settles = async (action) => {
    const before = version();
    await action();
    await window.until(() => version() > before);
    await drawer.getByRole('button', { name: 'Try it' }).waitFor();
    expect(version()).toBe(before + 1);
  };

  const crab = { x: CRABS[0].x, y: CRABS[0].y - 6 };
  const aboutCrab = drawer.getByRole('heading', { name: 'crab', exact: true });
  await pressUntil(window, crab, aboutCrab);
  await drawer.getByRole('button', { name: 'Close' }).click();
  await aboutCrab.waitFor({ state: 'hidden' });
  await pointAt(window, crab);
  await aboutCrab.waitFor();
  const { hero, ticks } = await window.state();
  await page.keyboard.type('double its health and make it shoot fireballs');
  await settles(() => page.keyboard.press('Enter'));
  expect([parts('enemy-2').health.points, parts('enemy-1').health.points, parts('enemy-1').shoot]).toEqual([
    2,
    1,
    undefined,
  ]);
  expect(await window.state()).toMatchObject({ hero, ticks });
  expect(await window.accessibilityFaults()).toEqual([]);

  // What flies at the hero is the fireball.
  await drawer.getByRole('button', { name: 'Try it' }).click();
  const { camera } = await window.untilState(({ counts }) => counts['enemy-shot'] > 0);
  const between = { x: CRABS[0].x - 50 - camera.x, y: CRABS[0].y - 8 - camera.y };
  const shot = await window.until(() => askEngine(window, 'pick', between));
  expect(member(studio.game(id), shot.cast).art.id).toBe('fireball');

  const health = drawer.getByRole('slider', { name: 'Health' });
  await settles(async () => {
    const box = await health.boundingBox();
    await page.mouse.move(box.x + box.width * 0.2, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width + 9, box.y - 30, { steps: 4 });
    await page.mouse.up();
  });
  expect(parts('enemy-2').health.points).toBe(20);
  await settles(() => drawer.getByRole('button', { name: 'Health: back to the usual 1' }).click());
  await drawer.getByRole('radio', { name: 'All 2 like it' }).click();
  await aboutCrab.waitFor();
  await health.focus();
  await settles(async () => {
    // Sent together, so that a busy machine cannot put a pause between them.
    await Promise.all([1, 2, 3].map(() => page.keyboard.press('ArrowRight')));
  });
  expect(['enemy-1', 'enemy-2'].map((cast) => parts(cast).health.points)).toEqual([4, 4]);
  await settles(() => drawer.getByRole('radio', { name: 'Hops' }).tap());
  expect(parts('enemy-1').hop).toBeDefined();
  await settles(() => drawer.getByRole('switch', { name: 'Shoots' }).press('Space'));
  expect(parts('enemy-1').shoot).toBeDefined();

  // By keyboard alone, from the tool bar: a change that would break the game goes back.
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await drawer.getByRole('button', { name: 'fox' }).waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  const speed = drawer.getByRole('slider', { name: 'Speed', exact: true });
  const [usual, last] = [await speed.getAttribute('aria-valuetext'), version()];
  await speed.press('Home');
  await drawer.getByText('could not be finished').waitFor();
  await window.until(async () => (await speed.getAttribute('aria-valuetext')) === usual);
  expect(version()).toBe(last);

  // A right click on the sky speaks of the level, here in Vietnamese.
  await page.locator('.language-switch input').last().click();
  await pointAt(window, { x: camera.x + 240, y: camera.y + 60 });
  await page.locator('.tinker-heading').getByText('Màn này').waitFor();
  await page.keyboard.insertText('ban đêm');
  await page.keyboard.press('Enter');
  await window.until(() => studio.show(id).palette === 'night');
  expect(await window.accessibilityFaults()).toEqual([]);
});
