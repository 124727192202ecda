import type { ReactElement } from 'react';
import { Icon } from '../../art/icon.tsx';
import { undoBinning, useCardActions } from '../../state/card-actions.ts';
import { useShelfWords } from '../../text/shelf-words.ts';
import { explain, useText } from '../../text/use-text.ts';

/** What the last action did. */
export function Notices(): ReactElement {
  const [text, words] = [useText(), useShelfWords()];
  const notice = useCardActions((actions) => actions.notice);
  return (
    <div className="shelf-notices" role="status">
      {notice && (
        <div className="shelf-notice" data-kind={notice.kind}>
          <Icon name={notice.kind === 'problem' ? 'warning' : 'tick'} />
          <p>{notice.kind === 'problem' ? explain(notice.problem, text) : words.notices[notice.kind](notice.title)}</p>
          {(notice.kind === 'binned' || notice.kind === 'closed') && (
            <button type="button" className="button small yellow" onClick={() => undoBinning(notice)}>
              <Icon name="undo" />
              {words.undo}
            </button>
          )}
          <button
            type="button"
            className="icon-button"
            aria-label={words.dismiss}
            onClick={() => useCardActions.setState({ notice: null })}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
