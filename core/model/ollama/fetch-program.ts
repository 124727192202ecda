import { createReadStream, createWriteStream, openAsBlob } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { extract } from 'tar';
import { downloadFile, type RemoteFile } from '../download.ts';
import { uncounted, type Watch } from '../progress.ts';
import { ollamaFolder } from './program.ts';

/** Downloads an official archive, or the rest of it, and unpacks it as Playseed's own copy. */
export async function fetchOllama(archive: RemoteFile, { signal, report }: Watch): Promise<void> {
  const staging = `${ollamaFolder()}.partial`;
  const [path, unpacked] = [join(staging, basename(archive.url)), join(staging, 'unpacked')];
  await downloadFile(archive, path, (done) => report({ stage: 'program', done, total: archive.bytes }), signal);
  report(uncounted('checking'));
  await mkdir(unpacked, { recursive: true });
  await (path.endsWith('.zip') ? unzip : untar)(path, unpacked, signal);
  await rm(ollamaFolder(), { recursive: true, force: true });
  await rename(unpacked, ollamaFolder());
  await rm(staging, { recursive: true });
}

async function untar(path: string, cwd: string, signal: AbortSignal): Promise<void> {
  await extract({ input: createReadStream(path, { signal }), cwd, strict: true, preserveOwner: false });
}

async function unzip(path: string, folder: string, signal: AbortSignal): Promise<void> {
  const reader = new ZipReader(new BlobReader(await openAsBlob(path)), { useWebWorkers: false });
  for (const entry of await reader.getEntries()) {
    if (entry.directory) continue;
    const target = join(folder, entry.filename);
    await mkdir(dirname(target), { recursive: true });
    await entry.getData(Writable.toWeb(createWriteStream(target, { mode: 0o755 })) as WritableStream, { signal });
  }
}
