import type { ReactElement } from 'react';
import type { Culprit } from '../../../core/tune/culprits.ts';
import { Icon } from '../../art/icon.tsx';
import { type BotWords, useBotWords } from '../../text/bot-words.ts';
import { Portrait } from '../picture.tsx';
import type { Trouble } from './findings.ts';

export function nameCulprit({ id, name }: Culprit, words: BotWords): string {
  return name ?? words.culprits[id] ?? words.otherCulprit;
}

interface TroublesProps {
  troubles: readonly Trouble[];
  singledOut?: string;
  /** Makes each row a switch that shows its pins on the map. */
  onSingleOut?(id: string | undefined): void;
}

/** Who or what hurt the bots, and how often. */
export function Troubles({ troubles, singledOut, onSingleOut }: TroublesProps): ReactElement {
  const words = useBotWords();
  return (
    <ul className="bot-troubles">
      {troubles.map(({ culprit, deaths, hurts }) => {
        const isOn = culprit.id === singledOut;
        const row = (
          <>
            {culprit.art ? <Portrait art={culprit.art} /> : <Icon name="warning" />}
            <b>{nameCulprit(culprit, words)}</b> <span>{words.tally(deaths, hurts)}</span>
          </>
        );
        return (
          <li key={culprit.id}>
            {onSingleOut ? (
              <button
                type="button"
                aria-pressed={isOn}
                title={words.showOnMap(nameCulprit(culprit, words))}
                onClick={() => onSingleOut(isOn ? undefined : culprit.id)}
              >
                {row}
              </button>
            ) : (
              <p>{row}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
