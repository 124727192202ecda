/** What the pixel editor draws on, and all that can be done to it. Every change makes a new pad, which is its undo. */

import { CLEAR, COLOUR_MARKS, MAX_PICTURE_SIDE, type OwnPicture } from '../../../../core/schema/own-picture.ts';
import { line } from '../../../geometry.ts';
import type { Action } from '../frames.ts';

/** `#rrggbb`, or empty for no colour. */
export type Paint = string;
export type Cell = readonly [x: number, y: number];

export interface PadFrame {
  action: Action;
  cells: readonly Paint[];
}

export interface Pad {
  side: number;
  frames: readonly PadFrame[];
  /** The frame that is being drawn on. */
  at: number;
}

export function blankPad(side: number): Pad {
  return { side, frames: [{ action: 'idle', cells: Array<Paint>(side * side).fill('') }], at: 0 };
}

export function paintsOf(rows: readonly string[], colours: readonly string[]): Paint[] {
  return [...rows.join('')].map((mark) => colours[COLOUR_MARKS.indexOf(mark)] ?? '');
}

/** The picture stands at the bottom, with room round it to draw in. */
export function padOf({ colours, frames }: OwnPicture): Pad {
  const [width, height] = [frames[0]?.rows[0]?.length ?? 0, frames[0]?.rows.length ?? 0];
  const side = Math.min(MAX_PICTURE_SIDE, Math.ceil((Math.max(width, height) + 4) / 4) * 4);
  const [left, top] = [(side - width) >> 1, side - height];
  const padded = (rows: string[]): string[] => [
    ...Array<string>(top).fill(CLEAR.repeat(side)),
    ...rows.map((row) => (CLEAR.repeat(left) + row).padEnd(side, CLEAR)),
  ];
  return {
    side,
    frames: frames.map(({ action, rows }) => ({ action, cells: paintsOf(padded(rows), colours) })),
    at: 0,
  };
}

export function coloursOf({ frames }: Pad): Paint[] {
  return [...new Set(frames.flatMap(({ cells }) => cells))].filter(Boolean);
}

/** Empty frames are left out. Undefined if nothing is drawn at all. */
export function drawnOn(pad: Pad): Pick<OwnPicture, 'colours' | 'frames'> | undefined {
  const colours = coloursOf(pad);
  const frames = pad.frames
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ action, cells }) => {
      const marks = cells.map((paint) => COLOUR_MARKS[colours.indexOf(paint)] ?? CLEAR).join('');
      return {
        action,
        rows: Array.from({ length: pad.side }, (_, y) => marks.slice(y * pad.side, (y + 1) * pad.side)),
      };
    });
  return frames.length > 0 ? { colours, frames } : undefined;
}

export function frameOf({ frames, at }: Pad): PadFrame {
  return frames[at] as PadFrame;
}

export function paintAt(pad: Pad, [x, y]: Cell): Paint {
  return frameOf(pad).cells[y * pad.side + x] ?? '';
}

/** The same pad if nothing changes, so that such a stroke is no step to undo. */
function withCells(pad: Pad, cells: readonly Paint[]): Pad {
  const frame = frameOf(pad);
  if (cells.every((paint, at) => paint === frame.cells[at])) return pad;
  return { ...pad, frames: pad.frames.with(pad.at, { ...frame, cells }) };
}

/** Leaves no gaps, however far the pointer has jumped. */
export function stroked(pad: Pad, from: Cell, to: Cell, paint: Paint): Pad {
  const cells = [...frameOf(pad).cells];
  for (const [x, y] of line(from, to)) {
    if (Math.min(x, y) >= 0 && Math.max(x, y) < pad.side) cells[y * pad.side + x] = paint;
  }
  return withCells(pad, cells);
}

export function filled(pad: Pad, start: Cell, paint: Paint): Pad {
  const old = paintAt(pad, start);
  const cells = [...frameOf(pad).cells];
  const waiting = old === paint ? [] : [start];
  for (const [x, y] of waiting) {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= pad.side || cells[y * pad.side + x] !== old) continue;
    cells[y * pad.side + x] = paint;
    waiting.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return withCells(pad, cells);
}

/** Every frame, or a walker would turn round at each step. */
export function flipped(pad: Pad): Pad {
  const flip = (cells: readonly Paint[]): Paint[] =>
    cells.map((_, at) => cells[at + pad.side - 1 - 2 * (at % pad.side)] ?? '');
  return { ...pad, frames: pad.frames.map((frame) => ({ ...frame, cells: flip(frame.cells) })) };
}

/** A copy of the present frame, after it. The second frame of all is most often a step. */
export function withFrameAdded(pad: Pad): Pad {
  const frame = frameOf(pad);
  const copy: PadFrame = pad.frames.length === 1 ? { ...frame, action: 'run' } : frame;
  return { ...pad, frames: pad.frames.toSpliced(pad.at + 1, 0, copy), at: pad.at + 1 };
}

export function withFrameRemoved(pad: Pad): Pad {
  if (pad.frames.length === 1) return blankPad(pad.side);
  return { ...pad, frames: pad.frames.toSpliced(pad.at, 1), at: Math.max(0, pad.at - 1) };
}

export function withAction(pad: Pad, action: Action): Pad {
  return { ...pad, frames: pad.frames.with(pad.at, { ...frameOf(pad), action }) };
}
