import { create } from 'zustand';
import type { Board, Brush, Cell, Figure, Kit, Point, Scene, StrokeEdit, Thing } from '../../../core/schema/easel.ts';
import type { Problem } from '../../api/client.ts';

export type Shape = 'free' | 'thick' | 'line' | 'box';

export type InHand = { sort: 'hand' | 'play' } | { sort: 'brush'; brush: Brush } | { sort: 'cast'; cast: string };

/** From a press to its release. `things` are those that are being carried or rubbed out. */
export interface Gesture {
  /** Every cell that it has passed, from the first to the present one. */
  trail: Cell[];
  things: Thing[];
}

/** The level pixel at the top left, and how many of the page's pixels each takes. */
export interface View extends Point {
  zoom: number;
  width: number;
  height: number;
}

export interface Art extends Kit {
  /** By tile. */
  stamps: Map<string, ImageBitmap>;
  /** By cast member. */
  stills: Map<string, Figure & { image: ImageBitmap }>;
}

export interface PainterState {
  scene: Scene | null;
  /** Strokes that the studio has not answered yet. */
  pending: StrokeEdit[][];
  /** The scene, with those strokes. */
  board: Board | null;
  art: Art | null;
  /** The latest real picture, which may be some strokes behind. */
  ground: { index: number; tiles: string[]; image: ImageBitmap } | null;
  /** The levels that were changed in this sitting and cannot be finished. */
  broken: number[];
  /** `unsaved` holds up the strokes until they are sent again. */
  trouble: { problem: Problem; sort: 'refused' | 'unsaved' | 'unloaded' } | null;
  mending: 'working' | 'done' | 'failed' | null;
  inHand: InHand;
  shape: Shape;
  cursor: Cell | null;
  /** Whether the keyboard moved the cursor last. Only then is it announced. */
  byKeys: boolean;
  gesture: Gesture | null;
  selected: string | null;
  view: View;
}

export const BLANK: PainterState = {
  scene: null,
  pending: [],
  board: null,
  art: null,
  ground: null,
  broken: [],
  trouble: null,
  mending: null,
  inHand: { sort: 'hand' },
  shape: 'free',
  cursor: null,
  byKeys: false,
  gesture: null,
  selected: null,
  view: { x: 0, y: 0, zoom: 1, width: 0, height: 0 },
};

export const usePainter = create<PainterState>(() => BLANK);

export function takeInHand(inHand: InHand): void {
  usePainter.setState({ inHand, gesture: null, selected: null });
}
