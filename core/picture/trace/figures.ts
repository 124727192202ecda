import { createImage, type Image } from '../../../assets-gen/image.ts';
import type { Marks } from './marks.ts';
import { boundsOf, cellsOn, isOnBorder, maskOf, type Plane, piecesOf, widened } from './mask.ts';

/** Shares of a figure's size: the gaps that are closed anywhere, and those that are closed round a wide room. */
const [CRACK, DOORWAY] = [0.014, 0.055];
/** Marks within this share of the picture's size of one another are one figure. */
const NEAR = 0.014;
const MOST_FIGURES = 6;

/** A drawing cut from its paper, and where it lay. */
export interface Figure {
  image: Image;
  x: number;
  y: number;
}

/** The marks and all that they enclose, though the outline does not quite meet. */
function silhouette(marks: Plane, size: number): Plane {
  const clearBy = (radius: number): Int32Array[] => {
    const near = widened(marks, radius);
    return piecesOf(maskOf(marks, (at) => !near.values[at]));
  };
  const spread = (pieces: Int32Array[], radius: number): Uint8Array => {
    const values = new Uint8Array(marks.values.length);
    for (const piece of pieces) for (const at of piece) values[at] = 1;
    return widened({ ...marks, values }, radius).values;
  };
  const isOutside = (piece: Int32Array): boolean => piece.some((at) => isOnBorder(at, marks));
  const outside = spread(clearBy(size * CRACK).filter(isOutside), size * CRACK);
  // A nook under an arm or between two legs is no room.
  const wide = clearBy(size * DOORWAY).filter((piece) => !isOutside(piece) && piece.length > (size * 0.07) ** 2);
  const rooms = spread(wide, size * DOORWAY + 1);
  return maskOf(marks, (at) => marks.values[at] || !outside[at] || rooms[at]);
}

function cutOut({ image }: Marks, cells: readonly number[]): Figure & { area: number } {
  const bounds = boundsOf(cells, image.width);
  const size = Math.max(bounds.width, bounds.height);
  const margin = Math.ceil(size * DOORWAY) + 3;
  const [x, y] = [bounds.x - margin, bounds.y - margin];
  const cut = createImage(bounds.width + 2 * margin, bounds.height + 2 * margin);
  const values = new Uint8Array(cut.pixels.length);
  for (const at of cells) values[(Math.floor(at / image.width) - y) * cut.width + (at % image.width) - x] = 1;
  const pieces = piecesOf(widened(silhouette({ width: cut.width, height: cut.height, values }, size), 1));
  const body = new Uint8Array(values.length);
  for (const piece of pieces) if (piece.length > (size * 0.035) ** 2) for (const at of piece) body[at] = 1;
  const shrunk = widened(
    maskOf(cut, (at) => !body[at]),
    1,
  );
  const inside = cellsOn(maskOf(cut, (at) => !shrunk.values[at]).values);
  for (const at of inside)
    cut.pixels[at] = image.pixels[(Math.floor(at / cut.width) + y) * image.width + (at % cut.width) + x] ?? 0;
  return { image: cut, x, y, area: inside.length };
}

/** Each separate drawing on the page, the largest first. Specks and a name in the corner are not among them. */
export function findFigures(marks: Marks, most: number = MOST_FIGURES): Figure[] {
  const { marked } = marks;
  const side = Math.max(marked.width, marked.height);
  const all = piecesOf(widened(marked, side * NEAR))
    .map((piece) => [...piece.filter((at) => marked.values[at])])
    .map((cells) => ({ cells, box: boundsOf(cells, marked.width) }))
    .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
  const isInMiddle = (at: number): boolean =>
    Math.abs((at % marked.width) / marked.width - 0.5) < 0.27 && Math.abs(at / marked.values.length - 0.5) < 0.27;
  // The edge of the sheet and the grain of a table as pale as the paper run off the picture, and keep out of its middle.
  const isSurround = ({ cells }: (typeof all)[number]): boolean =>
    cells.some((at) => isOnBorder(at, marked)) && cells.filter(isInMiddle).length < cells.length * 0.03;
  const groups = all.some(({ cells }) => cells.filter(isInMiddle).length > side / 4)
    ? all.filter((group) => !isSurround(group))
    : all;
  // A face inside a head is far from its outline, and is part of it all the same.
  const figures: typeof groups = [];
  for (const group of groups) {
    const { x, y, width, height } = group.box;
    const round = figures.find(
      ({ box }) => x >= box.x && y >= box.y && x + width <= box.x + box.width && y + height <= box.y + box.height,
    );
    if (round) round.cells = round.cells.concat(group.cells);
    else if (Math.max(width, height) > side * 0.05) figures.push(group);
  }
  const cut = figures
    .slice(0, most)
    .map(({ cells }) => cutOut(marks, cells))
    .sort((a, b) => b.area - a.area);
  return cut.filter(({ area }) => area > (cut[0]?.area ?? 0) * 0.12);
}
