/** Putting models into an Ollama's store. */
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { CreateRequest } from 'ollama/browser';
import { PlayseedError } from '../../errors.ts';
import { reasonOf } from '../attempt.ts';
import { sha256Of } from '../download.ts';
import { uncounted, type Watch } from '../progress.ts';
import { ollamaClient } from './client.ts';

/** Pulling again carries on from where the last pull stopped. */
export async function pullModel(address: string, model: string, { signal, report }: Watch): Promise<void> {
  const layers = new Map<string, { done: number; total: number }>();
  const sum = (count: 'done' | 'total'): number => [...layers.values()].reduce((all, layer) => all + layer[count], 0);
  try {
    const steps = await ollamaClient(address, signal).pull({
      model,
      insecure: model.startsWith('http:'),
      stream: true,
    });
    for await (const { status, digest, completed = 0, total } of steps) {
      if (status.startsWith('verifying')) report(uncounted('checking'));
      if (!digest || !total) continue;
      layers.set(digest, { done: completed, total });
      report({ stage: 'model', done: sum('done'), total: sum('total') });
    }
  } catch (cause) {
    throw new PlayseedError('download-failed', `Could not download ${model}: ${reasonOf(cause)}`, { cause });
  }
}

/** Copies a file into the store, which the client cannot do, and gives its digest. */
export async function uploadBlob(address: string, path: string, { signal, report }: Watch): Promise<string> {
  report(uncounted('checking'));
  const [digest, { size: total }] = [`sha256:${await sha256Of(path, signal)}`, await stat(path)];
  const url = `${address}/api/blobs/${digest}`;
  if ((await fetch(url, { method: 'HEAD', signal })).ok) return digest;
  async function* body(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) {
      done += chunk.length;
      report({ stage: 'model', done, total });
      yield chunk;
    }
  }
  // If it might follow a redirect, fetch would keep the whole body in memory.
  const request = { method: 'POST', body: body(), duplex: 'half', redirect: 'error', signal };
  const response = await fetch(url, request as unknown as RequestInit);
  if (!response.ok) throw new Error(await response.text());
  return digest;
}

/** `files` maps names to the digests of uploaded blobs. The client's types lack it. */
export async function createModel(
  address: string,
  request: CreateRequest & { files: Record<string, string> },
  signal: AbortSignal,
): Promise<void> {
  await ollamaClient(address, signal).create({ ...request, stream: false });
}
