import { z } from 'zod';
import { attempt } from '../model/attempt.ts';
import { ollamaClient } from '../model/ollama/client.ts';
import { installedModels } from '../model/ollama/installed.ts';

const TIMEOUT_MS = 60_000;
const BYTE = 127;

const Embeddings = z.array(z.array(z.number()).min(1).max(8192));

/** `key` changes with the model's file, since vectors of two models cannot be compared. */
export const Embedder = z.object({ address: z.string(), model: z.string(), key: z.string() });
export type Embedder = z.infer<typeof Embedder>;

/** The smallest of its models that embeds, which answers soonest. Nothing is downloaded. */
export async function findEmbedder(address: string, signal: AbortSignal): Promise<Embedder | undefined> {
  const models = await installedModels(address, signal);
  return attempt(`The Ollama at ${address}`, { signal, timeoutMs: TIMEOUT_MS }, async (limited) => {
    for (const { name, bytes } of models.sort((one, other) => one.bytes - other.bytes)) {
      const { capabilities } = await ollamaClient(address, limited).show({ model: name });
      if (capabilities?.includes('embedding')) return { address, model: name, key: `${name} ${bytes}` };
    }
    return undefined;
  });
}

/** A byte to a dimension, which is a quarter of the size and ranks nearly the same. */
export function embed({ address, model }: Embedder, texts: string[], signal: AbortSignal): Promise<Int8Array[]> {
  return attempt(model, { signal, timeoutMs: TIMEOUT_MS }, async (limited) => {
    const { embeddings } = await ollamaClient(address, limited).embed({ model, input: texts, truncate: true });
    return Embeddings.length(texts.length)
      .parse(embeddings)
      .map((vector) => {
        const largest = Math.max(...vector.map(Math.abs)) || 1;
        return Int8Array.from(vector, (value) => Math.round((value / largest) * BYTE));
      });
  });
}
