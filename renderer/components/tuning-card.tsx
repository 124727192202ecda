import type { ReactElement } from 'react';
import { Icon } from '../art/icon.tsx';
import { focusGame } from '../preview/screen.ts';
import { acceptOffer, useGame } from '../state/game.ts';
import { showTuning, useTuning } from '../state/tuning.ts';
import { type ChangeWords, inOneLine, wordChanges } from '../text/change-words.ts';
import { useText } from '../text/use-text.ts';

const MOST_ROWS = 4;

function dismiss(): void {
  showTuning(null);
  focusGame();
}

export function TuningRow({ what, before, after }: ChangeWords): ReactElement {
  return (
    <li className="tuning-row">
      <span>{what}</span> {before} → <b>{after}</b>
    </li>
  );
}

/** Lies over the chips, so that the game is neither covered nor resized while it is played. */
export function TuningCard(): ReactElement | null {
  const text = useText();
  const tuning = useTuning((state) => state.tuning);
  const game = useGame((state) => state.game);
  if (!tuning || !game) return null;
  const { aim, stage, changes } = tuning;
  const rows = wordChanges(changes, game.portraits, text);
  const shown = rows.length > MOST_ROWS ? rows.slice(0, MOST_ROWS - 1) : rows;
  const rest = rows.slice(shown.length).map(inOneLine);
  return (
    <section className="tuning" data-stage={stage}>
      <Icon name="bot" />
      <p>
        <strong>{text.tuning[stage === 'made' ? 'made' : 'offered'][aim]}</strong>
        {stage !== 'made' && text.tuning.restarts}
      </p>
      <ul>
        {shown.map((row) => (
          <TuningRow key={row.what} {...row} />
        ))}
        {rest.length > 0 && <li title={rest.join('\n')}>{text.tuning.more(rest.length)}</li>}
      </ul>
      {stage !== 'made' && (
        <button type="button" className="button green" disabled={stage === 'making'} onClick={acceptOffer}>
          {text.tuning.accept[aim]}
        </button>
      )}
      <button type="button" className="icon-button" aria-label={text.close} title={text.close} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </section>
  );
}
