import type { Browser, Page } from 'playwright-core';
import { PlayseedError } from '../errors.ts';
import { webEngineFolder } from '../godot/install-paths.ts';
import type { PreviewCalls, PreviewEvent } from '../schema/preview.ts';
import { listenOnLoopback } from '../studio/loopback.ts';
import type { EngineFlavour } from './page.ts';
import { previewSite } from './site.ts';

const TIMEOUT_MS = 120_000;

type Listening = typeof globalThis & { heard: PreviewEvent[] };

/** The preview page by itself in a browser, with no studio round it. */
export class HeadlessPreview {
  readonly page: Page;
  /** Whatever the page or the engine reported as an error. */
  readonly errors: string[] = [];
  private lastId = 0;

  private constructor(page: Page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
  }

  static async open(browser: Pick<Browser, 'newPage'>, flavour: EngineFlavour = 'release'): Promise<HeadlessPreview> {
    webEngineFolder(flavour);
    const preview = new HeadlessPreview(await browser.newPage());
    const { page } = preview;
    const server = await listenOnLoopback(0);
    server.mount(previewSite(server.origin, flavour));
    page.once('close', () => void server.close());
    await page.addInitScript(() => {
      const heard: PreviewEvent[] = [];
      Object.assign(globalThis, { heard });
      addEventListener('message', ({ data }) => data.type && heard.push(data));
    });
    await page.goto(server.origin);
    await preview.take('ready');
    return preview;
  }

  async call<Call extends keyof PreviewCalls>(
    call: Call,
    request: PreviewCalls[Call]['request'],
  ): Promise<PreviewCalls[Call]['result']> {
    const id = ++this.lastId;
    await this.page.evaluate((message) => postMessage(message), { id, call, ...request });
    return (await this.take('answer', id)).result as PreviewCalls[Call]['result'];
  }

  /** Waits for the page's next event of a type. */
  async take<Type extends PreviewEvent['type']>(
    type: Type,
    id?: number,
  ): Promise<Extract<PreviewEvent, { type: Type }>> {
    const found = await this.page.waitForFunction(
      (wanted) => {
        const { heard } = globalThis as Listening;
        const index = heard.findIndex(
          (event) => event.type === 'failed' || ('id' in event ? event.id === wanted.id : event.type === wanted.type),
        );
        return index >= 0 && heard.splice(index, 1)[0];
      },
      { type, id },
      { timeout: TIMEOUT_MS, polling: 10 },
    );
    const event = (await found.jsonValue()) as PreviewEvent;
    await found.dispose();
    if (event.type === type) return event as Extract<PreviewEvent, { type: Type }>;
    throw new PlayseedError('engine-failed', `The game did not run in the browser: ${JSON.stringify(event)}`);
  }
}
