import { type Board, type Cell, type Point, type Thing, TILE } from '../../../core/schema/easel.ts';
import { boardAfter, cellsToPaint } from '../../../core/schema/footing.ts';
import { cellsOf, editsOf, startIn, thingAt } from './gesture.ts';
import { COLOURS, drawAlert, drawFrame, drawRoute, type Pen } from './marks.ts';
import type { Art, PainterState } from './store.ts';
import { cellAt, inLevel, middleOf, sizeOf } from './view.ts';

const LATE_ALPHA = 0.6;
const GHOST_ALPHA = 0.65;

/** The real picture, with a stamp in each cell that has changed since, and what letting go now would do. */
export function drawEasel(pen: Pen, state: PainterState, showsCursor: boolean): void {
  const { scene, board: kept, art, ground, view, gesture, inHand, shape } = state;
  pen.reset();
  if (!scene || !kept || !art || ground?.index !== scene.index) return;
  const edits = gesture ? editsOf(scene, kept, inHand, shape, gesture) : [];
  const board = edits.reduce((sofar, edit) => boardAfter(sofar, edit, scene.stock), kept);
  const scale = (view.zoom * pen.canvas.width) / view.width;
  pen.setTransform(scale, 0, 0, scale, -Math.round(view.x * scale), -Math.round(view.y * scale));
  pen.imageSmoothingEnabled = scale < 1;
  // Marks keep their size on the page, whatever the zoom.
  const unit = Math.max(1, view.height / 420) / view.zoom;
  const [first, last] = [inLevel({ x: 0, y: 0 }), inLevel({ x: view.width, y: view.height })];

  pen.drawImage(ground.image, 0, 0);
  drawStamps(pen, art, board, ground.tiles, cellAt(board, first), cellAt(board, last));
  if (inHand.sort === 'brush') drawGrid(pen, cellAt(board, first), cellAt(board, last), unit);
  drawBounds(pen, board, inHand.sort === 'brush' || gesture !== null);
  const isInView = ({ x, box, travel }: Thing): boolean =>
    Math.abs(x - (first.x + last.x) / 2) < (last.x - first.x + box.width) / 2 + Math.abs(travel?.x ?? 0) + TILE * 4;
  const things = board.things.filter((thing) => !thing.hidden && isInView(thing)).sort((a, b) => a.y - b.y);
  for (const thing of things) {
    if (thing.travel) drawRoute(pen, { x: thing.x, y: thing.y - thing.box.height / 2 }, thing.travel, unit);
    drawThing(pen, art, thing, thing.late ? LATE_ALPHA : 1);
  }
  for (const thing of things.filter(({ id }) => scene.stranded.includes(id))) {
    drawFrame(pen, outlineOf(thing), COLOURS.alarm, unit);
    drawAlert(pen, { x: thing.x + outlineOf(thing).width / 2, y: outlineOf(thing).y }, unit);
  }
  const selected = things.find(({ id }) => id === state.selected);
  if (selected) drawFrame(pen, outlineOf(selected), COLOURS.sun, unit);
  if (scene.problem?.at) drawAlert(pen, { ...scene.problem.at, y: scene.problem.at.y - TILE * 1.5 }, unit * 1.6, true);
  if (showsCursor || gesture) drawCursor(pen, state, board, art, unit);
}

function drawStamps(
  pen: Pen,
  art: Art,
  { tiles }: Board,
  pictured: string[],
  [left, top]: Cell,
  [right, bottom]: Cell,
): void {
  for (let row = top; row <= bottom; row++) {
    if (tiles[row] === pictured[row]) continue;
    for (let column = left; column <= right; column++) {
      const tile = tiles[row]?.[column] ?? '';
      if (tile === pictured[row]?.[column]) continue;
      const stamp = art.stamps.get(tile);
      if (art.backdrop) pen.clearRect(column * TILE, row * TILE, TILE, TILE);
      if (stamp) pen.drawImage(stamp, column * TILE, row * TILE);
    }
  }
}

function drawGrid(pen: Pen, [left, top]: Cell, [right, bottom]: Cell, unit: number): void {
  pen.fillStyle = COLOURS.grid;
  const [width, height] = [(right - left + 1) * TILE, (bottom - top + 1) * TILE];
  for (let column = left; column <= right; column++) pen.fillRect(column * TILE, top * TILE, unit, height);
  for (let row = top; row <= bottom; row++) pen.fillRect(left * TILE, row * TILE, width, unit);
}

/** Covers what is beyond the level, and while painting dims what cannot be painted. */
function drawBounds(pen: Pen, board: Board, isPainting: boolean): void {
  const { width, height } = sizeOf(board);
  const cover = (colour: string, holes: Board['areas'], scale: number): void => {
    pen.beginPath();
    pen.rect(-width * 4, -height * 4, width * 9, height * 9);
    for (const hole of holes) pen.rect(hole.x * scale, hole.y * scale, hole.width * scale, hole.height * scale);
    pen.fillStyle = colour;
    pen.fill('evenodd');
  };
  if (isPainting) cover(COLOURS.shade, board.areas, TILE);
  cover(COLOURS.ink, [{ x: 0, y: 0, width, height }], 1);
}

function drawThing(pen: Pen, art: Art, { cast, x, y, box }: Thing, alpha: number): void {
  const still = art.stills.get(cast);
  if (!still) return;
  const { image, anchor, tiled } = still;
  pen.save();
  pen.globalAlpha = alpha;
  if (tiled) {
    // From the side, gates and lava are behind the ground.
    if (art.backdrop) pen.globalCompositeOperation = 'destination-over';
    for (let top = y - box.height; top < y; top += TILE) {
      for (let left = x - box.width / 2; left < x + box.width / 2; left += TILE) {
        pen.drawImage(image, left + TILE / 2 - anchor.x, top + TILE - anchor.y);
      }
    }
  } else pen.drawImage(image, Math.round(x) - anchor.x, Math.round(y) - anchor.y);
  pen.restore();
}

export function outlineOf({ x, y, box }: Thing): Point & { width: number; height: number } {
  const [width, height] = [Math.max(box.width, 14) + 6, Math.max(box.height, 14) + 6];
  return { x: x - width / 2, y: y + 2 - height, width, height };
}

function drawCursor(pen: Pen, state: PainterState, board: Board, art: Art, unit: number): void {
  const { scene, cursor, gesture, inHand, shape, byKeys } = state;
  if (!scene || !cursor) return;
  if (inHand.sort === 'play') {
    const start = startIn(board, cursor);
    if (start) drawThing(pen, art, { ...start.hero, ...start.at }, 1);
    if (start) drawFrame(pen, outlineOf({ ...start.hero, ...start.at }), COLOURS.leaf, unit);
  } else if (inHand.sort === 'cast' && !gesture) {
    const [edit] = editsOf(scene, board, inHand, shape, { trail: [cursor], things: [] });
    const ghost = edit && boardAfter(board, edit, scene.stock).things.at(-1);
    if (ghost) drawThing(pen, art, ghost, GHOST_ALPHA);
  } else if (inHand.sort === 'brush') {
    const stamp = art.stamps.get(inHand.brush.tile);
    const cells = cellsOf(gesture && shape === 'box' ? gesture : { trail: [cursor], things: [] }, shape);
    pen.globalAlpha = GHOST_ALPHA;
    for (const [column, row] of gesture ? [] : cellsToPaint(board, inHand.brush.tile, cells)) {
      if (stamp) pen.drawImage(stamp, column * TILE, row * TILE);
    }
    pen.globalAlpha = 1;
    drawFrame(pen, spanOf(cells[0] ?? cursor, cells.at(-1) ?? cursor), gesture ? COLOURS.sun : COLOURS.paper, unit);
    return;
  } else if (!gesture) {
    const thing = thingAt(board, middleOf(cursor));
    if (thing && thing.id !== state.selected) drawFrame(pen, outlineOf(thing), COLOURS.paper, unit);
  }
  if (byKeys) drawFrame(pen, spanOf(cursor, cursor), COLOURS.paper, unit);
}

function spanOf([left, top]: Cell, [right, bottom]: Cell): Point & { width: number; height: number } {
  return { x: left * TILE, y: top * TILE, width: (right - left + 1) * TILE, height: (bottom - top + 1) * TILE };
}
