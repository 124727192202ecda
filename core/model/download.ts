import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PlayseedError } from '../errors.ts';
import { reasonOf } from './attempt.ts';

export interface RemoteFile {
  url: string;
  bytes: number;
  sha256: string;
}

const PATIENCE_MS = 60_000;

export async function sha256Of(path: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}

/** Carries on from whatever `path` holds already. A file with the wrong checksum is deleted. */
export async function downloadFile(
  file: RemoteFile,
  path: string,
  onBytes: (done: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  await appendRest(file, path, onBytes, signal).catch((cause: unknown) => {
    throw new PlayseedError('download-failed', `Could not download ${file.url}: ${reasonOf(cause)}`, { cause });
  });
  if ((await sha256Of(path, signal)) === file.sha256) return;
  await rm(path);
  throw new PlayseedError('download-failed', `${file.url} came with the wrong checksum, so it was deleted.`);
}

async function appendRest(
  { url, bytes }: RemoteFile,
  path: string,
  onBytes: (done: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'a');
  const silent = new AbortController();
  const silence = setTimeout(() => silent.abort(new Error('the server went silent')), PATIENCE_MS);
  try {
    let done = (await file.stat()).size;
    if (done >= bytes) return;
    const response = await fetch(url, {
      headers: done > 0 ? { range: `bytes=${done}-` } : {},
      signal: signal ? AbortSignal.any([signal, silent.signal]) : silent.signal,
    });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    // A server that cannot send a part sends the whole again.
    let toSkip = response.status === 206 ? 0 : done;
    for await (const chunk of response.body) {
      silence.refresh();
      const fresh = chunk.subarray(toSkip);
      toSkip = Math.max(0, toSkip - chunk.length);
      await file.appendFile(fresh);
      done += fresh.length;
      if (done > bytes) return;
      onBytes(done);
    }
  } finally {
    clearTimeout(silence);
    await file.close();
  }
}
