import { createReadStream, createWriteStream, openAsBlob } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { extract } from 'tar';

interface Unpacking {
  signal?: AbortSignal;
  /** Given each entry's path in the archive. Default: every entry. */
  keeps?(entry: string): boolean;
}

/** Unpacks an official archive whose checksum has been checked. */
export async function unpackOllama(path: string, folder: string, unpacking: Unpacking): Promise<void> {
  await mkdir(folder, { recursive: true });
  await (path.endsWith('.zip') ? unzip : untar)(path, folder, unpacking);
}

async function untar(path: string, cwd: string, { signal, keeps = () => true }: Unpacking): Promise<void> {
  await extract({ input: createReadStream(path, { signal }), cwd, filter: keeps, strict: true, preserveOwner: false });
}

async function unzip(path: string, folder: string, { signal, keeps = () => true }: Unpacking): Promise<void> {
  const reader = new ZipReader(new BlobReader(await openAsBlob(path)), { useWebWorkers: false });
  for (const entry of await reader.getEntries()) {
    if (entry.directory || !keeps(entry.filename)) continue;
    const target = join(folder, entry.filename);
    await mkdir(dirname(target), { recursive: true });
    await entry.getData(Writable.toWeb(createWriteStream(target, { mode: 0o755 })) as WritableStream, { signal });
  }
}
