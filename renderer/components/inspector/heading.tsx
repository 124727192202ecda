import { type ReactElement, useMemo, useState } from 'react';
import type { Inspection } from '../../../core/inspect/inspect.ts';
import type { Turn } from '../../../core/inspect/turn.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { useInspectorWords } from '../../text/inspector-words.ts';
import { useText } from '../../text/use-text.ts';
import { Gallery } from '../gallery.tsx';
import { Portrait } from '../picture.tsx';

interface HeadingProps {
  game: Playable;
  seen?: Inspection;
  onList(): void;
  onTurn(turn: Turn): void;
}

export function Heading({ game: { summary }, seen, onList, onTurn }: HeadingProps): ReactElement {
  const [text, words] = [useText(), useInspectorWords()];
  const [isPicking, setPicking] = useState(false);
  const subject = seen?.subject;
  const current = useMemo(() => (subject ? { art: subject.art, name: subject.name } : undefined), [subject]);
  const place = text.places[summary.place];

  return (
    <div className="tinker-heading">
      {subject && subject.role !== 'fixture' ? (
        <button
          type="button"
          className="tinker-tile"
          data-role={subject.role}
          aria-label={words.turnInto(subject.name)}
          title={words.turnInto(subject.name)}
          aria-haspopup="dialog"
          onClick={() => setPicking(true)}
        >
          <Portrait art={subject.art} />
          <Icon name="again" />
        </button>
      ) : (
        <span className="tinker-tile" data-role={subject?.role ?? 'level'}>
          {subject ? <Portrait art={subject.art} /> : seen && <Icon name="place" />}
        </span>
      )}
      <div>
        {seen && <p>{subject ? text.roles[subject.role] : words.level}</p>}
        {seen && <h3>{subject?.name ?? (seen.levelName || place)}</h3>}
      </div>
      <button type="button" className="tinker-others" onClick={onList}>
        {words.pickAnother}
        <Icon name="down" />
      </button>
      {isPicking && subject && (
        <Gallery
          title={words.turnInto(subject.name)}
          language={summary.language}
          current={current}
          onClose={() => setPicking(false)}
          onPick={({ art, name }) => {
            setPicking(false);
            onTurn({ key: 'picture', value: { art, name } });
          }}
        />
      )}
    </div>
  );
}
