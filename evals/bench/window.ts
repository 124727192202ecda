import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { chromiumCommand } from '../../core/chromium.ts';
import { Library } from '../../core/library/library.ts';
import { PAGE_HEAP_FLAG } from '../../core/studio/page-heap.ts';
import { type StudioProcess, startStudioProcess } from '../studio-process.ts';
import { type Memory, memoryOf } from './memory.ts';

const PATIENCE_MS = 120_000;

/** With no graphics card, compositing the page in software is cheaper than through an emulated one. */
export const SOFTWARE_COMPOSITING = '--disable-gpu-compositing';

/** Playwright always has the browser keep every response, which would be counted as the studio's memory. */
async function launchUnwatched(): Promise<Browser> {
  return launch({
    ...(await chromiumCommand([SOFTWARE_COMPOSITING, '--no-sandbox', '--lang=en-GB', `--js-flags=${PAGE_HEAP_FLAG}`])),
    defaultViewport: { width: 1024, height: 640 },
    networkEnabled: false,
    waitForInitialPage: false,
    pipe: true,
  });
}

/** A studio in its own process and a browser of its own, worked by keys and clicks. */
export class StudioWindow {
  readonly page: Page;
  readonly #browser: Browser;
  readonly #studio: StudioProcess;
  readonly #home: string;

  private constructor(page: Page, browser: Browser, studio: StudioProcess, home: string) {
    this.page = page;
    this.#browser = browser;
    this.#studio = studio;
    this.#home = home;
  }

  static async open(): Promise<StudioWindow> {
    const home = await mkdtemp(join(tmpdir(), 'playseed-bench-'));
    const library = new Library(home);
    // The first run's examples are made once in a library's life.
    library.keepSetting('examples', 'done');
    library.close();
    const [studio, browser] = await Promise.all([startStudioProcess(home), launchUnwatched()]);
    const page = (await browser.pages())[0] ?? (await browser.newPage());
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(studio.address.href);
    await page.waitForSelector('.power-light[data-engine="ready"]');
    return new StudioWindow(page, browser, studio, home);
  }

  /** Returns the milliseconds to its first frame, once the expert has played it too. */
  async make(sentence: string): Promise<number> {
    await (await this.page.$('[data-intent="new"]'))?.click();
    const milliseconds = await this.#send(sentence, 'make-to-frame');
    await this.page.waitForSelector('.badge:not([data-state="checking"], [data-state="repairing"])');
    return milliseconds;
  }

  change(words: string): Promise<number> {
    return this.#send(words, 'tweak-to-frame');
  }

  /** Clicks a season or a palette, unless it is chosen already. */
  async toggle(name: string): Promise<number | undefined> {
    const button = `.toggle input[aria-label="${name}"]`;
    if (await this.page.$eval(button, (input) => input.matches(':checked'))) return undefined;
    return this.#untilFrame('toggle-to-frame', () => this.page.click(button));
  }

  memory(): Memory {
    return memoryOf({ studio: this.#studio.child.pid, browser: this.#browser.process()?.pid });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#browser.close();
    this.#studio.child.kill();
    await this.#studio.ended;
    await rm(this.#home, { recursive: true });
  }

  async #send(words: string, measure: string): Promise<number> {
    await this.page.focus('.prompt textarea');
    await this.page.keyboard.sendCharacter(words);
    return this.#untilFrame(measure, () => this.page.keyboard.press('Enter'));
  }

  /** The studio's page times each of these itself, from the maker's key or click to the engine's drawn frame. */
  async #untilFrame(measure: string, action: () => Promise<void>): Promise<number> {
    await this.page.evaluate(() => performance.clearMeasures());
    await action();
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
      await setTimeout(300);
      const duration = await this.page.evaluate((name) => performance.getEntriesByName(name)[0]?.duration, measure);
      if (duration !== undefined) return duration;
    }
    throw new Error(`No frame came for ${measure}.`);
  }
}
