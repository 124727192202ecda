import type { ReactElement } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { useLevelWords } from '../../text/step-words.ts';

interface LevelCardProps {
  game: Playable;
  level: { id: string; index: number; name: string };
  /** A farm's one piece of land, which has no number. */
  isLand: boolean;
  onPlay(): void;
  onLayOut(): void;
}

export function LevelCard({ game, level: { index, name }, isLand, onPlay, onLayOut }: LevelCardProps): ReactElement {
  const words = useLevelWords();
  return (
    <li className="level-card" data-land={isLand}>
      <button
        type="button"
        className="level-key level-card-play"
        aria-label={isLand ? words.visit : words.play(index + 1, name)}
        onClick={onPlay}
      >
        <span className="level-card-view" />
        <span className="level-card-name">
          {!isLand && <b>{index + 1}</b>}
          <span lang={isLand ? undefined : game.summary.language}>{name}</span>
        </span>
        <span className="level-card-go">
          <Icon name="play" />
        </span>
      </button>
      {!isLand && (
        <button
          type="button"
          className="level-card-dice"
          aria-label={words.anotherFor(index + 1)}
          title={words.another}
          onClick={onLayOut}
        >
          <Icon name="dice" />
        </button>
      )}
    </li>
  );
}
