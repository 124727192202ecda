import type { ReactElement } from 'react';
import { Icon } from '../art/icon.tsx';
import { Mark } from '../art/mark.tsx';
import { dismissRecovery, useSession } from '../state/session.ts';
import { useBackupWords } from '../text/backup-words.ts';
import { useText } from '../text/use-text.ts';

export function RecoveryCard(): ReactElement | null {
  const text = useText();
  const words = useBackupWords().recovery;
  const language = useSession((session) => session.language);
  const recovery = useSession((session) => session.recovery);
  if (!recovery) return null;
  const time = new Date(recovery.backupAt).toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
  return (
    <div className="toast" role="alert">
      <Mark />
      <p>
        <strong>{words.heading}</strong>
        {words.restored(time)} {words.later(recovery.rescued)} {words.kept(recovery.keptAt)}
      </p>
      <button type="button" className="icon-button" aria-label={text.close} onClick={dismissRecovery}>
        <Icon name="close" />
      </button>
    </div>
  );
}
