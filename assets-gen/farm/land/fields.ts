import { TILE } from '../../look.ts';
import { hash } from '../../scenery/paint/noise.ts';

/** Blends smoothly between values that lie at the middles of a grid's cells, giving one for each pixel. */
function upscale(
  width: number,
  height: number,
  cellWidth: number,
  cellHeight: number,
  valueAt: (column: number, row: number) => number,
): Float32Array {
  const columns = Math.ceil(width / cellWidth) + 2;
  const stretch = (row: number): Float32Array => {
    const values = Float32Array.from({ length: columns }, (_, column) => valueAt(column - 1, row));
    const line = new Float32Array(width);
    for (let x = 0; x < width; x++) {
      const along = (x + 0.5) / cellWidth + 0.5;
      const from = values[along | 0] ?? 0;
      line[x] = from + ((values[(along | 0) + 1] ?? 0) - from) * (along % 1);
    }
    return line;
  };
  const field = new Float32Array(width * height);
  let [row, upper, lower] = [0, stretch(-1), stretch(0)];
  for (let y = 0; y < height; y++) {
    const along = (y + 0.5) / cellHeight + 0.5;
    if (along >= row + 1) [upper, lower] = [lower, stretch(++row)];
    const share = along - row;
    for (let x = 0; x < width; x++) field[y * width + x] = (upper[x] ?? 0) * (1 - share) + (lower[x] ?? 0) * share;
  }
  return field;
}

/** Cells beyond an edge continue the edge cell, or the map would grow a frame. */
export function cellAt(rows: readonly string[], column: number, row: number): string {
  const line = rows[Math.max(0, Math.min(rows.length - 1, row))] ?? '';
  return line.charAt(Math.max(0, Math.min(line.length - 1, column)));
}

/** The blurred mask of the cells that pass: 1 deep inside them, and a half on their edge. */
export function coverage(rows: readonly string[], passes: (column: number, row: number) => boolean): Float32Array {
  const width = (rows[0]?.length ?? 0) * TILE;
  return upscale(width, rows.length * TILE, TILE, TILE, (column, row) => (passes(column, row) ? 1 : 0));
}

/** Broad patches from -1 to 1 that, unlike `mottle`, never repeat. */
export function patches(width: number, height: number, seed: number): Float32Array {
  return upscale(width, height, 44, 28, (column, row) => hash(column + seed, row) * 2 - 1);
}

/** Distances are counted in thirds of a pixel, so that a diagonal step can be four. */
export const PIXEL = 3;

/** How far each pixel is from the nearest painted one, up to 250. */
export function distances(inks: Uint8Array, width: number): Uint8Array {
  const far = new Uint8Array(inks.length);
  for (let index = 0; index < far.length; index++) far[index] = inks[index] ? 0 : 250;
  const height = inks.length / width;
  for (const step of [1, -1]) {
    for (let row = 0; row < height; row++) {
      let index = step > 0 ? row * width : far.length - 1 - row * width;
      for (let column = 0; column < width; column++, index += step) {
        let least = far[index] ?? 0;
        if (least === 0) continue;
        if (column > 0) least = Math.min(least, (far[index - step] ?? 0) + PIXEL);
        if (row > 0) {
          const before = index - step * width;
          least = Math.min(least, (far[before] ?? 0) + PIXEL);
          if (column > 0) least = Math.min(least, (far[before - step] ?? 0) + 4);
          if (column < width - 1) least = Math.min(least, (far[before + step] ?? 0) + 4);
        }
        far[index] = least;
      }
    }
  }
  return far;
}
