import { type CSSProperties, type ReactElement, useId } from 'react';
import type { Inspected, Placing } from '../../../core/inspect/inspect.ts';
import type { Target } from '../../../core/inspect/subject.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { setReach, useInspector } from '../../state/inspector.ts';
import { useInspectorWords } from '../../text/inspector-words.ts';
import { LevelPicture, LevelSpot } from '../level-picture.tsx';

interface ReachProps {
  game: Playable;
  subject: Inspected;
  target: Target;
  isOne: boolean;
}

/** That one, or all like it. */
export function Reach({ game, subject: { count, placings }, target, isOne }: ReachProps): ReactElement | null {
  const words = useInspectorWords();
  const name = useId();
  // One that was pointed at is bracketed in the game. Any other needs showing.
  const isInSight = useInspector(({ pointed }) => pointed !== undefined && pointed === target.actor);
  const here = placings.filter(({ level }) => level === target.level);
  const pointed = here.find(({ actor }) => actor === target.actor);
  const chosen = pointed ?? here[0] ?? placings[0];
  if (count <= 1) return null;
  if (!chosen) return <p className="tinker-aside">{words.crowd}</p>;
  const goTo = ({ level, actor }: Placing): void => setReach({ ...target, level, actor, all: false });
  const step = (by: number): void => goTo(placings.at((placings.indexOf(chosen) + by) % placings.length) ?? chosen);

  return (
    <>
      <div className="segments" role="radiogroup" aria-label={words.reach}>
        <label className="choice">
          <input type="radio" name={name} checked={isOne} onChange={() => goTo(chosen)} />
          {words.one}
        </label>
        <label className="choice">
          <input type="radio" name={name} checked={!isOne} onChange={() => setReach({ ...target, all: true })} />
          {words.all(count)}
        </label>
      </div>
      {isOne && !isInSight && (
        <div className="tinker-finder" style={{ '--at-x': chosen.x, '--at-y': chosen.y } as CSSProperties}>
          <LevelPicture id={game.summary.id} version={game.summary.version} level={chosen.level}>
            <LevelSpot x={chosen.x} y={chosen.y} />
          </LevelPicture>
          <button type="button" className="button small" aria-label={words.previous} onClick={() => step(-1)}>
            <Icon name="left" />
          </button>
          <p aria-live="polite">{words.which(chosen.level + 1, here.indexOf(chosen) + 1, here.length)}</p>
          <button type="button" className="button small" aria-label={words.next} onClick={() => step(1)}>
            <Icon name="right" />
          </button>
        </div>
      )}
    </>
  );
}
