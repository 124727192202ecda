import sharp from 'sharp';
import { type Colour, channels } from '../image.ts';
import { EMOJI_SIZE } from './baked-format.ts';

const SAMPLES = 4;
const CELL = EMOJI_SIZE * SAMPLES;
/** Fluent pictures leave two of their 32 units clear on each side. */
const VIEW_BOX = '2 2 28 28';
const BATCH = 200;
const MIN_COVERAGE = 0.4;
/** Eyes and mouths are small and dark, and would vanish in a fair vote. */
const DARK_WEIGHT = 1.6;

/** Pictures of `EMOJI_SIZE` pixels square, one below the other, from the bodies of Fluent SVGs. */
export async function bakeEmoji(bodies: string[]): Promise<Uint8Array> {
  const baked = new Uint32Array(bodies.length * EMOJI_SIZE * EMOJI_SIZE);
  for (let first = 0; first < bodies.length; first += BATCH) {
    const samples = await rasterise(bodies.slice(first, first + BATCH));
    const offset = first * EMOJI_SIZE * EMOJI_SIZE;
    for (let y = 0; y < samples.length / CELL / SAMPLES; y++) {
      for (let x = 0; x < EMOJI_SIZE; x++) baked[offset + y * EMOJI_SIZE + x] = electColour(samples, x, y);
    }
  }
  return new Uint8Array(baked.buffer);
}

async function rasterise(bodies: string[]): Promise<Uint32Array> {
  const cells = bodies.map(
    (body, index) => `<svg y="${index * CELL}" width="${CELL}" height="${CELL}" viewBox="${VIEW_BOX}">${body}</svg>`,
  );
  const size = `width="${CELL}" height="${bodies.length * CELL}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">${cells.join('')}</svg>`;
  const bytes = await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer();
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

/** The commonest colour of a pixel's samples, since an average would blur the flat colours. */
function electColour(samples: Uint32Array, x: number, y: number): Colour {
  const counts = new Map<Colour, number>();
  let covered = 0;
  for (let row = 0; row < SAMPLES; row++) {
    for (let column = 0; column < SAMPLES; column++) {
      const sample = samples[(y * SAMPLES + row) * CELL + x * SAMPLES + column] ?? 0;
      if (sample >>> 24 < 128) continue;
      counts.set(sample, (counts.get(sample) ?? 0) + 1);
      covered++;
    }
  }
  if (covered < MIN_COVERAGE * SAMPLES * SAMPLES) return 0;

  let winner = 0;
  let best = 0;
  for (const [colour, count] of counts) {
    const [red, green, blue] = channels(colour);
    const darkness = 1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
    const votes = count * (1 + DARK_WEIGHT * darkness ** 2 * 2);
    if (votes > best) [winner, best] = [colour, votes];
  }
  return (winner | 0xff000000) >>> 0;
}
