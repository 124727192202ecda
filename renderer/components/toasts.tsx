import { type ReactElement, useEffect } from 'react';
import { Icon } from '../art/icon.tsx';
import { Mark } from '../art/mark.tsx';
import { revealExport } from '../state/export.ts';
import { useSession } from '../state/session.ts';
import { showToast, type Toast, useToast } from '../state/toast.ts';
import { explain, useText } from '../text/use-text.ts';
import { OnTop } from './on-top.tsx';
import { RecoveryCard } from './recovery-card.tsx';
import { TuningCard } from './tuning-card.tsx';

/** Good news goes away by itself. A problem stays until it is closed. */
const GOOD_NEWS_MS = 10_000;

/** The two cards are about what the page itself shows, so they stay behind a sheet. */
export function Toasts(): ReactElement {
  const text = useText();
  const cutOff = useSession((session) => session.cutOff);
  const toast = useToast((state) => state.toast);
  return (
    <div className="toasts" aria-live="polite">
      <OnTop>
        <div className="news" aria-live="polite">
          {cutOff ? (
            <div className="toast" data-kind="problem" role="alert">
              <Mark asleep />
              <p>{explain(cutOff, text)}</p>
            </div>
          ) : (
            toast && <News toast={toast} />
          )}
        </div>
      </OnTop>
      <RecoveryCard />
      <TuningCard />
    </div>
  );
}

function News({ toast }: { toast: Toast }): ReactElement {
  const text = useText();
  useEffect(() => {
    if (toast.kind === 'problem') return;
    const timer = setTimeout(() => showToast(null), GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <div className="toast" data-kind={toast.kind}>
      <Mark asleep={toast.kind === 'problem'} />
      <p>
        <strong>{toast.kind === 'problem' ? text.trouble : text.export.done}</strong>
        {toast.kind === 'problem' ? explain(toast.problem, text) : toast.file}
      </p>
      {toast.kind === 'saved' && (
        <button type="button" className="button" onClick={revealExport}>
          {text.export.reveal}
        </button>
      )}
      <button type="button" className="icon-button" aria-label={text.close} onClick={() => showToast(null)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
