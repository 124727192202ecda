import { constants, zstdCompressSync } from 'node:zlib';
import type { Image } from '../../assets-gen/image.ts';

const QUICKEST = { params: { [constants.ZSTD_c_compressionLevel]: 1 } };

/** Painters remember their pictures, and so most of a toggle's have been packed before. */
const compressed = new WeakMap<Image['pixels'], Uint8Array>();

/** Where some bytes lie after the header. */
type Span = [start: number, end: number];

/** Keeps what is too bulky for a Bundle's header, and returns what the header holds in its place. */
export interface Store {
  /** `name` is a path without an ending. The result ends with the picture's width and height. */
  picture(image: Image, name: string): readonly unknown[];
  integers(values: ArrayLike<number>): readonly number[];
}

/** The bytes of a Bundle, which its header points into. */
export class Blobs implements Store {
  readonly parts: Uint8Array[] = [];
  private length = 0;

  bytes(part: Uint8Array): Span {
    this.parts.push(part);
    this.length += part.length;
    return [this.length - part.length, this.length];
  }

  /** Zstandard, since writing and reading PNG takes several times as long and this is on the way to every toggle. */
  picture({ width, height, pixels }: Image): [...Span, width: number, height: number] {
    const bytes = compressed.get(pixels) ?? zstdCompressSync(pixels, QUICKEST);
    compressed.set(pixels, bytes);
    return [...this.bytes(bytes), width, height];
  }

  /** Long lists of numbers would be slow for the engine to parse as JSON. */
  integers(values: ArrayLike<number>): Span {
    return this.bytes(new Uint8Array(Int32Array.from(values).buffer));
  }
}
