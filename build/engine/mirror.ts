import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkedEditor, type Release } from './release.ts';
import { type EngineSource, unpackEditor, unpackWeb } from './source.ts';

/** A folder with a web build as `webArchive`, and perhaps an official editor archive under its own name. */
export function mirrorSource(mirror: string, release: Release, webArchive = 'web.zip'): EngineSource {
  async function read(name: string): Promise<Uint8Array> {
    if (!existsSync(join(mirror, name))) throw new Error(`${mirror} has no ${name}`);
    return readFile(join(mirror, name));
  }
  return {
    name: 'the mirror folder',
    async native(folder) {
      const { name, bytes } = await checkedEditor(release, read);
      await unpackEditor(bytes, name, folder);
    },
    web: async (folder) => unpackWeb(await read(webArchive), folder),
  };
}
