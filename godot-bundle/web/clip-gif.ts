import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc/dist/gifenc.esm.js';

/** The one index that is no colour: it shows the frame before. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;
/** Odd and prime, so that the samples do not line up with tiles or dithering. */
const SAMPLE_EVERY = 37;
/** In a view that scrolls, scattered holes pack worse than the pixels themselves. */
const STILL_SHARE = 0.8;

interface Shape {
  width: number;
  height: number;
  delay: number;
}

/** One palette for all the frames, so that nothing flickers. */
export function encodeGif(frames: readonly Uint32Array[], { width, height, delay }: Shape): Uint8Array {
  const palette = paletteOf(frames);
  // One more than each colour's index, and 0 until it is looked up.
  const nearest = new Uint8Array(1 << 24);
  const indexOf = (pixel: number): number => {
    const colour = pixel & 0xffffff;
    nearest[colour] ||= 1 + nearestColorIndex(palette, [colour & 255, (colour >> 8) & 255, colour >> 16]);
    return (nearest[colour] ?? 1) - 1;
  };
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const frame of frames) {
    const indices = new Uint8Array(frame.map(indexOf));
    gif.writeFrame(before ? changesFrom(before, indices) : indices, width, height, {
      // A full table, so that it has room for the index that is no colour.
      palette: before ? undefined : Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]),
      delay,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    before = indices;
  }
  gif.finish();
  return gif.bytes();
}

function paletteOf(frames: readonly Uint32Array[]): number[][] {
  const samples: number[] = [];
  for (const [turn, frame] of frames.entries()) {
    for (let at = turn % SAMPLE_EVERY; at < frame.length; at += SAMPLE_EVERY) samples.push(frame[at] ?? 0);
  }
  return quantize(new Uint8Array(Uint32Array.from(samples).buffer), UNCHANGED);
}

function changesFrom(before: Uint8Array, indices: Uint8Array): Uint8Array {
  const changes = indices.map((index, at) => (index === before[at] ? UNCHANGED : index));
  const unchanged = changes.reduce((count, index) => count + Number(index === UNCHANGED), 0);
  return unchanged >= indices.length * STILL_SHARE ? changes : indices;
}
