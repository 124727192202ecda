import { attempt } from '../attempt.ts';
import { ollamaClient } from './client.ts';

const TIMEOUT_MS = 10_000;

export interface InstalledModel {
  name: string;
  bytes: number;
}

/** The models of an Ollama that the maker runs. Its cloud models are left out: they would send sentences on. */
export function installedModels(address: string, signal?: AbortSignal): Promise<InstalledModel[]> {
  return attempt(`The Ollama at ${address}`, { signal, timeoutMs: TIMEOUT_MS }, async (limited) => {
    const { models } = await ollamaClient(address, limited).list();
    if (!Array.isArray(models)) throw new Error('its answer is not a list of models');
    return models.filter((model) => !('remote_host' in model)).map(({ name, size }) => ({ name, bytes: size }));
  });
}
