import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Card } from '../../core/library/games.ts';
import { api, type Problem, toProblem } from '../api/client.ts';
import { Icon } from '../art/icon.tsx';
import { Mark } from '../art/mark.tsx';
import { openGame } from '../state/game.ts';
import { closeShelf, openShelf, useShelf } from '../state/shelf.ts';
import { SENTENCE_LIMIT } from '../text/en.ts';
import { explain, useText } from '../text/use-text.ts';
import { AddCartridgesButton, ArrivalsReport } from './cartridge-drop.tsx';
import { Portrait, Thumbnail } from './picture.tsx';

const PAGE = 48;

export function ShelfButton(): ReactElement {
  const text = useText();
  const open = useShelf((shelf) => shelf.open);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={openShelf}>
        <Icon name="gamepad" />
        {text.shelf.title}
      </button>
      {open && <Shelf />}
    </>
  );
}

type Found = { search: string; cards: Card[]; more: boolean } | { problem: Problem };

function useCards(search: string, limit: number): Found | undefined {
  const [found, setFound] = useState<Found>();
  const newest = useShelf(({ arrivals }) => arrivals?.added.at(-1));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each cartridge that arrives changes the answer.
  useEffect(() => {
    let wanted = true;
    // One more than is shown tells whether there are more.
    api.games
      .$get({ query: { search, limit: String(limit + 1) } })
      .then((response) => response.json())
      .then(
        ({ games }) => wanted && setFound({ search, cards: games.slice(0, limit), more: games.length > limit }),
        (error) => wanted && setFound({ problem: toProblem(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [search, limit, newest]);
  return found;
}

/** The save browser: every game as a cartridge. */
function Shelf(): ReactElement {
  const text = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const found = useCards(search, limit);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} className="sheet shelf" aria-labelledby="shelf-title" closedby="any" onClose={closeShelf}>
      <div className="sheet-top">
        <h2 id="shelf-title">{text.shelf.title}</h2>
        <label className="shelf-search">
          <Icon name="search" />
          <input
            type="search"
            value={search}
            aria-label={text.shelf.search}
            placeholder={text.shelf.search}
            maxLength={SENTENCE_LIMIT}
            spellCheck={false}
            onChange={(event) => {
              setSearch(event.target.value);
              setLimit(PAGE);
            }}
          />
        </label>
        <AddCartridgesButton />
        <button type="button" className="button round" aria-label={text.close} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div className="shelf-body">
        <ArrivalsReport />
        {found && <Results found={found} onPick={close} onMore={() => setLimit(limit + PAGE)} />}
      </div>
    </dialog>
  );
}

function Results({ found, onPick, onMore }: { found: Found; onPick(): void; onMore(): void }): ReactElement {
  const text = useText();
  const { shelf } = text;
  if ('problem' in found) return <Nothing heading={text.trouble} hint={explain(found.problem, text)} />;
  if (found.cards.length === 0) {
    if (found.search.trim()) return <Nothing heading={shelf.noMatch} hint={shelf.noMatchHint} />;
    return <Nothing heading={shelf.empty} hint={shelf.emptyHint} />;
  }
  return (
    <>
      <ul className="cartridges">
        {found.cards.map((card) => (
          <Cartridge key={card.id} card={card} onPick={onPick} />
        ))}
      </ul>
      {found.more && (
        <button type="button" className="button" onClick={onMore}>
          {shelf.more}
        </button>
      )}
    </>
  );
}

function Nothing({ heading, hint }: { heading: string; hint: string }): ReactElement {
  return (
    <p className="shelf-nothing" role="status">
      <Mark asleep />
      <strong>{heading}</strong>
      {hint}
    </p>
  );
}

const SHELL_COLOURS = ['tomato', 'sun', 'leaf', 'sky', 'berry'];

function Cartridge({ card, onPick }: { card: Card; onPick(): void }): ReactElement {
  const { shelf } = useText();
  // From the id, so that a game keeps its colour wherever it stands on the shelf.
  const shell = SHELL_COLOURS[Number.parseInt(card.id, 36) % SHELL_COLOURS.length];
  const pick = (): void => {
    onPick();
    openGame(card.id);
  };
  return (
    <li>
      <button type="button" className="cartridge" data-shell={shell} title={card.sentence} onClick={pick}>
        <span className="cartridge-label">
          <Thumbnail card={card} />
          {card.hero && <Portrait art={card.hero} />}
          <strong>{card.title}</strong>
          <span className="cartridge-sentence">{card.sentence}</span>
        </span>
        <span className="cartridge-action">
          <Icon name="play" />
          {card.played ? shelf.resume : shelf.play}
        </span>
      </button>
    </li>
  );
}
