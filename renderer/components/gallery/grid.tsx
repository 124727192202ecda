import { type KeyboardEvent, type ReactElement, type RefObject, useId, useLayoutEffect, useState } from 'react';
import type { Wish } from '../../../core/schema/brief-base.ts';
import { clamp } from '../../geometry.ts';
import { useGalleryWords } from '../../text/gallery-words.ts';
import { Portrait } from '../picture.tsx';
import { usePortraits } from './portraits.ts';
import type { Tile } from './tiles.ts';

const CELL_REM = 6;
const SPARE_ROWS = 1;

interface GridProps {
  ref: RefObject<HTMLDivElement | null>;
  tiles: readonly Tile[];
  onPick(wish: Wish): void;
  /** Up from the first row, or a key that belongs to the search. */
  onLeave(): void;
}

/** Only the rows in view are in the page. Give it a new key to start again from the top. */
export function Grid({ ref, tiles, onPick, onLeave }: GridProps): ReactElement {
  const words = useGalleryWords();
  const id = useId();
  const [size, setSize] = useState({ columns: 1, rows: 0, cell: 1 });
  const [topRow, setTopRow] = useState(0);
  const [active, setActive] = useState(0);
  const { columns, rows, cell } = size;

  useLayoutEffect(() => {
    const frame = ref.current;
    if (!frame) return;
    const observer = new ResizeObserver(() => {
      const cell = CELL_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const columns = Math.max(1, Math.floor(frame.clientWidth / cell));
      setSize({ cell, columns, rows: Math.ceil(frame.clientHeight / cell) + 1 });
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [ref]);

  const first = Math.max(0, topRow - SPARE_ROWS) * columns;
  const inView = Array.from({ length: (rows + 2 * SPARE_ROWS) * columns }, (_, offset) => first + offset);
  const shown = [...new Set([...inView, active])].flatMap((index) => {
    const tile = tiles[index];
    return tile ? { ...tile, index } : [];
  });
  const addressOf = usePortraits(shown.map(({ wish }) => wish.art).filter(({ own }) => !own));

  function moveTo(wanted: number): void {
    const index = clamp(wanted, 0, tiles.length - 1);
    const [frame, top] = [ref.current, Math.floor(index / columns) * cell];
    if (frame) frame.scrollTop = Math.min(top, Math.max(frame.scrollTop, top + cell - frame.clientHeight));
    setActive(index);
  }

  function hear(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const page = Math.max(1, rows - 2) * columns;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -tiles.length,
      End: tiles.length,
    };
    const [step, tile] = [steps[key], tiles[active]];
    if (key === 'ArrowUp' && active < columns) onLeave();
    else if (step !== undefined) moveTo(active + step);
    else if ((key === 'Enter' || key === ' ') && tile) onPick(tile.wish);
    else {
      // The key is not prevented, so it lands in the search.
      if (key.length === 1 || key === 'Backspace' || key === 'Process') onLeave();
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      ref={ref}
      className="gallery-grid"
      role="listbox"
      tabIndex={0}
      aria-label={words.pictures}
      aria-activedescendant={`${id}-${active}`}
      onKeyDown={hear}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / cell))}
    >
      <div style={{ height: Math.ceil(tiles.length / columns) * cell }}>
        {shown.map(({ key, label, wish, isCurrent, index }) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the list holds the focus, and names its active option
          // biome-ignore lint/a11y/useKeyWithClickEvents: the list hears the keys
          <div
            key={key}
            id={`${id}-${index}`}
            className="gallery-tile"
            role="option"
            title={label}
            aria-selected={index === active}
            aria-current={isCurrent}
            aria-posinset={index + 1}
            aria-setsize={tiles.length}
            style={{
              top: Math.floor(index / columns) * cell,
              left: `${(100 * (index % columns)) / columns}%`,
              width: `${100 / columns}%`,
              height: cell,
            }}
            onClick={() => onPick(wish)}
          >
            {wish.art.own ? (
              <Portrait art={wish.art} />
            ) : (
              <span className="picture portrait">
                {addressOf(wish.art) && <img src={addressOf(wish.art)} alt="" draggable={false} />}
              </span>
            )}
            <span className="gallery-name">{label}</span>
            {isCurrent && <span className="gallery-now">{words.now}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}
