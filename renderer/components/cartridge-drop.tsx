import { type ReactElement, useEffect } from 'react';
import { Icon } from '../art/icon.tsx';
import { endDrag, hearDrag, useDrag } from '../state/drag.ts';
import { takeFiles } from '../state/dropped.ts';
import { useDrawingWords } from '../text/drawing-words.ts';
import { OnTop } from './on-top.tsx';

/** The whole window takes cartridges, backups and pictures, dropped or pasted. */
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
    <OnTop>
      <div className="drop-sheet">
        <p>
          <span>
            <Icon name="image" />
            <Icon name="cartridge" />
          </span>
          {words.dropAnything}
        </p>
      </div>
    </OnTop>
  );
}
