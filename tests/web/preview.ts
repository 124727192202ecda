import { afterAll, beforeAll } from 'vitest';
import { launchChromium } from '../../core/chromium.ts';
import { webEngineFolder } from '../../core/godot/install-paths.ts';
import { packBundle } from '../../core/pack/bundle.ts';
import { HeadlessPreview } from '../../core/preview/headless.ts';

/** A release build hides script errors, so the debug build is used wherever set-up found one. */
function bestFlavour() {
  try {
    webEngineFolder('debug');
    return 'debug';
  } catch {
    return 'release';
  }
}

export function sharedChromium() {
  const held = { browser: undefined };
  beforeAll(async () => {
    held.browser = await launchChromium(['--disable-gpu-compositing']);
  });
  afterAll(() => held.browser.close());
  return held;
}

/** `prepare` is given the page before it loads; other options are those of a Playwright context. */
export async function openPreview(browser, { prepare = () => {}, ...options } = {}) {
  const newPage = async () => {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 }, ...options });
    await prepare(page);
    return page;
  };
  const preview = await HeadlessPreview.open({ newPage }, bestFlavour());
  return Object.assign(preview, {
    async load(game, { save = null, keepPlace = false } = {}) {
      await preview.call('load', { bundle: packBundle(game, 'test', { watched: true }), save, keepPlace });
      await preview.call('focus', {});
    },
    async until(isWanted) {
      for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
        const state = await preview.call('state', {});
        if (isWanted(state)) return state;
      }
      throw new Error(`Gave up waiting for ${isWanted}. ${preview.errors.join('\n')}`);
    },
    /** Presses a real key, and lets the game see it go up again. */
    async press(key) {
      await preview.page.keyboard.press(key);
      await preview.frames(4);
    },
    async start() {
      await preview.press('Space');
      return preview.until(({ screen, hero }) => screen === 'play' && hero.grounded);
    },
    async frames(count) {
      for (let frame = 0; frame < count; frame++) await preview.page.evaluate(() => new Promise(requestAnimationFrame));
    },
    [Symbol.asyncDispose]: () => preview.page.close(),
  });
}
