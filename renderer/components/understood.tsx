import type { ReactElement } from 'react';
import type { Playable } from '../../core/studio/playable.ts';
import { Icon } from '../art/icon.tsx';
import { useCheck } from '../state/check.ts';
import { useGame } from '../state/game.ts';
import { useOutcome } from '../state/outcome.ts';
import { useReading } from '../state/reading.ts';
import { useText } from '../text/use-text.ts';
import { ChangesCard, ReadingCard } from './changes-card.tsx';
import { Chips } from './chips/chips.tsx';
import { MemoryChips } from './memory/openers.tsx';
import { NextSteps } from './next-steps.tsx';

/** What went into the game, what was asked for and did not, and what might come next. */
export function Understood(): ReactElement {
  const game = useGame((state) => state.game);
  return (
    <div className="understood">
      <div className="understood-row">{game && <Row game={game} />}</div>
      <Notes game={game} />
      <NextSteps game={game} />
    </div>
  );
}

function Row({ game }: { game: Playable }): ReactElement {
  const outcome = useOutcome((state) => state.outcome);
  const reading = useReading((state) => state.reading);
  if (reading?.stage === 'offered') return <ReadingCard offer={reading.offer} game={game} />;
  return outcome && 'changes' in outcome ? (
    <ChangesCard outcome={outcome} game={game} />
  ) : (
    <Chips key={game.summary.id} game={game} />
  );
}

function Notes({ game }: { game: Playable | null }): ReactElement {
  const text = useText();
  const reason = useCheck(({ check }) => (check?.state === 'not-run' ? check.reason : null));
  const trouble =
    useReading(({ reading }) => (reading?.stage === 'trouble' ? reading.trouble : null)) ?? game?.summary.trouble;
  return (
    <ul className="notes" aria-label={text.understood.notes} aria-live="polite">
      {game && <MemoryChips summary={game.summary} />}
      {game?.notes.map(({ message }) => (
        <li key={message} className="note" lang={game.summary.language}>
          <Icon name="note" />
          {message}
        </li>
      ))}
      {trouble && (
        <li className="note" lang={game?.summary.language}>
          <Icon name="brain" />
          {trouble}
        </li>
      )}
      {reason && (
        <li className="note">
          <Icon name="bot" />
          {text.check['not-run']}: {reason}
        </li>
      )}
    </ul>
  );
}
