import Sqlite from 'better-sqlite3';
import { replacing } from '../export/write.ts';
import { libraryFailure } from '../library/database.ts';
import { Meter } from './meter.ts';
import { seal } from './seal.ts';

/** What belongs to this computer, keys included, and what can be worked out again. */
const LEFT_OUT = ['settings', 'runs', 'posters', 'playtests', 'search_games', 'fact_vectors', 'memory_visits'];
const PAGES_A_STEP = 1000;

export interface BackupPaths {
  library: string;
  /** For the copy that still holds the settings, which must never lie where the backup is going. */
  scratch: string;
  out: string;
  /** Private facts go too. Otherwise only the shareable do, without the words that they came from. */
  withMemory?: boolean;
}

/** Writes the library as it is at this moment, whatever is saved meanwhile. Returns how many games are the maker's. */
export async function writeBackup(
  { library, scratch, out, withMemory }: BackupPaths,
  cells: Int32Array,
): Promise<number> {
  const meter = new Meter(cells);
  await copy(library, scratch, meter);
  const copied = new Sqlite(scratch);
  try {
    // Erasing each game's words in turn takes seconds. An index that is built again from nothing holds none either.
    copied.exec(`INSERT INTO search_words (search_words, rank) VALUES ('secure-delete', 0)`);
    for (const table of LEFT_OUT) copied.exec(`DELETE FROM ${table}`);
    copied.exec(`INSERT INTO search_words (search_words) VALUES ('rebuild');
      INSERT INTO search_words (search_words, rank) VALUES ('secure-delete', 1)`);
    if (!withMemory) copied.exec(`DELETE FROM facts WHERE NOT shareable; UPDATE facts SET words = ''`);
    await replacing(out, async (draft) => {
      meter.advance('packing', 0);
      // Deleted rows linger in a file's free space. This writes only what is left.
      copied.prepare('VACUUM INTO ?').run(draft);
      await seal(draft, (done) => meter.advance('packing', 0.5 + done / 2));
    }).catch((error) => {
      meter.throwIfCancelled();
      throw error;
    });
    return Number(copied.prepare('SELECT count(*) FROM games WHERE NOT example').pluck().get());
  } finally {
    copied.close();
  }
}

async function copy(from: string, to: string, meter: Meter): Promise<void> {
  const library = new Sqlite(from, { fileMustExist: true });
  try {
    // Without a read held open, each write by the studio would start the copy again.
    library.exec('BEGIN; SELECT 1 FROM games LIMIT 1');
    await library.backup(to, {
      progress: ({ totalPages, remainingPages }) => {
        meter.advance('copying', 1 - remainingPages / totalPages);
        return PAGES_A_STEP;
      },
    });
  } catch (error) {
    throw libraryFailure(from, error);
  } finally {
    library.close();
  }
}
