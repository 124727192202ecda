import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { PLACES } from '../../assets-gen/look.ts';
import { composeMusic } from '../../assets-gen/sound/compose.ts';
import { renderMusic } from '../../assets-gen/sound/render-music.ts';
import { INSTRUMENTS } from '../../assets-gen/sound/synth/instruments.ts';
import { renderNote } from '../../assets-gen/sound/synth/note.ts';
import { launchChromium } from '../../core/chromium.ts';
import { swept } from '../sweep.ts';
import { amplitudeAt, mean, peak, rms } from './measure.ts';

const RATE = 16_000;

it.each([
  ...swept(PLACES, 4).map((place) => [place, 'main'] as const),
  ['volcano', 'boss'],
  ['graveyard', 'boss'],
] as const)('renders %s (%s) at the common loudness, with no clipping or offset', (place, mood) => {
  const channels = renderMusic(composeMusic({ place, seed: 5, mood }), RATE);
  expect(channels).toHaveLength(2);
  for (const channel of channels) {
    expect(peak(channel)).toBeLessThanOrEqual(0.9);
    expect(rms(channel)).toBeGreaterThan(0.1);
    expect(rms(channel)).toBeLessThan(0.13);
    expect(Math.abs(mean(channel))).toBeLessThan(0.0005);
  }
});

it('sounds the same across the seam as if the seam were in the middle', () => {
  // At this tempo a bar is a whole number of samples, and a cave has the longest tails.
  const score = { ...composeMusic({ place: 'cave', seed: 3, mood: 'main' }), beatsPerMinute: 120 };
  const turn = <T extends { order: number[] }>(part: T) => ({
    ...part,
    order: [...part.order.slice(5), ...part.order.slice(0, 5)],
  });
  const plain = renderMusic(score, RATE);
  const turned = renderMusic({ ...score, tracks: score.tracks.map(turn), drums: turn(score.drums) }, RATE);
  const offset = 5 * 2 * RATE;
  for (const [side, channel] of plain.entries()) {
    expect(channel).toHaveLength(score.bars * 2 * RATE);
    const difference = turned[side].map((sample, index) => sample - channel[(index + offset) % channel.length]);
    expect(peak(difference)).toBeLessThan(0.001);
  }
});

it.each(Object.entries(INSTRUMENTS))('plays the %s in tune, from silence to silence', (_, instrument) => {
  const note = renderNote(instrument, 69, 0.3, RATE);
  const [below, wanted, above] = [415.3, 440, 466.2].map((hz) => amplitudeAt(note.subarray(0, 0.25 * RATE), hz, RATE));
  expect(wanted).toBeGreaterThan(5 * Math.max(below, above));
  expect(note[0]).toBeCloseTo(0, 3);
  expect(peak(note.subarray(-2))).toBeLessThan(0.002);
});

it('leaves out harmonics that would fold back below the sample rate', () => {
  const note = renderNote({ ...INSTRUMENTS.pulse, vibrato: 0 }, 93, 0.3, RATE);
  expect(amplitudeAt(note, RATE - 5 * 1760, RATE)).toBeLessThan(amplitudeAt(note, 1760, RATE) / 1000);
});

it('renders the same in a browser worker', async () => {
  const score = composeMusic({ place: 'house', seed: 9, mood: 'main' });
  const contents = `import { renderMusic } from './assets-gen/sound/render-music.ts';
    onmessage = ({ data }) => postMessage([...renderMusic(data, ${RATE})[0].subarray(0, 4000)]);`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const heard = await page.evaluate(
      ({ script, json }) =>
        new Promise<number[]>((resolve, reject) => {
          const worker = new Worker(URL.createObjectURL(new Blob([script])));
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
          worker.postMessage(JSON.parse(json));
        }),
      { script: outputFiles[0].text, json: JSON.stringify(score) },
    );
    const [left] = renderMusic(score, RATE);
    expect(heard).toHaveLength(4000);
    expect(peak(Float32Array.from(heard, (sample, index) => sample - left[index]))).toBeLessThan(0.0001);
  } finally {
    await browser.close();
  }
}, 60_000);
