import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  useId,
  useRef,
  useState,
} from 'react';
import { clamp } from '../../../geometry.ts';
import { drag, type Implement, press, usePixelEditor } from '../../../state/pixel-editor.ts';
import { useEditorWords } from '../../../text/pixel-editor-words.ts';
import { Cells } from '../bitmap.tsx';
import { type Cell, frameOf } from './pad.ts';

const STEPS: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The pixels themselves, for a mouse, a finger or the arrow keys. */
export function Board(): ReactElement {
  const words = useEditorWords();
  const help = useId();
  const pad = usePixelEditor((editor) => editor.pad);
  const [cursor, setCursor] = useState<Cell>([pad.side >> 1, pad.side >> 1]);
  const stroke = useRef<{ last: Cell; implement?: Implement }>(undefined);
  const within = (value: number): number => clamp(value, 0, pad.side - 1);
  const moveTo = (cell: Cell): void => {
    setCursor([within(cell[0]), within(cell[1])]);
    if (!stroke.current) return;
    drag(stroke.current.last, cell, stroke.current.implement);
    stroke.current.last = cell;
  };
  const start = (cell: Cell, implement?: Implement): void => {
    setCursor(cell);
    stroke.current = { last: cell, implement };
    press(cell, implement);
  };
  const end = (): void => {
    stroke.current = undefined;
  };
  const cellUnder = ({ currentTarget, clientX, clientY }: PointerEvent): Cell => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return [Math.floor(((clientX - left) / width) * pad.side), Math.floor(((clientY - top) / width) * pad.side)];
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (step) {
      if (event.shiftKey && !stroke.current) start(cursor);
      const [x, y] = stroke.current?.last ?? cursor;
      moveTo([within(x + step[0]), within(y + step[1])]);
    } else if (event.key !== ' ' && event.key !== 'Enter') return;
    else if (!event.repeat) start(cursor);
    event.preventDefault();
  };
  const earlier = pad.frames[pad.at - 1];
  return (
    <div className="pixel-board-room">
      <div
        className="pixel-board"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keys
        tabIndex={0}
        data-autofocus
        aria-label={words.board}
        aria-describedby={help}
        style={{ '--side': pad.side, '--x': cursor[0], '--y': cursor[1] } as CSSProperties}
        onPointerDown={(event) => {
          if (!event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          start(cellUnder(event), event.button === 2 ? 'eraser' : undefined);
        }}
        onPointerMove={(event) => event.isPrimary && moveTo(cellUnder(event))}
        onLostPointerCapture={end}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => !STEPS[key] && end()}
        onBlur={end}
      >
        {earlier && <Cells className="onion-skin" cells={earlier.cells} width={pad.side} />}
        <Cells cells={frameOf(pad).cells} width={pad.side} />
        <span className="pixel-cursor" />
      </div>
      <p id={help} className="unseen">
        {words.keys}
      </p>
      <p className="unseen" role="status">
        {words.place(cursor[0] + 1, cursor[1] + 1)}
      </p>
    </div>
  );
}
