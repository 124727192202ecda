import { create } from 'zustand';
import { MAX_COLOURS, type OwnPicture } from '../../core/schema/own-picture.ts';
import {
  blankPad,
  type Cell,
  coloursOf,
  drawnOn,
  filled,
  type Pad,
  type Paint,
  padOf,
  paintAt,
  stroked,
} from '../components/drawing/editor/pad.ts';
import type { Motion } from '../components/drawing/frames.ts';
import { useDrawing } from './drawing.ts';

const MOST_STEPS = 200;

export type Implement = 'pencil' | 'eraser' | 'fill' | 'pick';

interface EditorState {
  pad: Pad;
  past: Pad[];
  future: Pad[];
  implement: Implement;
  paint: Paint;
  /** The picture's own colours, which stay at hand even when the last pixel of one is painted over. */
  own: Paint[];
  isOutOfColours: boolean;
}

export const usePixelEditor = create<EditorState>(() => ({
  pad: blankPad(1),
  past: [],
  future: [],
  implement: 'pencil',
  paint: '#ee3b3f',
  own: [],
  isOutOfColours: false,
}));
const { setState, getState } = usePixelEditor;

/** The pad before the stroke that is under way, until that changes something. */
let unmarked: Pad | undefined;

/** From a picture, or a blank square of this side. */
export function openEditor(from: OwnPicture | number): void {
  const pad = typeof from === 'number' ? blankPad(from) : padOf(from);
  setState({ pad, past: [], future: [], implement: 'pencil', own: coloursOf(pad), isOutOfColours: false });
  useDrawing.setState({ view: 'editor', trouble: undefined });
}

/** A picture that was not touched keeps its photograph and its larger copy. */
export function closeEditor(motion: Motion): void {
  const { pad, past } = getState();
  const [drawn, before] = [drawnOn(pad), useDrawing.getState()];
  if (past.length === 0 && before.drawn) useDrawing.setState({ view: 'review' });
  else if (drawn)
    useDrawing.setState({
      view: 'review',
      drawn: { ...drawn, bare: before.drawn?.bare },
      motion,
      source: undefined,
      facesLeft: false,
    });
}

export function change(pad: Pad, { isNewStep = true } = {}): void {
  const { pad: before, past } = getState();
  if (pad === before) return;
  if (coloursOf(pad).length > MAX_COLOURS) setState({ isOutOfColours: true });
  else
    setState({ pad, past: isNewStep ? [...past.slice(-MOST_STEPS), before] : past, future: [], isOutOfColours: false });
}

export function undo(): void {
  const { pad, past, future } = getState();
  const earlier = past.at(-1);
  if (earlier) setState({ pad: earlier, past: past.slice(0, -1), future: [pad, ...future] });
}

export function redo(): void {
  const { pad, past, future } = getState();
  const [later, ...rest] = future;
  if (later) setState({ pad: later, past: [...past, pad], future: rest });
}

export function choosePaint(paint: Paint): void {
  setState(({ implement }) => ({ paint, implement: implement === 'fill' ? 'fill' : 'pencil' }));
}

/** Starts a stroke, which is one step to undo however long it goes on. */
export function press(cell: Cell, implement: Implement = getState().implement): void {
  const { pad, paint } = getState();
  unmarked = pad;
  if (implement === 'fill') change(filled(pad, cell, paint));
  else if (implement !== 'pick') drag(cell, cell, implement);
  else if (paintAt(pad, cell)) choosePaint(paintAt(pad, cell));
}

export function drag(from: Cell, to: Cell, implement: Implement = getState().implement): void {
  const { pad, paint } = getState();
  if (implement === 'pencil' || implement === 'eraser') {
    change(stroked(pad, from, to, implement === 'pencil' ? paint : ''), { isNewStep: pad === unmarked });
  }
}
