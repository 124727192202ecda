import { type ReactElement, useEffect, useState } from 'react';
import type { ShelfCard } from '../../../core/library/shelf.ts';
import { api } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { play } from '../../state/card-actions.ts';
import { useShelf } from '../../state/shelf.ts';
import { useText } from '../../text/use-text.ts';
import { Cover } from './cover.tsx';
import { ProgressLines } from './progress.tsx';

/** For the welcome screen: the game that was last left part of the way, if there is one. */
export function ContinueLatest(): ReactElement | undefined {
  const { shelf } = useText();
  const [card, setCard] = useState<ShelfCard>();
  const isBrowsing = useShelf(({ open }) => open);
  useEffect(() => {
    if (isBrowsing) return;
    api.shelf
      .$get({ query: { view: 'playing', limit: '1' } })
      .then((response) => response.json())
      .then(
        ({ cards }) => setCard(cards[0]),
        () => setCard(undefined),
      );
  }, [isBrowsing]);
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
