import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../core/chromium.ts';
import { Library } from '../../core/library/library.ts';
import { type StudioProcess, startStudioProcess } from '../studio-process.ts';

const PATIENCE_MS = 120_000;

/** With no graphics card, compositing the page in software is cheaper than through an emulated one. */
export function launchBrowser(): Promise<Browser> {
  return launchChromium(['--disable-gpu-compositing']);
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
    const [studio, browser] = await Promise.all([startStudioProcess(home), launchBrowser()]);
    const page = await browser.newPage({ viewport: { width: 1024, height: 640 }, locale: 'en-GB' });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(studio.address.href);
    await page.locator('.power-light[data-engine="ready"]').waitFor();
    return new StudioWindow(page, browser, studio, home);
  }

  /** Returns the milliseconds to its first frame, once the expert has played it too. */
  async make(sentence: string): Promise<number> {
    const newGame = this.page.getByRole('radio', { name: 'New game' });
    if (await newGame.isVisible()) await newGame.click();
    const milliseconds = await this.#send(sentence, 'make-to-frame');
    await this.page.locator('.badge:not([data-state="checking"], [data-state="repairing"])').waitFor();
    return milliseconds;
  }

  change(words: string): Promise<number> {
    return this.#send(words, 'tweak-to-frame');
  }

  /** Clicks a season or a palette, unless it is chosen already. */
  async toggle(name: string): Promise<number | undefined> {
    const button = this.page.getByRole('radio', { name, exact: true });
    return (await button.isChecked()) ? undefined : this.#untilFrame('toggle-to-frame', () => button.click());
  }

  /** The proportional set size of the studio and of each sort of browser process, in MB. Linux only. */
  async megabytes(): Promise<Record<string, number>> {
    const session = await this.#browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await session.detach();
    const sizes: Record<string, number> = {};
    for (const { type, id } of [{ type: 'studio', id: this.#studio.child.pid }, ...processInfo]) {
      const [, kilobytes] = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8')) ?? [];
      sizes[type] = (sizes[type] ?? 0) + Number(kilobytes) / 1024;
    }
    return sizes;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#browser.close();
    this.#studio.child.kill();
    await this.#studio.ended;
    await rm(this.#home, { recursive: true });
  }

  async #send(words: string, measure: string): Promise<number> {
    const prompt = this.page.locator('.prompt textarea');
    await prompt.focus();
    await prompt.fill(words);
    return this.#untilFrame(measure, () => prompt.press('Enter'));
  }

  /** The studio's page times each of these itself, from the maker's key or click to the engine's drawn frame. */
  async #untilFrame(measure: string, action: () => Promise<void>): Promise<number> {
    await this.page.evaluate(() => performance.clearMeasures());
    await action();
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
      await this.page.waitForTimeout(300);
      const duration = await this.page.evaluate((name) => performance.getEntriesByName(name)[0]?.duration, measure);
      if (duration !== undefined) return duration;
    }
    throw new Error(`No frame came for ${measure}.`);
  }
}
