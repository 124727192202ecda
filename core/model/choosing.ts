/** Each way to get a model. None changes the choice: `Models` does, once the model has answered a question. */
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { PlayseedError } from '../errors.ts';
import { reasonOf } from './attempt.ts';
import type { Choice } from './choice.ts';
import { ollamaClient } from './ollama/client.ts';
import { installedModels } from './ollama/installed.ts';
import { findOllama, ollamaIsMissing } from './ollama/program.ts';
import { ollamaArchive } from './ollama/release.ts';
import type { PrivateOllama } from './ollama/server.ts';
import { createModel, pullModel, uploadBlob } from './ollama/store.ts';
import type { Watch } from './progress.ts';
import type { Suggestion } from './suggested.ts';

const IMPORTED = 'imported:';

/** The size of the Ollama that would be downloaded; 0 if there is one already, or none can be had. */
export function programBytes(): number {
  return findOllama() || process.env.PLAYSEED_OLLAMA ? 0 : (ollamaArchive()?.bytes ?? 0);
}

async function getProgram(watch: Watch): Promise<void> {
  if (findOllama()) return;
  const archive = ollamaArchive();
  if (!archive || process.env.PLAYSEED_OLLAMA) throw ollamaIsMissing();
  await (await import('./ollama/fetch-program.ts')).fetchOllama(archive, watch);
}

/** One that is in the store already needs no network. */
export async function getSuggested(server: PrivateOllama, { model, tag }: Suggestion, watch: Watch): Promise<Choice> {
  await getProgram(watch);
  const address = await server.address(watch.signal);
  await ollamaClient(address, watch.signal)
    .show({ model: tag })
    .catch(() => pullModel(address, tag, watch));
  return { source: 'download', model, tag };
}

export async function getFile(
  server: PrivateOllama,
  path: string,
  mayGetProgram: boolean,
  watch: Watch,
): Promise<Choice> {
  const template = await (await import('./ollama/template.ts')).templateOfFile(path);
  if (mayGetProgram) await getProgram(watch);
  const address = await server.address(watch.signal);
  const digest = await uploadBlob(address, path, watch);
  const tag = IMPORTED + digest.replace('sha256:', '').slice(0, 16);
  await createModel(address, { model: tag, files: { 'model.gguf': digest }, template }, watch.signal).catch(
    async (error: unknown) => {
      // Only a refusal by Ollama is the file's fault.
      if (!(error instanceof Error && error.name === 'ResponseError')) throw error;
      // No model holds the copy, so no deletion would ever reach it.
      await rm(join(server.modelFolder, 'blobs', digest.replace(':', '-')), { force: true });
      throw new PlayseedError('unsupported', `${path} is damaged or incomplete: ${reasonOf(error)}`, { cause: error });
    },
  );
  return { source: 'file', model: basename(path), tag };
}

/** Deletes the copies of all files but the chosen one. The maker still has the files. */
export async function dropOtherFiles(server: PrivateOllama, chosen: Choice, signal: AbortSignal): Promise<void> {
  const client = ollamaClient(await server.address(signal), signal);
  for (const { name } of (await client.list()).models) {
    const isChosen = chosen.source === 'file' && chosen.tag === name;
    if (name.startsWith(IMPORTED) && !isChosen) await client.delete({ model: name });
  }
}

export async function getInstalled(address: string, wanted: string, { signal }: Watch): Promise<Choice> {
  const names = (await installedModels(address, signal)).map(({ name }) => name);
  const model = names.find((name) =>
    [wanted, `${wanted}:latest`].some((it) => it.toLowerCase() === name.toLowerCase()),
  );
  if (model) return { source: 'ollama', address, model };
  throw new PlayseedError(
    'not-found',
    `The Ollama at ${address} has no model "${wanted}". It has: ${names.join(', ') || 'none'}.`,
  );
}
