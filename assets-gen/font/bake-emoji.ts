import sharp from 'sharp';
import { shrink } from './bake-shrink.ts';
import { EMOJI_SIZE } from './baked-format.ts';

const SAMPLES = 4;
const CELL = EMOJI_SIZE * SAMPLES;
/** Fluent pictures leave two of their 32 units clear on each side. */
const VIEW_BOX = '2 2 28 28';
const BATCH = 200;

/** Pictures of `EMOJI_SIZE` pixels square, one below the other, from the bodies of Fluent SVGs. */
export async function bakeEmoji(bodies: string[]): Promise<Uint8Array> {
  const baked = new Uint32Array(bodies.length * EMOJI_SIZE * EMOJI_SIZE);
  for (let first = 0; first < bodies.length; first += BATCH) {
    const samples = await rasterise(bodies.slice(first, first + BATCH));
    for (let index = 0; index * CELL * CELL < samples.length; index++) {
      const picture = samples.subarray(index * CELL * CELL, (index + 1) * CELL * CELL);
      baked.set(shrink(picture, EMOJI_SIZE, SAMPLES), (first + index) * EMOJI_SIZE * EMOJI_SIZE);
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
