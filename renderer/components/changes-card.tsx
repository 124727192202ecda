import type { ReactElement, ReactNode } from 'react';
import type { Playable } from '../../core/studio/playable.ts';
import type { ReadingOffer } from '../../core/studio/rereader.ts';
import { Icon, type IconName } from '../art/icon.tsx';
import { focusGame } from '../preview/screen.ts';
import { undoOutcome } from '../state/game.ts';
import { type Changed, showOutcome } from '../state/outcome.ts';
import { acceptReading, declineReading } from '../state/reading.ts';
import { inOneLine } from '../text/change-words.ts';
import { useHistoryWords } from '../text/history-words.ts';
import { type TweakWords, tweakWords } from '../text/tweak-words.ts';
import { useText } from '../text/use-text.ts';
import { Portrait } from './picture.tsx';

/** An offer comes during play, when a second row would shrink the game. */
const MOST_OFFERED = 2;

function dismiss(): void {
  showOutcome(null);
  focusGame();
}

interface CardProps {
  rows: TweakWords[];
  /** Says where these come from, if not from a change just made. */
  heading?: { icon: IconName; words: string };
  onClose(): void;
  children: ReactNode;
}

/** Takes the chips' row, so that the game is neither covered nor resized. */
function Card({ rows, heading, onClose, children }: CardProps): ReactElement {
  const text = useText();
  return (
    <section className="changes" aria-label={heading?.words ?? text.change.changed} aria-live="polite">
      {heading && (
        <p className="changes-heading">
          <Icon name={heading.icon} />
          {heading.words}
        </p>
      )}
      <ul>
        {rows.map(({ key, what, before, after, pictures: [was, is] }) => (
          <li key={key} className="change">
            <span className="change-what">{what}</span>
            <span className="change-values">
              {was && <Portrait art={was} />}
              {before && <span>{before}</span>}
              {before && ' → '}
              {is && <Portrait art={is} />}
              <b>{after}</b>
            </span>
          </li>
        ))}
      </ul>
      {children}
      <button type="button" className="icon-button" aria-label={text.close} title={text.close} onClick={onClose}>
        <Icon name="close" />
      </button>
    </section>
  );
}

export function ChangesCard({ outcome, game }: { outcome: Changed; game: Playable }): ReactElement {
  const text = useText();
  const { undone, redone } = useHistoryWords();
  const headings: Partial<Record<Changed['kind'], CardProps['heading']>> = {
    reread: { icon: 'brain', words: text.reading.made },
    undone: { icon: 'undo', words: undone },
    redone: { icon: 'redo', words: redone },
  };
  const rows = tweakWords(outcome.changes, outcome.before, game, text, game.summary.kind);
  return (
    <Card rows={rows} heading={headings[outcome.kind]} onClose={dismiss}>
      {outcome.canUndo && (
        <button type="button" className="button" onClick={() => undoOutcome(outcome)}>
          <Icon name="again" />
          {text.change.undo}
        </button>
      )}
    </Card>
  );
}

export function ReadingCard({ offer, game }: { offer: ReadingOffer; game: Playable }): ReactElement {
  const text = useText();
  const rows = tweakWords(offer.changes, game, offer, text, game.summary.kind);
  const rest = rows.slice(MOST_OFFERED).map(inOneLine);
  return (
    <Card
      rows={rows.slice(0, MOST_OFFERED)}
      heading={{ icon: 'brain', words: text.reading.offered }}
      onClose={declineReading}
    >
      {rest.length > 0 && <span title={rest.join('\n')}>{text.tuning.more(rest.length)}</span>}
      <button type="button" className="button green" onClick={() => acceptReading(offer)}>
        {text.reading.accept}
      </button>
    </Card>
  );
}
