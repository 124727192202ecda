import type { ReactElement } from 'react';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { Icon } from '../../art/icon.tsx';
import { useBotWords } from '../../text/bot-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import type { Reporting } from './use-report.ts';

/** When the bots finish, their button goes. The focus must not go with it. */
function handOnFocus(button: HTMLElement | null): () => void {
  return () => {
    if (button === document.activeElement) button?.closest<HTMLElement>('dialog, .drawer')?.focus();
  };
}

/** Starts the bots, shows how far they are, and stops them. It is one button throughout, so that it keeps the focus. */
export function RunControl({ report, start, cancel }: Reporting & { report: LevelReport }): ReactElement | null {
  const [text, words] = [useText(), useBotWords()];
  const { stale, failure, canGoDown, goes } = report;
  const { done, total, running } = report.progress;
  if (done >= total && !running && !failure) return null;
  const invitation = canGoDown ? words.invitation : words.calmInvitation;
  const unplayed = done === 0 ? invitation : goes.length === 0 ? words.waiting : words.running(done, total);
  const action = done > 0 ? words.runRest : words.run;
  return (
    <div className="bot-run" data-running={running} data-stale={stale}>
      {running ? (
        <label>
          {words.running(done, total)}
          <progress value={done} max={total} />
        </label>
      ) : (
        <p role={failure ? 'alert' : undefined}>{failure ? explain(failure, text) : stale ? words.stale : unplayed}</p>
      )}
      <button
        ref={handOnFocus}
        type="button"
        className={running ? 'icon-button' : 'button small yellow'}
        aria-label={running ? words.stop : undefined}
        title={running ? words.stop : undefined}
        onClick={running ? cancel : start}
      >
        <Icon name={running ? 'close' : 'bot'} />
        {!running && (stale ? words.runAgain : action)}
      </button>
    </div>
  );
}
