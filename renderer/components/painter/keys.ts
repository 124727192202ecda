import type { KeyboardEvent } from 'react';
import type { Cell } from '../../../core/schema/easel.ts';
import { moveTo, playFromCursor, press, release, takeOut, visit } from './actions.ts';
import { thingAt } from './gesture.ts';
import type { Sitting } from './sitting.ts';
import { takeInHand, usePainter } from './store.ts';
import { cellAt, inLevel, middleOf, reveal, zoomStep } from './view.ts';

const STEPS: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [-20, 0],
  PageDown: [20, 0],
  Home: [-10_000, 0],
  End: [10_000, 0],
};
const STRIDE = 5;
const ACTION_KEYS = [' ', 'Enter'];

/** Lines, boxes and carrying take one press to begin and another to end. All else lasts while the key is held. */
function takesTwoPresses(): boolean {
  const { inHand, shape } = usePainter.getState();
  return inHand.sort === 'hand' || (inHand.sort === 'brush' && (shape === 'line' || shape === 'box'));
}

/** Where the cursor is, or the middle of the view if that has been moved away from it. */
function cursorInView(): Cell | undefined {
  const { board, cursor, view, gesture } = usePainter.getState();
  if (!board) return undefined;
  const [first, last] = [inLevel({ x: 0, y: 0 }), inLevel({ x: view.width, y: view.height })];
  const at = cursor && middleOf(cursor);
  if (at && (gesture || (at.x >= first.x && at.x <= last.x && at.y >= first.y && at.y <= last.y))) return cursor;
  return cellAt(board, inLevel({ x: view.width / 2, y: view.height / 2 }));
}

export function hearKeyDown(event: KeyboardEvent, sitting: Sitting): void {
  const cursor = cursorInView();
  if (!cursor || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actionFor(event, cursor, sitting);
  if (!action) return;
  event.preventDefault();
  usePainter.setState({ cursor, byKeys: true });
  action();
}

export function hearKeyUp({ key }: KeyboardEvent, sitting: Sitting): void {
  if (ACTION_KEYS.includes(key) && usePainter.getState().byKeys && !takesTwoPresses()) release(sitting);
}

function actionFor({ key, shiftKey, repeat }: KeyboardEvent, cursor: Cell, sitting: Sitting): (() => void) | undefined {
  const { board, gesture, inHand, selected } = usePainter.getState();
  if (!board) return undefined;
  const step = STEPS[key];
  if (step) return () => walk(cursor, step, shiftKey ? STRIDE : 1);
  const thing = board.things.find(({ id }) => id === selected) ?? thingAt(board, middleOf(cursor));
  switch (key.toLowerCase()) {
    case ' ':
    case 'enter':
      return () => repeat || (gesture ? takesTwoPresses() && release(sitting) : press(middleOf(cursor), thing));
    case 'delete':
    case 'backspace':
      return () => thing && takeOut(sitting, thing);
    case 'n':
      return () =>
        visit(
          board.things.filter(({ id, hidden, fixed }) => id && !hidden && !fixed),
          shiftKey ? -1 : 1,
        );
    case 'p':
      return () => playFromCursor(sitting);
    case '+':
    case '=':
    case '-':
      return () => {
        zoomStep(key === '-' ? -1 : 1);
        reveal(middleOf(cursor), 2);
      };
    case 'escape':
      if (gesture) return () => usePainter.setState({ gesture: null });
      return inHand.sort === 'play' ? () => takeInHand({ sort: 'hand' }) : undefined;
    default:
      return undefined;
  }
}

function walk([column, row]: Cell, [across, down]: Cell, times: number): void {
  moveTo(middleOf([column + across * times, row + down * times]));
  const { cursor, gesture } = usePainter.getState();
  if (!gesture) usePainter.setState({ selected: null });
  if (cursor) reveal(middleOf(cursor), 2);
}
