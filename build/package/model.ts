import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUNDLED_TAG, NAME_FILE } from '../../core/model/bundled.ts';
import { ollamaClient } from '../../core/model/ollama/client.ts';
import { PrivateOllama } from '../../core/model/ollama/server.ts';
import { pullModel } from '../../core/model/ollama/store.ts';
import { registryTag, SMALL_MODEL } from '../../core/model/suggested.ts';
import { progress } from '../program.js';
import { cachedPart } from './cache.ts';

export const MODEL_LICENCE = 'LICENSE.txt';

export interface PinnedModel {
  name: string;
  /** The SHA-256 of its manifest, which holds that of every layer. A tag can be moved, and this cannot. */
  digest: string;
}

/** The larger suggested model is over the 2 GB that an NSIS installer can hold. */
const FULL_EDITION: PinnedModel = {
  name: SMALL_MODEL,
  digest: '8f68893c685c3ddff2aa3fffce2aa60a30bb2da65ca488b61fff134a4d1730e7',
};

/** An Ollama store with that one model, pulled by the Ollama in `ollamaFolder`. */
export function shippedModel(ollamaFolder: string, { name, digest } = FULL_EDITION): Promise<string> {
  return cachedPart(`model-${digest}`, async (folder, scratch) => {
    progress(`Getting ${name}…`);
    const { signal } = new AbortController();
    const server = new PrivateOllama(scratch, { programFolder: ollamaFolder });
    try {
      const address = await server.address(signal);
      const [client, tag] = [ollamaClient(address, signal), registryTag(name)];
      await pullModel(address, tag, { signal, report: () => {} });
      // The list leaves out a mirror's scheme.
      const got = (await client.list()).models.find((model) => tag.endsWith(model.name))?.digest;
      if (got === digest) await client.copy({ source: tag, destination: BUNDLED_TAG });
      // Also deletes the layers of a wrong model, which the next try would otherwise ship.
      await client.delete({ model: tag });
      if (got !== digest) throw new Error(`${name} came with the checksum ${got}, but ${digest} is pinned.`);
      const { license } = await client.show({ model: BUNDLED_TAG });
      if (!license) throw new Error(`${name} comes with no licence, so it cannot be shipped.`);
      await writeFile(join(folder, MODEL_LICENCE), license);
      await writeFile(join(folder, NAME_FILE), name);
    } finally {
      await server.stop();
    }
    for (const part of ['blobs', 'manifests']) await rename(join(server.modelFolder, part), join(folder, part));
  });
}
