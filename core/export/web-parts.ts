import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { packBundle } from '../pack/bundle.ts';
import { audiblePack } from '../pack/runtime.ts';
import { ENGINE_FILES, readEngineFile, readPageScript } from '../preview/page.ts';
import type { Game } from '../schema/game.ts';
import type { WebPart } from '../schema/web-export.ts';

export interface PackedPart {
  part: WebPart;
  packed: Uint8Array;
}

/** Slices are gzipped one by one, so that each is a whole stream whatever a host does to it on the way. */
function packParts(file: string, bytes: Uint8Array, sliceBytes: number): Promise<PackedPart[]> {
  return Promise.all(
    Array.from({ length: Math.ceil(bytes.length / sliceBytes) }, async (_, index) => {
      const slice = bytes.subarray(index * sliceBytes, (index + 1) * sliceBytes);
      const packed = await promisify(gzip)(slice);
      return { part: { file, size: slice.length, packedSize: packed.length }, packed };
    }),
  );
}

/** All that a game needs in a browser: the engine, the runtime and its Bundle. */
export async function packWebParts(game: Game, saveKey: string, sliceBytes: number): Promise<PackedPart[]> {
  const pack = async (file: string, bytes: Uint8Array | Promise<Uint8Array>): Promise<PackedPart[]> =>
    packParts(file, await bytes, sliceBytes);
  const [runtime, bundle] = [audiblePack(), packBundle(game, saveKey)];
  const files = await Promise.all([
    ...['godot.js', ...ENGINE_FILES].map((name) => pack(name, readEngineFile(name))),
    pack('music-worker.js', readPageScript('music-worker.js')),
    pack('runtime.pck', runtime),
    pack('game.bundle', bundle),
  ]);
  return files.flat();
}
