import { type ReactElement, useRef, useState } from 'react';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { useIsOnScreen } from '../../state/steps.ts';
import { useLevelWords } from '../../text/step-words.ts';
import { useInView } from '../in-view.ts';
import { LevelPicture } from '../level-picture.tsx';

interface LevelCardProps {
  game: Playable;
  level: { index: number; name: string };
  /** A farm's one piece of land, which has no number. */
  isLand: boolean;
  onPlay(): void;
  onLayOut(): void;
}

export function LevelCard({ game, level: { index, name }, isLand, onPlay, onLayOut }: LevelCardProps): ReactElement {
  const words = useLevelWords();
  return (
    <li className="level-card" data-land={isLand}>
      <button type="button" className="level-key level-card-play" onClick={onPlay}>
        <View game={game} index={index} />
        <span className="level-card-name">
          <span className="unseen">{isLand ? words.visit : words.play}</span> {!isLand && <b>{index + 1}</b>}{' '}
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

/** A level is slow to paint, so its picture is brought up to date only while in view, and after the game itself. */
function View({ game, index }: { game: Playable; index: number }): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  const [painted, setPainted] = useState<number>();
  const isOnScreen = useIsOnScreen(game);
  const { id, version } = game.summary;
  if (useInView(frame) && isOnScreen && painted !== version) setPainted(version);
  return (
    <span ref={frame} className="level-card-view">
      {painted && <LevelPicture id={id} version={painted} level={index} />}
    </span>
  );
}
