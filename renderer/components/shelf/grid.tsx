import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { clamp } from '../../geometry.ts';
import { ask, putInBin, useCardActions } from '../../state/card-actions.ts';
import { type Listing, needCards } from '../../state/cards.ts';
import { useShelfWords } from '../../text/shelf-words.ts';
import { Cartridge } from './cartridge.tsx';
import { MARGIN, ROW, showRow, useSight } from './use-sight.ts';

/** Drawn beyond each edge once the maker scrolls, so that their pictures are there when they come into sight. */
const SPARE_ROWS = 1;

/** Only the rows in sight are drawn. One card at a time takes Tab, and the arrow keys move between them. */
export function Grid({ listing }: { listing: Listing }): ReactElement {
  const words = useShelfWords();
  const { cards, offset, total, view, search } = listing;
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  /** Whether the keyboard is here, though the card that had it may have been binned or scrolled away. */
  const hasKeys = useRef(false);
  const [chosen, setChosen] = useState(0);
  const follow = useCardActions((actions) => actions.follow);
  const { columns, top, bottom, isScrolled } = useSight(scroller);
  const from = Math.max(0, top - SPARE_ROWS) * columns;
  const to = (bottom + (isScrolled ? SPARE_ROWS : 0)) * columns;
  const active = Math.min(chosen, total - 1);
  const cardAt = (index: number): HTMLElement | null | undefined =>
    list.current?.querySelector(`[aria-posinset="${index + 1}"] button`);

  const goTo = (wanted: number): void => {
    const index = clamp(wanted, 0, total - 1);
    setChosen(index);
    if (scroller.current) showRow(scroller.current, Math.floor(index / columns));
    (cardAt(index) ?? list.current)?.focus({ preventScroll: true });
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: another view or search starts from the top.
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
    setChosen(0);
  }, [view, search]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new listing may be of another stretch than is in sight.
  useEffect(() => needCards(from, to), [from, to, listing]);

  // Any later, and it could follow the next key and take the focus back to the card that this render chose.
  useLayoutEffect(() => {
    if (follow) {
      useCardActions.setState({ follow: null });
      const found = cards.findIndex(({ id }) => id === follow.id);
      goTo(found < 0 ? 0 : offset + found);
    } else if (hasKeys.current && [document.body, list.current].includes(document.activeElement as HTMLElement)) {
      (cardAt(active) ?? list.current)?.focus({ preventScroll: true });
    }
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey) return;
    const page = Math.max(1, bottom - top - 1) * columns;
    const isLastRow = Math.floor(active / columns) === Math.floor((total - 1) / columns);
    const target = {
      ArrowLeft: active - 1,
      ArrowRight: active + 1,
      ArrowUp: active < columns ? active : active - columns,
      ArrowDown: isLastRow ? active : active + columns,
      PageUp: active - page,
      PageDown: active + page,
      Home: 0,
      End: total - 1,
    }[event.key];
    const card = event.target === list.current || event.repeat ? undefined : cards[active - offset];
    if (target !== undefined) goTo(target);
    else if (card && event.key === 'Delete') view === 'bin' ? ask({ about: 'delete', card }) : void putInBin(card);
    else if (card && event.key === 'F2' && view !== 'bin') ask({ about: 'rename', card });
    else return;
    event.preventDefault();
  };

  const end = Math.min(to, total);
  const tabStop = active >= from && active < end ? active : Math.min(top * columns, total - 1);
  const layout = {
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: `${ROW}rem`,
    height: `${Math.ceil(total / columns) * ROW + MARGIN}rem`,
    paddingTop: `${(from / columns) * ROW + MARGIN}rem`,
  };
  return (
    <div ref={scroller} className="shelf-body">
      <ul
        ref={list}
        className="cartridges"
        aria-label={words.views[view]}
        tabIndex={-1}
        style={layout}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => {
          hasKeys.current = true;
          const place = target.closest('li')?.ariaPosInSet;
          if (place) setChosen(Number(place) - 1);
        }}
        onBlur={({ relatedTarget }) => {
          if (relatedTarget) hasKeys.current = false;
        }}
      >
        {Array.from({ length: Math.max(0, end - from) }, (_, step) => {
          const index = from + step;
          const card = cards[index - offset];
          // Keyed by place, so that a search rewrites the cards that are there and does not build new ones.
          if (!card) return <li key={`gap ${index}`} className="cartridge-gap" aria-hidden />;
          return (
            <li key={index} aria-posinset={index + 1} aria-setsize={total}>
              <Cartridge card={card} binned={view === 'bin'} tabIndex={index === tabStop ? 0 : -1} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
