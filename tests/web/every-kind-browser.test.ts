import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { decodePng } from '../../assets-gen/png.ts';
import { createRandom } from '../../assets-gen/random.ts';
import { applyEdits } from '../../core/edit/apply.ts';
import { guidesFor } from '../../core/kinds/index.ts';
import { audiblePack, runtimeFiles } from '../../core/pack/runtime.ts';
import { drive } from '../runtime/drive.ts';
import { EVERY_KIND } from '../runtime/samples.ts';
import { IS_SWEEP, swept } from '../sweep.ts';
import { openPreview, sharedChromium } from './preview.ts';

const chromium = sharedChromium();
/** The share of the screen that a HUD may cover, where it has a bar of tools. */
const TOOL_BARS = { farm: 0.125, 'tower-defense': 0.17 };
const KEYS = 'Space Space Enter Escape ArrowLeft ArrowRight ArrowUp ArrowDown Shift x c e q 1 2'.split(' ');

test('every script of the runtime loads in the web engine', async () => {
  const files = runtimeFiles();
  const paths = Object.keys(files).filter((path) => path.endsWith('.gd'));
  const loads = paths.map((path) => `\tprint("loaded ", load("res://${path}").can_instantiate())\n`).join('');
  files['shell/web_host.gd'] += `\n\nfunc _init() -> void:\n${loads}`;
  const printed = [];
  const prepare = async (page) => {
    page.on('console', (message) => printed.push(message.text()));
    await page.route('**/runtime.pck', (route) => route.fulfill({ body: Buffer.from(audiblePack(files)) }));
  };
  await using loading = await openPreview(chromium.browser, { prepare });
  expect(printed.filter((line) => line === 'loaded true')).toHaveLength(paths.length);
  expect(loading.errors).toEqual([]);
});

/** One engine is handed every kind in turn, as the studio's is. */
let preview = null;
beforeAll(async () => {
  preview = await openPreview(chromium.browser);
});

describe.each(swept(EVERY_KIND, 3))('$kind', ({ kind, game }) => {
  const deepTest = test.runIf(IS_SWEEP || kind === 'platformer');

  beforeEach(async () => {
    preview.errors.length = 0;
    await preview.load(game);
    await preview.page.evaluate(() => heard.splice(0));
  });

  deepTest('plays bit for bit as it does natively, with no error in any level, and a bot saves nothing', async () => {
    const second = Math.min(1, game.levels.length - 1);
    // A short level is won sooner, and watching stops there.
    const { ticks, digest } = await preview.call('watch', { level: second, seconds: 20 });
    expect(ticks).toBeGreaterThan(600);
    expect(digest).toBe((await drive('replay', { game, guides: guidesFor(game), level: second, ticks })).live);
    for (const level of swept([...game.levels.keys()].reverse(), 1)) {
      await preview.call('watch', { level, seconds: 300 });
      expect(await preview.call('state', {})).toMatchObject({ level, phase: 'level-won' });
    }
    expect(await preview.page.evaluate(() => heard.filter(({ type }) => type === 'save'))).toEqual([]);
    expect(preview.errors).toEqual([]);
  });

  test('random keys cause no script error', async () => {
    await preview.call('watch', { level: 0, seconds: IS_SWEEP ? 300 : 15, bot: 'masher' });
    await preview.load(game);
    const random = createRandom(1, kind);
    for (let count = 0; count < (IS_SWEEP ? 400 : 20); count++)
      await preview.page.keyboard.press(random.pick(KEYS), { delay: 20 });
    expect(await preview.call('state', {})).toMatchObject({ title: game.title });
    expect(preview.errors).toEqual([]);
  });

  deepTest('frames are captured with or without the HUD, and a point picks the actor drawn there', async () => {
    await preview.call('watch', { level: 0, seconds: 5 });
    const frame = decodePng(await preview.call('capture', { cover: false }));
    const cover = decodePng(await preview.call('capture', { cover: true }));
    expect([frame.width, frame.height]).toEqual([480, 270]);
    expect(new Set(cover.pixels).size).toBeGreaterThan(30);
    const differing = frame.pixels.filter((colour, index) => colour !== cover.pixels[index]).length;
    expect(differing).toBeGreaterThan(200);
    expect(differing).toBeLessThan(frame.pixels.length * (TOOL_BARS[kind] ?? 0.1));

    const { hero, camera } = await preview.call('state', {});
    expect(await preview.call('pick', { x: hero.x - camera.x, y: hero.y - camera.y - 10 })).toMatchObject({
      id: hero.id,
    });
    const isBare = ({ x, y }) =>
      game.levels[0].actors.every((actor) => Math.hypot(actor.x - camera.x - x, actor.y - camera.y - y) > 56);
    const points = Array.from({ length: 144 }, (_, index) => ({ x: (index % 16) * 30, y: (index >> 4) * 30 }));
    expect(await preview.call('pick', points.find(isBare) ?? points[0])).toBeNull();
  });

  deepTest('a new Bundle keeps the place of a game in play, and changes its look', async () => {
    await preview.press('Space');
    const { hero } = await preview.until(({ screen, ticks }) => screen === 'play' && ticks > 5);
    await preview.page.keyboard.down('ArrowRight');
    await preview.until((state) => state.hero.x > hero.x + 4);
    await preview.page.keyboard.up('ArrowRight');
    await preview.press('Escape');
    const before = await preview.until(({ screen }) => screen === 'pause');
    const picture = await preview.call('capture', { cover: true });
    await preview.load(applyEdits(game, [{ op: 'set', field: 'palette', value: 'night' }]).game, { keepPlace: true });
    expect(await preview.call('state', {})).toEqual({ ...before, palette: 'night' });
    expect(await preview.call('capture', { cover: true })).not.toEqual(picture);
    expect(preview.errors).toEqual([]);
  });
});
