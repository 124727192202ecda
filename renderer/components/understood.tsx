import type { ReactElement, ReactNode } from 'react';
import type { Playable } from '../../core/studio/playable.ts';
import { Icon } from '../art/icon.tsx';
import { useCheck } from '../state/check.ts';
import { useGame } from '../state/game.ts';
import { useOutcome } from '../state/outcome.ts';
import { useReading } from '../state/reading.ts';
import { KIND_GUIDES } from '../text/kinds.ts';
import { useText } from '../text/use-text.ts';
import { ChangesCard, ReadingCard } from './changes-card.tsx';
import { Portrait } from './picture.tsx';

/** What went into the game, and what was asked for and did not. */
export function Understood(): ReactElement {
  const game = useGame((state) => state.game);
  return (
    <div className="understood">
      {game && <Row game={game} />}
      <Notes game={game} />
    </div>
  );
}

function Row({ game }: { game: Playable }): ReactElement {
  const outcome = useOutcome((state) => state.outcome);
  const reading = useReading((state) => state.reading);
  if (reading?.stage === 'offered') return <ReadingCard offer={reading.offer} game={game} />;
  return outcome && 'changes' in outcome ? <ChangesCard outcome={outcome} game={game} /> : <Chips game={game} />;
}

interface ChipProps {
  kind: string;
  label: string;
  value: string;
  children: ReactNode;
}

function Chip({ kind, label, value, children }: ChipProps): ReactElement {
  return (
    <li className="chip" data-kind={kind} title={`${label}: ${value}`}>
      <span className="chip-picture">{children}</span>
      <span className="chip-label">{label}</span>
      <span className="chip-value">{value}</span>
    </li>
  );
}

function Chips({ game: { summary, portraits } }: { game: Playable }): ReactElement {
  const { code, understood, roles, places, abilities, goals } = useText();
  const moves = summary.abilities.map((ability) => abilities[ability]).join(', ');
  const difficulty = summary.assist ? understood.assist : understood.difficulties[summary.difficulty - 1];
  const guide = KIND_GUIDES[summary.kind];
  const levels = guide[code].levels(summary.levels);
  const size = guide.hasLives ? `${levels} · ${understood.lives(summary.lives)}` : levels;
  return (
    <ul className="chips" aria-label={understood.label}>
      {[...Map.groupBy(portraits, ({ role }) => role)].map(([role, members]) => (
        <Chip key={role} kind={role} label={roles[role]} value={members.map(({ name }) => name).join(', ')}>
          {members.map(({ id, art }) => (
            <Portrait key={id} art={art} />
          ))}
        </Chip>
      ))}
      <Chip kind="place" label={understood.place} value={places[summary.place]}>
        <Icon name="place" />
      </Chip>
      {!guide.evidentGoals.includes(summary.goal) && (
        <Chip kind="goal" label={understood.goal} value={goals[summary.goal]}>
          <Icon name="flag" />
        </Chip>
      )}
      <Chip kind="difficulty" label={size} value={difficulty ?? ''}>
        <Icon name="gamepad" />
      </Chip>
      {moves && (
        <Chip kind="abilities" label={understood.abilities} value={moves}>
          <Icon name="bolt" />
        </Chip>
      )}
    </ul>
  );
}

function Notes({ game }: { game: Playable | null }): ReactElement {
  const text = useText();
  const reason = useCheck(({ check }) => (check?.state === 'not-run' ? check.reason : null));
  const trouble =
    useReading(({ reading }) => (reading?.stage === 'trouble' ? reading.trouble : null)) ?? game?.summary.trouble;
  return (
    <ul className="notes" aria-label={text.understood.notes} aria-live="polite">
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
