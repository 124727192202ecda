import { expect, test, vi } from 'vitest';
import { chooseRealModel, noRealModel } from '../model/real-model.ts';
import { IS_SWEEP } from '../sweep.ts';
import { studiosInChromium } from './browser.ts';
import { temporaryHome } from './home.ts';
import { giveModel, READING, RIDDLE } from './implied.ts';

const launch = studiosInChromium();
const heroChip = (page) => page.locator('.chip[data-kind="hero"] .chip-value').innerText();

async function launchWithModel(reply, ready) {
  const launched = await launch();
  giveModel(launched.studio, reply, ready);
  await launched.page.reload();
  await launched.page.locator('.model-button[data-light="on"]').waitFor();
  return launched;
}

test('three changes in words are shown as before and after, keep the terrain and the place, and are undone', async () => {
  const { studio, window, page } = await launch();
  await window.make('a fox collects apples, 1 level');
  const [before] = studio.list();
  await page.keyboard.press('Space');
  await window.untilState(({ screen }) => screen === 'play');
  await window.prompt.click();
  await window.prompt.fill('jump 20% higher and add a dash, night colors');
  await window.untilFrame('tweak-to-frame', () => window.prompt.press('Enter'));
  expect((await page.locator('.change-what').allInnerTexts()).sort()).toEqual(['Colours', 'Dash', 'Jump height']);
  expect(await window.state()).toMatchObject({ screen: 'play', palette: 'night' });
  expect(studio.list()).toMatchObject([{ id: before.id, layout: before.layout }]);

  await page.locator('.changes').getByRole('button', { name: 'Undo' }).click();
  await window.untilState(({ palette }) => palette === before.palette);
  expect(studio.show(before.id).version).toBe(1);
});

test.runIf(IS_SWEEP)('before play has begun, a better reading replaces the game and is shown', async () => {
  const { studio, window, page } = await launchWithModel(READING);
  const warm = vi.spyOn(studio.models, 'warm');
  await window.make(RIDDLE);
  expect(await page.locator('.changes').innerText()).toMatch(/On second thought.*Horse/s);
  await window.untilState(({ title }) => title === studio.list()[0].title);
  expect(studio.list()).toMatchObject([{ version: 2, readBy: 'model' }]);
  expect(warm).toHaveBeenCalledOnce();
  expect(await window.verdict()).toBe('won');
});

test.runIf(IS_SWEEP)('during play a better reading is offered, and taken only by its button', async () => {
  const { promise: playing, resolve } = Promise.withResolvers();
  const { studio, window, page } = await launchWithModel(READING, () => playing);
  await window.make(RIDDLE);
  await page.locator('.model-button[data-light="busy"]').waitFor();
  await page.keyboard.press('Space');
  await window.untilState(({ screen }) => screen === 'play');
  resolve();
  expect(await page.locator('.changes').innerText()).toMatch(/Did you mean this\?.*Horse/s);
  expect([studio.list()[0].version, (await window.state()).screen]).toEqual([1, 'play']);

  await page.getByRole('button', { name: 'Yes, start it' }).click();
  await page.locator('.changes').getByRole('button', { name: 'Undo' }).waitFor();
  await page.locator('.changes').getByRole('button', { name: 'Close' }).click();
  expect(await heroChip(page)).toBe('Horse');
});

test.runIf(IS_SWEEP)('a model that answers in prose leaves the game and one calm line', async () => {
  const { window, page } = await launchWithModel('What a lovely idea!');
  await window.make('a fox collects apples, 1 level');
  expect(await page.locator('.note').innerText()).toMatch(/read without it/);
  expect(await heroChip(page)).toBe('Fox');
});

test.runIf(IS_SWEEP)(
  'a sentence goes through the real Ollama to a played game',
  { timeout: 400_000 },
  async ({ skip }) => {
    skip(Boolean(noRealModel), noRealModel);
    const { studio, window, page } = await launch({ home: await chooseRealModel(temporaryHome()), threads: true });
    await page.locator('.model-button[data-light="on"]').waitFor();
    await window.make('a raccoon collects donuts, 1 level');
    const [run] = await vi.waitUntil(() => studio.library.modelRuns(1).length > 0 && studio.library.modelRuns(1), {
      timeout: 200_000,
    });
    expect(run.replyTokens).toBeGreaterThan(0);
    expect(await window.verdict()).toBe('won');
    await page.keyboard.press('Space');
    await window.untilState(({ screen }) => screen === 'play');
    await window.hold('ArrowRight', ({ collected }) => collected > 0);
    expect(await heroChip(page)).toBe('Raccoon');
  },
);
