import { rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { downloadFile, type RemoteFile } from '../download.ts';
import { uncounted, type Watch } from '../progress.ts';
import { ollamaFolder } from './program.ts';
import { unpackOllama } from './unpack.ts';

/** Downloads an official archive, or the rest of it, and unpacks it as Playseed's own copy. */
export async function fetchOllama(archive: RemoteFile, { signal, report }: Watch): Promise<void> {
  const staging = `${ollamaFolder()}.partial`;
  const [path, unpacked] = [join(staging, basename(archive.url)), join(staging, 'unpacked')];
  await downloadFile(archive, path, (done) => report({ stage: 'program', done, total: archive.bytes }), signal);
  report(uncounted('checking'));
  await unpackOllama(path, unpacked, { signal });
  await rm(ollamaFolder(), { recursive: true, force: true });
  await rename(unpacked, ollamaFolder());
  await rm(staging, { recursive: true });
}
