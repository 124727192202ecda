import { expect, test } from 'vitest';
import { packBundle } from '../../core/pack/bundle.ts';
import { arena, withSky } from '../runtime/arena.ts';
import { IS_SWEEP } from '../sweep.ts';
import { openPreview, sharedChromium } from './preview.ts';

const chromium = sharedChromium();
const CHANGES = 100;
const game = arena(withSky([' H o o o  ', '##########']));

/** Keeps a weak hold on every audio buffer that the page or the engine makes, and notes the loops that start. */
const prepare = (page) =>
  page.addInitScript(() => {
    Object.assign(globalThis, { buffers: [], loops: [], effects: 0 });
    const { copyToChannel } = AudioBuffer.prototype;
    AudioBuffer.prototype.copyToChannel = function (samples, channel, ...rest) {
      if (channel === 0) buffers.push(new WeakRef(this));
      return copyToChannel.call(this, samples, channel, ...rest);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (this.loop) loops.push(new WeakRef(this));
      else effects++;
      return start.apply(this, times);
    };
  });

test('effects sound, and the music loops with no gap or click at its seam', async () => {
  await using preview = await openPreview(chromium.browser, { prepare });
  await preview.load(game);
  await preview.start();
  await preview.page.waitForFunction(() => loops.length > 0 && effects > 0);
  const seam = await preview.page.evaluate(async () => {
    const { buffer, loopStart, loopEnd, context } = loops[0].deref();
    const offline = new OfflineAudioContext(1, 48_000, 48_000);
    const source = new AudioBufferSourceNode(offline, { buffer, loop: true, loopStart, loopEnd });
    source.connect(offline.destination);
    source.start(0, buffer.duration - 0.5);
    const samples = (await offline.startRendering()).getChannelData(0);
    const steps = samples.map((sample, index) => Math.abs(sample - samples[Math.max(0, index - 1)]));
    const quietest = Math.min(
      ...[-2, -1, 0, 1].map((slice) =>
        Math.max(...samples.subarray(24_000 + slice * 240, 24_240 + slice * 240).map(Math.abs)),
      ),
    );
    const elsewhere = Math.max(...steps.subarray(0, 23_990), ...steps.subarray(24_010));
    return { state: context.state, quietest, step: Math.max(...steps.subarray(23_998, 24_002)), elsewhere };
  });
  expect(seam.state).toBe('running');
  expect(seam.quietest).toBeGreaterThan(0.001);
  expect(seam.step).toBeLessThanOrEqual(seam.elsewhere);
});

test.runIf(IS_SWEEP)(
  'many changes of game leave no more audio in memory than a few do',
  async () => {
    await using preview = await openPreview(chromium.browser, { prepare });
    const { page } = preview;
    const bundles = [1, 2, 3, 4].map((seed) => packBundle({ ...game, seed }, 'test'));
    await page.evaluate((all) => Object.assign(globalThis, { bundles: all }) && undefined, bundles);
    const change = async (index, withMusic) => {
      const loopsBefore = await page.evaluate(() => loops.length);
      const request = { id: -1 - index, call: 'load', save: null, keepPlace: false };
      await page.evaluate(([message, at]) => postMessage({ ...message, bundle: bundles[at % 4] }), [request, index]);
      await preview.take('answer', request.id);
      await page.keyboard.press('Space');
      await preview.until(({ screen }) => screen !== 'title');
      if (withMusic) await page.waitForFunction((count) => loops.length > count, loopsBefore);
    };
    const held = async () => {
      await page.waitForTimeout(1000);
      await page.requestGC();
      await page.requestGC();
      return page.evaluate(() => buffers.map((buffer) => buffer.deref()?.length ?? 0).filter(Boolean));
    };
    await preview.call('focus', {});
    for (let index = 0; index < 4; index++) await change(index, true);
    const early = await held();
    for (let index = 4; index < 4 + CHANGES; index++) await change(index, index % 10 === 3);
    const late = await held();
    const tunes = (lengths) => lengths.filter((length) => length > 500_000).length;
    expect(await page.evaluate(() => loops.length)).toBeGreaterThanOrEqual(4 + CHANGES / 10);
    expect(await page.evaluate(() => effects)).toBeGreaterThanOrEqual(CHANGES);
    expect([tunes(early), tunes(late)]).toEqual([1, 1]);
    // Each of the engine's ten voices may hold its last effect.
    expect(late.length).toBeLessThanOrEqual(early.length + 10);
    expect(preview.errors).toEqual([]);
  },
  400_000,
);
