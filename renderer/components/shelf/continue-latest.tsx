import type { ReactElement } from 'react';
import { api } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { useAnswer } from '../../state/answer.ts';
import { play } from '../../state/card-actions.ts';
import { useShelf } from '../../state/shelf.ts';
import { useText } from '../../text/use-text.ts';
import { Cover } from '../picture.tsx';
import { ProgressLines } from './progress.tsx';

/** For the welcome screen: the game that was last left part of the way, if there is one. */
export function ContinueLatest(): ReactElement | undefined {
  const { shelf } = useText();
  const isBrowsing = useShelf(({ open }) => open);
  // The shelf may have renamed it, or put it in the bin.
  const playing = useAnswer(String(isBrowsing), async () =>
    (await api.shelf.$get({ query: { view: 'playing', limit: '1' } })).json(),
  );
  const card = playing.value?.cards[0];
  if (!card?.progress) return undefined;
  return (
    <button type="button" className="continue-latest" onClick={() => play(card)}>
      <Cover card={card} />
      <span className="continue-words">
        <strong>{card.title}</strong>
        <ProgressLines progress={card.progress} />
      </span>
      <span className="continue-go">
        <Icon name="play" />
        {shelf.resume}
      </span>
    </button>
  );
}
