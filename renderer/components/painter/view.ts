import { type Board, type Cell, type Point, TILE } from '../../../core/schema/easel.ts';
import { cellUnder } from '../../../core/schema/footing.ts';
import { clamp } from '../../geometry.ts';
import { usePainter, type View } from './store.ts';

const ZOOMS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 12];
/** A level opens at about the size that its player sees. */
const FIRST_HEIGHT = 280;
const FEWEST_ROWS = 6;

export function sizeOf({ tiles }: Board): { width: number; height: number } {
  return { width: (tiles[0]?.length ?? 0) * TILE, height: tiles.length * TILE };
}

export function middleOf([column, row]: Cell): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/** The nearest cell of the level. */
export function cellAt({ tiles }: Board, { x, y }: Point): Cell {
  return [
    clamp(Math.floor(x / TILE), 0, (tiles[0]?.length ?? 1) - 1),
    clamp(Math.floor(y / TILE), 0, tiles.length - 1),
  ];
}

/** From a point of the easel, in the page's pixels. */
export function inLevel({ x, y }: Point): Point {
  const { view } = usePainter.getState();
  return { x: view.x + x / view.zoom, y: view.y + y / view.zoom };
}

function zoomLimits(board: Board, view: View): { least: number; most: number } {
  const { width, height } = sizeOf(board);
  const whole = Math.min(view.width / width, view.height / height);
  return { least: Math.max(whole, Math.min(0.5, view.height / height)), most: view.height / (FEWEST_ROWS * TILE) };
}

/** Keeps the level in view, and in the middle if it is the smaller. */
function setView(wanted: Partial<View>): void {
  const { board, view: old } = usePainter.getState();
  const view = { ...old, ...wanted };
  if (board) {
    const level = sizeOf(board);
    const within = (at: number, spare: number): number => (spare < 0 ? spare / 2 : clamp(at, 0, spare));
    view.x = within(view.x, level.width - view.width / view.zoom);
    view.y = within(view.y, level.height - view.height / view.zoom);
  }
  usePainter.setState({ view });
}

function firstZoom(height: number): number {
  return ZOOMS.findLast((zoom) => zoom <= (height / FIRST_HEIGHT) * 1.15) ?? 1;
}

/** A window that is made much larger or smaller shows the same spot, at a size that suits it. */
export function resize(width: number, height: number): void {
  const before = usePainter.getState().view;
  const middle = inLevel({ x: before.width / 2, y: before.height / 2 });
  setView({ width, height });
  if (before.height === 0) lookAtHero();
  else if (Math.abs(height - before.height) > before.height / 4) {
    setView({ zoom: firstZoom(height) });
    lookAt(middle);
  }
}

export function lookAt({ x, y }: Point): void {
  const { width, height, zoom } = usePainter.getState().view;
  setView({ x: x - width / zoom / 2, y: y - height / zoom / 2 });
}

export function lookAtHero(): void {
  const { board, view } = usePainter.getState();
  const hero = board?.things.find(({ role }) => role === 'hero');
  if (!hero || view.height === 0) return;
  setView({ zoom: firstZoom(view.height) });
  lookAt(hero);
  usePainter.setState({ cursor: cellUnder(hero) });
}

/** In the page's pixels. */
export function pan(across: number, down: number): void {
  const { x, y, zoom } = usePainter.getState().view;
  setView({ x: x + across / zoom, y: y + down / zoom });
}

/** `about` is the point of the easel that stays where it is. */
export function zoomBy(factor: number, about: Point): void {
  const { board, view } = usePainter.getState();
  if (!board) return;
  const { least, most } = zoomLimits(board, view);
  const [held, zoom] = [inLevel(about), clamp(view.zoom * factor, least, most)];
  setView({ zoom, x: held.x - about.x / zoom, y: held.y - about.y / zoom });
}

export function zoomStep(way: 1 | -1): void {
  const { zoom, width, height } = usePainter.getState().view;
  const next = way > 0 ? ZOOMS.find((each) => each > zoom * 1.05) : ZOOMS.findLast((each) => each < zoom / 1.05);
  zoomBy((next ?? zoom) / zoom, { x: width / 2, y: height / 2 });
}

/** Pans no further than it takes to have this many cells round a point in view. */
export function reveal({ x, y }: Point, cells: number): void {
  const { view } = usePainter.getState();
  const margin = cells * TILE;
  setView({
    x: clamp(view.x, x + margin - view.width / view.zoom, x - margin),
    y: clamp(view.y, y + margin - view.height / view.zoom, y - margin),
  });
}
