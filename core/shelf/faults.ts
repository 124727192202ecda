import { PlayseedError } from '../errors.ts';
import { BACKUP_ENDING } from '../schema/shelf.ts';

const MESSAGES = {
  'not-a-backup': `This is not a Playseed backup. Choose a file that ends in .${BACKUP_ENDING}, or a library.sqlite.`,
  'backup-damaged': 'This backup is damaged, or was cut short while it was copied. Copy it again, or try another.',
  'backup-newer': 'This backup was made with a newer Playseed. Update Playseed to bring it in.',
};

export function backupFault(code: keyof typeof MESSAGES, cause?: unknown): PlayseedError {
  return new PlayseedError(code, `${MESSAGES[code]} Nothing was changed.`, { cause });
}
