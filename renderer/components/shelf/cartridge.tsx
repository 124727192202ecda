import { memo, type ReactElement, useId, useState } from 'react';
import type { ShelfCard } from '../../../core/library/shelf.ts';
import { Icon, type IconName } from '../../art/icon.tsx';
import { ask, duplicate, play, putBack, putInBin, setFavourite } from '../../state/card-actions.ts';
import { useGame } from '../../state/game.ts';
import { useShelfWords } from '../../text/shelf-words.ts';
import { useText } from '../../text/use-text.ts';
import { Cover, Sticker } from '../picture.tsx';
import { Parade } from './parade.tsx';
import { ProgressLines } from './progress.tsx';

const SHELL_COLOURS = ['tomato', 'sun', 'leaf', 'sky', 'berry'];

interface CartridgeProps {
  card: ShelfCard;
  binned: boolean;
  tabIndex: number;
}

export const Cartridge = memo(function Cartridge({ card, binned, tabIndex }: CartridgeProps): ReactElement {
  const [{ shelf }, words] = [useText(), useShelfWords()];
  const name = useId();
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const isOpen = useGame(({ game }) => game?.summary.id === card.id);
  const { progress, favourite } = card;
  // From the id, so that a game keeps its colour wherever it stands on the shelf.
  const shell = binned ? 'dust' : SHELL_COLOURS[Number.parseInt(card.id, 36) % SHELL_COLOURS.length];
  const ribbon = isOpen ? words.onScreen : card.example && words.example;
  const played = progress?.level ? shelf.resume : words.playAgain;
  const playing = progress ? played : shelf.play;

  const tool = (icon: IconName, label: string, act: () => unknown, pressed?: boolean): ReactElement => (
    <button
      type="button"
      className="icon-button"
      data-act={icon}
      aria-label={label}
      aria-describedby={name}
      aria-pressed={pressed}
      title={label}
      tabIndex={tabIndex}
      // The second click of a double one would land on the card that has slid into this place.
      onClick={({ detail }) => (detail < 2 || pressed !== undefined) && act()}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div
      className="cartridge-slot"
      data-shell={shell}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocusCapture={({ target }) => setFocused(target.matches(':focus-visible'))}
      onBlurCapture={() => setFocused(false)}
    >
      <button
        type="button"
        className="cartridge"
        title={`${card.title}\n${card.sentence}`}
        tabIndex={tabIndex}
        onClick={({ detail }) => detail < 2 && (binned ? putBack(card) : play(card))}
      >
        <span className="cartridge-label">
          <span key={card.id} className="cartridge-picture">
            <Cover card={card} />
            {card.hero && <Sticker art={card.hero} />}
            {(hovered || focused) && !binned && <Parade key={card.version} id={card.id} version={card.version} />}
          </span>
          <strong id={name}>{card.title}</strong>
          {progress ? (
            <ProgressLines progress={progress} />
          ) : (
            <span className="cartridge-sentence">{card.sentence}</span>
          )}
        </span>
        {ribbon && (
          <span className="cartridge-ribbon" data-open={isOpen}>
            {ribbon}
          </span>
        )}
        <span className="cartridge-action">
          <Icon name={binned ? 'undo' : 'play'} />
          {binned ? words.restore : playing}
        </span>
      </button>
      {!binned && tool('star', words.favourite, () => setFavourite(card, !favourite), favourite)}
      <div className="cartridge-tools">
        {!binned && tool('pencil', words.rename, () => ask({ about: 'rename', card }))}
        {!binned && tool('copy', words.duplicate, () => duplicate(card))}
        {binned
          ? tool('bin', words.delete, () => ask({ about: 'delete', card }))
          : tool('bin', words.bin, () => putInBin(card))}
      </div>
    </div>
  );
});
