import { PNG } from 'pngjs';
import type { Image } from './image.ts';

export function encodePng({ width, height, pixels }: Image): Uint8Array {
  const png = new PNG({ width, height });
  png.data = Buffer.from(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  // Flat pixel art packs well unfiltered, and this is on the path to the first frame.
  return PNG.sync.write(png, { filterType: 0, deflateLevel: 1, deflateStrategy: 0 });
}

export function decodePng(bytes: Uint8Array): Image {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, pixels: new Uint32Array(new Uint8Array(data).buffer) };
}
