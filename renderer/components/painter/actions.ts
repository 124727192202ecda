import type { Point, Thing } from '../../../core/schema/easel.ts';
import { cellUnder } from '../../../core/schema/footing.ts';
import { line } from '../../geometry.ts';
import { closeTool } from '../../state/tool.ts';
import { editsOf, isSameCell, startIn, thingAt } from './gesture.ts';
import type { Sitting } from './sitting.ts';
import { type PainterState, usePainter } from './store.ts';
import { cellAt, lookAt, middleOf } from './view.ts';

// What the pointer and the keyboard both do. Points are in level pixels.

function isErasing({ inHand }: PainterState): boolean {
  return inHand.sort === 'brush' && inHand.brush.name === 'eraser';
}

/** Says whether anything was begun: an empty hand on empty ground takes hold of the view instead. */
export function press(point: Point, chosen?: Thing): boolean {
  const state = usePainter.getState();
  const { board, inHand, shape, art, mending } = state;
  if (!board || !art || mending === 'working') return false;
  const [cursor, thing] = [cellAt(board, point), chosen ?? thingAt(board, point)];
  const isTaken = inHand.sort === 'hand' || (isErasing(state) && shape === 'free' && !thing?.needed);
  const things = thing && isTaken ? [thing] : [];
  const gesture = inHand.sort === 'hand' && !thing ? null : { trail: [cursor], things };
  usePainter.setState({ cursor, gesture, selected: inHand.sort === 'hand' ? (thing?.id ?? null) : null });
  return gesture !== null;
}

export function moveTo(point: Point): void {
  const state = usePainter.getState();
  const { board, gesture, cursor: from } = state;
  if (!board) return;
  const cursor = cellAt(board, point);
  if (from && isSameCell(from, cursor)) return;
  if (!gesture) {
    usePainter.setState({ cursor });
    return;
  }
  const passed = line(from ?? cursor, cursor).slice(1);
  // An eraser that began on a thing rubs out things, and leaves the ground alone.
  const isSweeping = isErasing(state) && gesture.things.length > 0;
  const swept = isSweeping ? passed.flatMap((cell) => thingAt(board, middleOf(cell)) ?? []) : [];
  const things = [
    ...new Map(
      [...gesture.things, ...swept.filter(({ needed }) => !needed)].map((thing) => [thing.id, thing]),
    ).values(),
  ];
  usePainter.setState({ cursor, gesture: { trail: [...gesture.trail, ...passed], things } });
}

export function release(sitting: Sitting): void {
  const { scene, board, inHand, shape, gesture, cursor } = usePainter.getState();
  usePainter.setState({ gesture: null });
  if (!scene || !board || !gesture || !cursor) return;
  if (inHand.sort === 'play') playFromCursor(sitting);
  else sitting.stroke(editsOf(scene, board, inHand, shape, gesture));
}

export function playFromCursor(sitting: Sitting): void {
  const { scene, board, cursor } = usePainter.getState();
  const start = board && cursor && startIn(board, cursor);
  if (!scene || !start) return;
  sitting.start = { to: scene.index, at: start.at };
  closeTool();
}

export function takeOut(sitting: Sitting, thing: Thing): void {
  const { scene } = usePainter.getState();
  usePainter.setState({ gesture: null, selected: thing.needed ? thing.id : null });
  if (scene && !thing.needed) sitting.stroke([{ op: 'take-out', level: scene.id, actor: thing.id }]);
}

/** Takes the cursor and the view to the next of these from left to right, or the one before. */
export function visit(things: readonly Thing[], way: 1 | -1 = 1): void {
  const { cursor, selected, gesture } = usePainter.getState();
  const inOrder = things.toSorted((one, other) => way * (one.x - other.x || one.y - other.y));
  const present = inOrder.findIndex(({ id }) => id === selected);
  const ahead = inOrder.find((thing) => way * (cellUnder(thing)[0] - (cursor?.[0] ?? 0)) > 0);
  const next = (present < 0 ? ahead : inOrder[present + 1]) ?? inOrder[0];
  if (!next || gesture) return;
  usePainter.setState({ cursor: cellUnder(next), selected: next.id });
  lookAt(next);
}
