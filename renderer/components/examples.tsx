import type { ReactElement } from 'react';
import { changeGame, makeGame, useGame } from '../state/game.ts';
import { useSession } from '../state/session.ts';
import { EXAMPLES } from '../text/examples.ts';
import { KIND_GUIDES } from '../text/kinds.ts';
import { useText } from '../text/use-text.ts';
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

export function ChangeExamples({ onPick }: { onPick: () => void }): ReactElement {
  const { code, intents } = useText();
  const kind = useGame(({ game }) => game?.summary.kind ?? 'platformer');
  return (
    <>
      <h3>{intents.change}</h3>
      <ul className="change-examples">
        {KIND_GUIDES[kind][code].changes.map((words) => (
          <li key={words}>
            <button
              type="button"
              className="button yellow"
              onClick={(event) => {
                onPick();
                changeGame(words, event.timeStamp);
              }}
            >
              {words}
            </button>
          </li>
        ))}
      </ul>
      <h3>{intents.new}</h3>
    </>
  );
}
