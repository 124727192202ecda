/** SQLite cannot tell that a byte of a game has changed. So a backup ends in a checksum, past the pages that SQLite reads. */
import { createHash } from 'node:crypto';
import { appendFile, type FileHandle, open } from 'node:fs/promises';

const MARK = Buffer.from('Playseed sha256:');
const SEAL_BYTES = MARK.length + 32;
/** Where SQLite's header says which journal a file uses. */
const JOURNAL = { at: 18, wal: 2 };

type OnProgress = (done: number) => void;

export async function seal(path: string, onProgress: OnProgress): Promise<void> {
  await using file = await open(path);
  await appendFile(path, await sealOf(file, (await file.stat()).size, onProgress), { flush: true });
}

/** A library's own file has no seal to break, and nor has a backup that has since been used as one. */
export async function isSealBroken(path: string, onProgress: OnProgress): Promise<boolean> {
  await using file = await open(path);
  const read = async (position: number, length: number): Promise<Buffer> =>
    (await file.read(Buffer.alloc(length), { position })).buffer;
  const length = (await file.stat()).size - SEAL_BYTES;
  if (length <= 0 || (await read(JOURNAL.at, 1))[0] === JOURNAL.wal) return false;
  const found = await read(length, SEAL_BYTES);
  return found.subarray(0, MARK.length).equals(MARK) && !found.equals(await sealOf(file, length, onProgress));
}

async function sealOf(file: FileHandle, length: number, onProgress: OnProgress): Promise<Buffer> {
  const hash = createHash('sha256');
  const bytes = file.createReadStream({ start: 0, end: length - 1, highWaterMark: 1 << 20, autoClose: false });
  for await (const chunk of bytes) {
    hash.update(chunk);
    onProgress(bytes.bytesRead / length);
  }
  return Buffer.concat([MARK, hash.digest()]);
}
