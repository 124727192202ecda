import type { ReactElement } from 'react';
import type { Playable } from '../../core/studio/playable.ts';
import { Icon } from '../art/icon.tsx';
import { focusGame } from '../preview/screen.ts';
import { undoOutcome } from '../state/game.ts';
import { type Outcome, showOutcome } from '../state/outcome.ts';
import { tweakWords } from '../text/tweak-words.ts';
import { useText } from '../text/use-text.ts';
import { Portrait } from './picture.tsx';

function dismiss(): void {
  showOutcome(null);
  focusGame();
}

/** Takes the chips' row, so that the game is neither covered nor resized. */
export function ChangesCard({
  outcome,
  game,
}: {
  outcome: Outcome & { kind: 'changed' };
  game: Playable;
}): ReactElement {
  const text = useText();
  const rows = tweakWords(outcome.changes, outcome.before, game, text);
  return (
    <section className="changes" aria-label={text.change.changed} aria-live="polite">
      <ul>
        {rows.map(({ key, what, before, after, pictures: [was, is] }) => (
          <li key={key} className="change">
            <span className="change-what">{what}</span>
            <span className="change-values">
              {was && <Portrait art={was} />}
              <span>{before}</span> → {is && <Portrait art={is} />}
              <b>{after}</b>
            </span>
          </li>
        ))}
      </ul>
      {outcome.canUndo && (
        <button type="button" className="button" onClick={() => undoOutcome(outcome)}>
          <Icon name="again" />
          {text.change.undo}
        </button>
      )}
      <button type="button" className="icon-button" aria-label={text.close} title={text.close} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </section>
  );
}
