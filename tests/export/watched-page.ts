/** Looks into an exported game from outside, in any browser. */
import { expect } from 'vitest';

export const PATIENCE = { timeout: 90_000, interval: 100 };

/** Runs in the page before its own script. An export has no door for tests, so this listens in on the engine's. */
export function listenIn() {
  const answers = new Map();
  let [page, callEngine, lastId] = [undefined, undefined, 0];
  Object.defineProperty(globalThis, 'playseedPage', {
    get: () => page,
    set(own) {
      page = {
        ...own,
        attach(call) {
          callEngine = call;
          own.attach(call);
        },
        receive(json) {
          const { id, result } = JSON.parse(json);
          answers.get(id)?.(result);
          own.receive(json);
        },
      };
    },
  });
  globalThis.gameState = () =>
    new Promise((resolve) => {
      answers.set(--lastId, resolve);
      callEngine(JSON.stringify({ call: 'state', id: lastId }));
    });

  // The engine and the music each have a context. One is heard once a signal has reached its output.
  globalThis.heard = new Set();
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...ports) {
    if (target instanceof AudioDestinationNode) {
      const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32_768 }));
      const samples = new Float32Array(meter.fftSize);
      const timer = setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        if (!samples.some((sample) => Math.abs(sample) > 0.005)) return;
        heard.add(this.context);
        clearInterval(timer);
      }, 100);
    }
    return connect.call(this, target, ...ports);
  };
}

/** `view` is a page or a frame, of Playwright or Puppeteer. */
export function watch(view) {
  const state = () => view.evaluate(() => gameState());
  const pageState = () => view.evaluate(() => document.body?.dataset.state);
  const until = async (isWanted) => {
    let last = null;
    const look = async () => {
      last = await state();
      return isWanted(last) || last;
    };
    await expect.poll(look, { ...PATIENCE, message: String(isWanted) }).toBe(true);
    return last;
  };
  return {
    state,
    until,
    async loaded() {
      await expect.poll(pageState, PATIENCE).toMatch(/playing|failed/);
      expect(await pageState(), await view.evaluate(() => document.querySelector('#message').textContent)).toBe(
        'playing',
      );
    },
    /** Starts from the title with the keyboard, and waits until the hero has gone right. */
    async walk(keyboard, pixels = 24) {
      await keyboard.press('Space');
      const { hero } = await until(({ screen }) => screen === 'play');
      await keyboard.down('ArrowRight');
      await until((now) => now.hero.x > hero.x + pixels);
      await keyboard.up('ArrowRight');
      return { from: hero.x };
    },
    /** Both the music and an effect. Space jumps or works, so that there is one to hear. */
    hearsSound: (keyboard) =>
      expect.poll(() => keyboard.press('Space').then(() => view.evaluate(() => heard.size)), PATIENCE).toBe(2),
    async failure() {
      await expect.poll(pageState, PATIENCE).toBe('failed');
      return view.evaluate(() => document.querySelector('#message').textContent);
    },
  };
}

/** A Playwright page whose errors, and requests for anything outside `allowed`, are gathered in `faults`. */
export async function openWatched(browser, { allowed = /^$/, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
  context.setDefaultTimeout(PATIENCE.timeout);
  await context.addInitScript(listenIn);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (!/^(data|blob):/.test(request.url()) && !allowed.test(request.url())) faults.push(request.url());
  });
  return { page, faults, ...watch(page), [Symbol.asyncDispose]: () => context.close() };
}
