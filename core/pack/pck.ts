import { hash } from 'node:crypto';

export type PackFiles = Record<string, Uint8Array | string>;

const HEADER_BYTES = 104;
const PACK_FORMAT = 3;
const ENGINE_VERSION = [4, 6, 0];
const OFFSETS_ARE_RELATIVE = 2;

/** Writes a Godot pack: a header, the files' bytes, then a directory. All numbers are little-endian. */
export function writePack(files: PackFiles): Uint8Array {
  const entries = Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content) }));
  const directory = [u32(entries.length)];
  let offset = 0;
  for (const { path, bytes } of entries) {
    const name = Buffer.from(path);
    directory.push(u32(name.length), name, u64(offset), u64(bytes.length), hash('md5', bytes, 'buffer'), u32(0));
    offset += bytes.length;
  }
  const fields = [PACK_FORMAT, ...ENGINE_VERSION, OFFSETS_ARE_RELATIVE].map(u32);
  const header = Buffer.concat(
    [Buffer.from('GDPC'), ...fields, u64(HEADER_BYTES), u64(HEADER_BYTES + offset)],
    HEADER_BYTES,
  );
  return Buffer.concat([header, ...entries.map(({ bytes }) => bytes), ...directory]);
}

export function u32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function u64(value: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}
