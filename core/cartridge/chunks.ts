import { crc32 } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** A chunk's length, name and checksum. */
const FRAME_BYTES = 12;

export function isPng(file: Buffer): boolean {
  return file.subarray(0, SIGNATURE.length).equals(SIGNATURE);
}

/** Adds them just before the empty chunk that ends every PNG. */
export function withChunks(png: Uint8Array, chunks: Record<string, Uint8Array>): Uint8Array {
  const framed = Object.entries(chunks).map(([name, data]) => {
    const chunk = Buffer.alloc(data.length + FRAME_BYTES);
    chunk.writeUInt32BE(data.length);
    chunk.write(name, 4, 'latin1');
    chunk.set(data, 8);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  });
  return new Uint8Array(Buffer.concat([png.subarray(0, -FRAME_BYTES), ...framed, png.subarray(-FRAME_BYTES)]));
}

/** A chunk that is whole is found even if the picture before it is not. No length is believed beyond the file's own. */
export function findChunk(png: Buffer, wanted: string): Buffer | 'absent' | 'damaged' {
  let isSound = true;
  for (let start = SIGNATURE.length; start + FRAME_BYTES <= png.length; ) {
    const end = start + FRAME_BYTES + png.readUInt32BE(start);
    if (end > png.length) break;
    const name = png.toString('latin1', start + 4, start + 8);
    const isWhole = crc32(png.subarray(start + 4, end - 4)) === png.readUInt32BE(end - 4);
    if (name === wanted && isWhole) return png.subarray(start + 8, end - 4);
    isSound &&= isWhole;
    if (name === 'IEND' && isSound) return 'absent';
    start = end;
  }
  return 'damaged';
}
