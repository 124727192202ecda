/** The real studio, served on loopback and driven in Chromium. It needs no test runner, so scripts can use it too. */
import { join } from 'node:path';
import axe from 'axe-core';
import { appRoot } from '../../core/paths.ts';
import { serve } from '../../core/studio/serve.ts';
import { Studio } from '../../core/studio/studio.ts';
import { askEngine } from './pointing.ts';

export const WORKER_PATH = join(appRoot, 'core', 'studio', 'worker.ts');

/** Generous, for software drawing on a busy machine. Speed is the benchmark's business. */
const PATIENCE_MS = 90_000;

/** Without `threads` it starts sooner, and does its slow work on this thread. */
export async function startStudio(home, { threads = true, examples = false } = {}) {
  const studio = new Studio({ home, workerPath: threads ? WORKER_PATH : undefined });
  if (!examples) studio.library.keepSetting('examples', 'done');
  const serving = await serve(studio);
  let stopped = null;
  return {
    studio,
    address: serving.address,
    stop() {
      stopped ??= serving.close().then(() => studio.close());
      return stopped;
    },
  };
}

/** `options` are those of a Playwright context, such as `locale` and `viewport`. */
export async function openWindow(browser, address, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1024, height: 640 }, locale: 'en-GB', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const window = new StudioWindow(await context.newPage());
  await window.page.goto(address);
  return window;
}

class StudioWindow {
  /** Uncaught errors, breaches of the CSP and requests to any other machine. */
  faults = [];

  constructor(page) {
    this.page = page;
    this.prompt = page.locator('.prompt textarea');
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => {
      if (/Content Security Policy|SCRIPT ERROR/.test(message.text())) this.faults.push(message.text());
    });
    page.on('request', (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) this.faults.push(request.url());
    });
  }

  engineReady() {
    return this.page.locator('.power-light[data-engine="ready"]').waitFor();
  }

  /** The milliseconds of each `make-to-frame` or `toggle-to-frame` so far. */
  measures(name) {
    return this.page.evaluate((name) => performance.getEntriesByName(name).map(({ duration }) => duration), name);
  }

  /** Does `action`, and waits for the frame that it leads to. */
  async untilFrame(name, action) {
    const before = (await this.measures(name)).length;
    await action();
    await this.until(async () => (await this.measures(name)).length > before, name);
  }

  async make(sentence) {
    await this.prompt.fill(sentence);
    await this.untilFrame('make-to-frame', () => this.prompt.press('Enter'));
    await this.gameHasKeys();
  }

  /** Clicks a season or a palette by its name. */
  toggle(name) {
    return this.untilFrame('toggle-to-frame', () => this.page.getByRole('radio', { name, exact: true }).click());
  }

  gameHasKeys() {
    const focused = () => document.hasFocus() && document.activeElement?.tagName === 'CANVAS';
    // A frame that is still loading cannot be asked.
    const ask = () =>
      this.page
        .frames()[1]
        ?.evaluate(focused)
        .catch(() => false);
    return this.until(ask, 'the game to have the keyboard');
  }

  /** Waits for the bot, and returns `won`, `failed`, `not-run` or `cancelled`. */
  verdict() {
    return this.page
      .locator('.badge:not([data-state="checking"], [data-state="repairing"])')
      .getAttribute('data-state');
  }

  /** Opens a game of the library, as a reload does. */
  async reopen(id) {
    await this.page.addInitScript((id) => sessionStorage.setItem('open-game', id), id);
    await this.page.reload();
  }

  state() {
    return askEngine(this, 'state');
  }

  untilState(isWanted) {
    return this.until(() => this.state().then((state) => isWanted(state) && state), String(isWanted));
  }

  /** Holds a real key down until the game is in the wanted state. */
  async hold(key, isWanted) {
    await this.page.keyboard.down(key);
    const state = await this.untilState(isWanted);
    await this.page.keyboard.up(key);
    return state;
  }

  /** Resolves to the first true value. Playwright's own polling evaluates text, which the page's CSP forbids. */
  async until(look, what = String(look)) {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const seen = await look();
      if (seen) return seen;
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    throw new Error(`Gave up waiting for ${what}. ${this.faults.join('\n')}`);
  }

  /** What axe finds wrong with the page as it stands, the game's frame aside. */
  async accessibilityFaults() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => globalThis.axe.run({ iframes: false }));
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }

  openTool(tool) {
    return this.page.locator(`.tool-tab[data-tool="${tool}"]`).click();
  }

  close() {
    return this.page.context().close();
  }
}
