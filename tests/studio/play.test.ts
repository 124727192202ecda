import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { IS_SWEEP, swept } from '../sweep.ts';
import { studiosInChromium } from './browser.ts';
import { homeOfFormat } from './home.ts';

const launch = studiosInChromium();

const chipsOf = (page, role) => page.locator(`.chip[data-kind="${role}"]:has(img) .chip-value`);
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute('aria-label'));

const inPlay = (window) => window.untilState(({ screen, hero }) => screen === 'play' && hero.grounded);

async function startPlaying(window) {
  await window.page.keyboard.press('Space');
  return inPlay(window);
}

const STORIES = [
  {
    sentence: 'a giraffe collects pizzas in a snowy forest, watch out for crabs',
    cast: { hero: ['giraffe', /giraffe/i], pickup: ['pizza', /pizza/i], enemy: ['crab', /crab/i] },
    look: { place: 'forest', season: 'winter' },
    locale: 'en-GB',
    words: { won: 'A bot beat this', autumn: 'Autumn', night: 'Night', shelf: 'My games', resume: 'Continue' },
    search: 'GIRAFFE crab',
  },
  {
    sentence: 'chú mèo nhảy qua hang động, nhặt cá và tránh dơi',
    cast: { hero: ['cat', /mèo/i], pickup: ['fish', /cá/i], enemy: ['bat', /dơi/i] },
    look: { place: 'cave', language: 'vi' },
    locale: 'vi-VN',
    words: { won: 'Máy đã phá đảo', autumn: 'Thu', night: 'Ban đêm', shelf: 'Kho trò chơi', resume: 'Chơi tiếp' },
    search: 'meo hang dong',
  },
];

test.each(swept(STORIES, 1))('"$sentence" is made, beaten, played, toggled and found again', async (story) => {
  const { sentence, cast, look, locale, words, search } = story;
  const { studio, window, page, home, stop } = await launch({ locale, threads: true });
  await window.make(sentence);
  const [made] = studio.list();
  expect(made).toMatchObject({ ...look, notes: [] });
  for (const [role, [art, name]] of Object.entries(cast)) {
    expect(made.cast).toContainEqual(expect.objectContaining({ role, art }));
    await chipsOf(page, role).filter({ hasText: name }).waitFor();
  }
  expect(await window.state()).toMatchObject({ title: made.title, screen: 'title' });
  expect(await window.verdict()).toBe('won');
  expect(await page.locator('.badge').innerText()).toBe(words.won);
  expect(studio.show(made.id).playtest).toBe('won');

  const start = await startPlaying(window);
  await window.hold('Space', ({ hero }) => hero.y < start.hero.y - 16);
  await window.hold('ArrowRight', ({ hero }) => hero.x > start.hero.x + 24);
  const landed = await window.untilState(({ hero }) => hero.grounded);
  const before = await window.untilState(({ ticks }) => ticks > landed.ticks + 20);

  await window.toggle(words.autumn);
  await window.toggle(words.night);
  const after = await window.state();
  expect(after).toMatchObject({ season: 'autumn', palette: 'night', screen: 'play', level: 0, score: before.score });
  expect(after.hero.x).toBeCloseTo(before.hero.x, 0);
  expect(await window.verdict()).toBe('won');
  // The mouse did not take the keys away.
  await window.hold('ArrowLeft', ({ hero }) => hero.x < after.hero.x - 8);

  await page.keyboard.press('Escape');
  const left = await window.untilState(({ screen }) => screen === 'pause');
  const frame = await window.until(() => studio.library.thumbnail(made.id, 3));
  expect(PNG.sync.read(frame)).toMatchObject({ width: 480, height: 270 });
  await window.until(() => studio.library.playSave(made.id));
  await studio.make('a dog collects bones');
  await window.close();
  await stop();

  const again = await launch({ home, locale });
  await again.page.getByRole('button', { name: words.shelf }).click();
  await again.page.locator('.cartridge .cover img').nth(1).waitFor();
  await again.page.keyboard.type(search);
  await again.page.locator('.cartridge').nth(1).waitFor({ state: 'detached' });
  await again.page.locator('.cartridge', { hasText: words.resume }).click();
  await again.window.gameHasKeys();
  expect(await again.window.prompt.inputValue()).toBe(sentence);
  const resumed = await inPlay(again.window);
  expect(await again.window.verdict()).toBe('won');
  expect(resumed).toMatchObject({ title: made.title, season: 'autumn', palette: 'night', score: left.score });
  expect(resumed.ticks).toBeGreaterThanOrEqual(left.ticks);
});

test('progress saved in a library of format 1 is carried on', async () => {
  const { studio, window, page } = await launch({ home: homeOfFormat(1) });
  const [{ id }] = studio.list('giraffe');
  const { best } = JSON.parse(studio.library.playSave(id));
  expect(best).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'My games' }).click();
  await page.locator('.cartridge', { hasText: 'Continue' }).click();
  await window.gameHasKeys();
  expect(await inPlay(window)).toMatchObject({ score: best, best, season: 'autumn' });
});

test.runIf(IS_SWEEP)(
  'the keyboard alone reaches an example, the game and the toggles; a restart or reload keeps the game',
  async () => {
    const { studio, window, page } = await launch();
    await window.prompt.press('Tab');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await window.untilFrame('make-to-frame', () => page.keyboard.press('Enter'));
    await window.gameHasKeys();

    await page.keyboard.press('Shift+Tab');
    await window.until(async () => /Spring|Summer|Autumn|Winter/.test(await focused(page)));
    await window.untilFrame('toggle-to-frame', () => page.keyboard.press('ArrowRight'));
    const season = (await focused(page)).toLowerCase();
    expect((await window.state()).season).toBe(season);
    await page.keyboard.press('Tab');
    await window.gameHasKeys();
    await page.keyboard.press('Tab');
    await window.until(() => page.locator('.chin :focus').count());

    const [{ title }] = studio.list();
    const shown = () => window.until(() => window.state().catch(() => null));
    const engine = page.frames()[1];
    await engine.goto(engine.url());
    await window.until(() => engine.evaluate(() => document.querySelector('canvas')?.width >= 480));
    expect(await shown()).toMatchObject({ title, season });
    await page.reload();
    await window.gameHasKeys();
    expect(await shown()).toMatchObject({ title, season });
  },
);

test('the last of a burst of sentences or toggles wins', async () => {
  const { studio, window, page } = await launch();
  await window.engineReady();
  // The first answer is held back, so that the rest are sure to be a burst.
  async function burst(url, actions) {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route(url, (route) => released.then(() => route.continue()), { times: 1 });
    for (const action of actions) await action();
    release();
  }

  const type = (text) => () => window.prompt.fill(text).then(() => window.prompt.press('Enter'));
  const animals = ['dog', 'pig', 'cow', 'duck', 'frog', 'bear', 'lion', 'goat', 'panda'];
  await burst('**/api/games', [...animals.map((name) => type(`a ${name}`)), type('a fox in summer')]);
  await window.gameHasKeys();
  const [last, ...earlier] = studio.list();
  expect([last, ...earlier].map(({ cast }) => cast[0].art)).toEqual(['fox', 'dog']);
  expect((await window.state()).title).toBe(last.title);
  expect(await window.measures('make-to-frame')).toHaveLength(1);

  const click = (name) => () => page.getByRole('radio', { name }).click();
  await burst('**/edits', ['Winter', 'Neon', 'Autumn', 'Lava', 'Spring'].map(click));
  await window.untilState(({ season, palette }) => season === 'spring' && palette === 'lava');
  expect(studio.show(last.id)).toMatchObject({ season: 'spring', palette: 'lava', version: 3 });
  expect(await page.locator('.pad-readout').allInnerTexts()).toEqual(['Spring', 'Lava']);

  // With a game open each sentence is first asked about, and the first answer comes last.
  await burst(
    '**/intent',
    animals.map((name) => type(`make a new game about a ${name} collecting apples`)),
  );
  await window.until(() => studio.list()[0].cast[0].art === 'panda');
  await window.untilState(({ title }) => title === studio.list()[0].title);
  await page.locator('.prompt[aria-busy="false"]').waitFor();
  expect(studio.list()[0].cast[0].art).toBe('panda');
});
