import { type ReactElement, useEffect } from 'react';
import { Icon } from '../art/icon.tsx';
import { endDrag, hearDrag, useDrag } from '../state/drag.ts';
import { takeFiles } from '../state/dropped.ts';
import { addCartridges, isArriving, useShelf } from '../state/shelf.ts';
import { useDrawingWords } from '../text/drawing-words.ts';
import { useShareWords } from '../text/share-words.ts';
import { explain, useText } from '../text/use-text.ts';
import { FileButton } from './controls/file-button.tsx';

/** The whole window takes cartridges and pictures, dropped or pasted. */
export function CartridgeDrop(): ReactElement | null {
  const words = useDrawingWords();
  const hovering = useDrag((drag) => drag.hovering);
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') {
        endDrag();
        void takeFiles([...event.dataTransfer.files]);
      } else hearDrag();
    };
    const paste = (event: ClipboardEvent): void => {
      const { clipboardData: held, target } = event;
      // Text that is copied from a document brings a picture of itself along.
      const isForField =
        held?.types.includes('text/plain') && target instanceof Element && target.matches('input, textarea');
      if (!held?.files.length || isForField) return;
      event.preventDefault();
      void takeFiles([...held.files]);
    };
    const listening = new AbortController();
    addEventListener('paste', paste, { signal: listening.signal });
    for (const type of ['dragenter', 'dragover', 'drop'] as const)
      addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!hovering) return null;
  return (
    <div className="drop-sheet">
      <p>
        <span>
          <Icon name="image" />
          <Icon name="cartridge" />
        </span>
        {words.dropAnything}
      </p>
    </div>
  );
}

export function AddCartridgesButton(): ReactElement {
  const { cartridges } = useShareWords();
  return (
    <FileButton className="button" accept="image/*" multiple onFiles={addCartridges}>
      <Icon name="cartridge" />
      {cartridges.add}
    </FileButton>
  );
}

export function ArrivalsReport(): ReactElement | null {
  const [text, { cartridges }] = [useText(), useShareWords()];
  const arrivals = useShelf((shelf) => shelf.arrivals);
  if (!arrivals) return null;
  const { total, added, refused } = arrivals;
  const reasons = Map.groupBy(refused, ({ problem }) =>
    problem === 'unreadable' ? cartridges.unreadable : (cartridges.problems[problem.code] ?? explain(problem, text)),
  );
  return (
    <div className="arrivals" role="status" data-refused={refused.length > 0}>
      <strong>
        {isArriving(arrivals)
          ? cartridges.adding(added.length + refused.length, total)
          : cartridges.added(added.length)}
      </strong>
      {[...reasons].map(([reason, files]) => (
        <p key={reason}>
          <b>{files.map(({ name }) => name).join(', ')}</b>
          {reason}
        </p>
      ))}
    </div>
  );
}
