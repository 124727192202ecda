import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { copyFile, type FileHandle, mkdtempDisposable, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { PlayseedError } from '../errors.ts';
import { libraryFailure } from '../library/database.ts';
import { BACKUP_ENDING, BACKUP_SIGNATURE, MAX_BACKUP_BYTES } from '../schema/shelf.ts';
import type { Studio } from '../studio/studio.ts';
import { backupFault } from './faults.ts';
import type { Restored } from './merge-backup.ts';
import { Meter } from './meter.ts';

const SCRATCH = '.playseed-moving-';
const STALE_AFTER_MS = 24 * 60 * 60 * 1000;

export function backupName(day = new Date()): string {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, '0'));
  return `Playseed ${parts.join('-')}.${BACKUP_ENDING}`;
}

/** Writes the whole library as one file, which is whole or untouched. Returns how many games it holds. */
export async function backUp(studio: Studio, out: string, meter = new Meter(), withMemory = false): Promise<number> {
  const library = studio.library.store.path;
  if (await isOneOf(out, [library, `${library}-wal`, `${library}-shm`])) {
    throw new PlayseedError('bad-input', `${out} is the library itself. Save the backup under another name.`);
  }
  await using folder = await scratchFolder(studio);
  return await studio.workshop.run(
    'writeBackup',
    { library, scratch: join(folder.path, 'copy'), out, withMemory },
    meter.cells,
  );
}

/** A backup for sending. It has no name on the disk, so it goes when it is closed. */
export async function openBackup(studio: Studio, meter: Meter, withMemory = false): Promise<FileHandle> {
  await using folder = await scratchFolder(studio);
  const path = join(folder.path, 'backup');
  await backUp(studio, path, meter, withMemory);
  return await open(path);
}

export interface Incoming {
  bytes: AsyncIterable<Uint8Array>;
  /** As far as it is known. */
  size: number;
  /** The log beside a library that was not closed, which holds its latest changes. */
  log?: string;
}

/** Adds a backup's games to the library. It is read from a copy, so the file itself is never touched. */
export async function restore(studio: Studio, incoming: Incoming, meter = new Meter()): Promise<Restored> {
  if (incoming.size > MAX_BACKUP_BYTES) throw tooLarge();
  meter.advance('receiving', 0);
  const library = studio.library.store.path;
  await using folder = await scratchFolder(studio);
  const copy = join(folder.path, 'copy');
  try {
    await pipeline(vetted(incoming, meter), createWriteStream(copy));
    if (incoming.log) await copyFile(incoming.log, `${copy}-wal`);
  } catch (error) {
    throw libraryFailure(library, error);
  }
  return await studio.workshop.run('mergeBackup', dirname(library), copy, meter.cells);
}

export async function restoreFile(studio: Studio, path: string, meter?: Meter): Promise<Restored> {
  const { size } = await stat(path);
  const log = existsSync(`${path}-wal`) ? `${path}-wal` : undefined;
  return restore(studio, { bytes: createReadStream(path, { highWaterMark: 1 << 20 }), size, log }, meter);
}

async function* vetted({ bytes, size }: Incoming, meter: Meter): AsyncGenerator<Uint8Array> {
  let [start, received] = ['', 0];
  for await (const chunk of bytes) {
    start += String.fromCharCode(...chunk.subarray(0, BACKUP_SIGNATURE.length - start.length));
    if (!BACKUP_SIGNATURE.startsWith(start)) throw backupFault('not-a-backup');
    received += chunk.length;
    if (received > MAX_BACKUP_BYTES) throw tooLarge();
    meter.advance('receiving', size > 0 ? received / size : 0);
    yield chunk;
  }
  if (start !== BACKUP_SIGNATURE) throw backupFault('not-a-backup');
}

function tooLarge(): PlayseedError {
  return new PlayseedError(
    'not-a-backup',
    `This is too large to be a backup. The limit is ${MAX_BACKUP_BYTES / 1e9} GB.`,
  );
}

/** Beside the library, since the system's temporary folder may be in memory. What a crash left there is swept away. */
async function scratchFolder({ library }: Studio): Promise<AsyncDisposable & { path: string }> {
  const home = dirname(library.store.path);
  try {
    for (const name of (await readdir(home)).filter((each) => each.startsWith(SCRATCH))) {
      const left = await stat(join(home, name)).catch(() => undefined);
      if (left && Date.now() - left.mtimeMs > STALE_AFTER_MS)
        await rm(join(home, name), { recursive: true, force: true });
    }
    return await mkdtempDisposable(join(home, SCRATCH));
  } catch (error) {
    throw libraryFailure(library.store.path, error);
  }
}

async function isOneOf(path: string, others: string[]): Promise<boolean> {
  const look = (each: string): Promise<string | undefined> =>
    stat(each, { bigint: true }).then(
      ({ dev, ino }) => `${dev}/${ino}`,
      () => undefined,
    );
  const [file, ...files] = await Promise.all([path, ...others].map(look));
  return file !== undefined && files.includes(file);
}
