import type { ReactElement } from 'react';
import { Icon } from '../art/icon.tsx';
import { Mark } from '../art/mark.tsx';
import { dismissRecovery, useSession } from '../state/session.ts';
import { openShelf } from '../state/shelf.ts';
import { useBackupWords } from '../text/backup-words.ts';
import { useText } from '../text/use-text.ts';

export function RecoveryCard(): ReactElement | null {
  const text = useText();
  const { recovery: words, see } = useBackupWords();
  const recovery = useSession((session) => session.recovery);
  if (!recovery) return null;
  const made = new Date(recovery.backupAt);
  const day = made.toLocaleDateString(text.code, { dateStyle: 'long' });
  const time = made.toLocaleTimeString(text.code, { timeStyle: 'short' });
  return (
    <div className="toast" data-kind="recovery" role="alert">
      <Mark />
      <p>
        <strong>{words.heading}</strong>
        {words.restored(day, time)} {words.later(recovery.rescued)} <small>{words.kept(recovery.keptAt)}</small>
      </p>
      <button type="button" className="button yellow" aria-haspopup="dialog" onClick={openShelf}>
        {see}
      </button>
      <button type="button" className="icon-button" aria-label={text.close} onClick={dismissRecovery}>
        <Icon name="close" />
      </button>
    </div>
  );
}
