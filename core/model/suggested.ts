import { totalmem } from 'node:os';

export interface Suggestion {
  model: string;
  /** What Ollama pulls. */
  tag: string;
  /** Rounded. The download itself tells the exact size. */
  bytes: number;
}

/** A computer sold with 8 GB reports less, by what its firmware and graphics keep. */
const ENOUGH_MEMORY_BYTES = 7e9;

export const SMALL_MODEL = 'qwen3:1.7b';

/** What Ollama pulls to get `model`. */
export function registryTag(model: string): string {
  const mirror = process.env.PLAYSEED_MODEL_REGISTRY?.replace(/\/+$/, '');
  return mirror ? `${mirror}/library/${model}` : model;
}

export function suggestedModel(memoryBytes = totalmem()): Suggestion {
  const [model, bytes] =
    memoryBytes >= ENOUGH_MEMORY_BYTES ? ['qwen3:4b-instruct-2507-q4_K_M', 2.5e9] : [SMALL_MODEL, 1.4e9];
  return { model, tag: registryTag(model), bytes };
}
