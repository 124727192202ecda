import type { ReactElement } from 'react';
import { makeGame } from '../state/game.ts';
import { useSession } from '../state/session.ts';
import { EXAMPLES } from '../text/examples.ts';
import { Portrait } from './picture.tsx';

export function Examples({ count, onPick }: { count?: number; onPick?: () => void }): ReactElement {
  const language = useSession((session) => session.language);
  return (
    <ul className="examples">
      {EXAMPLES.slice(0, count).map((example) => (
        <li key={example.en}>
          <button
            type="button"
            className="example"
            onClick={(event) => {
              onPick?.();
              makeGame(example[language], event.timeStamp);
            }}
          >
            <span className="example-cast">
              <Portrait art={example.hero} />
              <Portrait art={example.extra} />
            </span>
            {example[language]}
          </button>
        </li>
      ))}
    </ul>
  );
}
