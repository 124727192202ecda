import { type Cel, colourAt, grown, moved, paint, repaint, stacked } from '../cel.ts';

// Everything here moves whole pixels, so that a picture keeps its detail from one frame to the next.

function offsets(from: number, to: number, shift: (at: number) => number): { each: number[]; most: number } {
  const each = Array.from({ length: to - from }, (_, index) => Math.round(shift(from + index)));
  return { each, most: Math.max(0, ...each.map(Math.abs)) };
}

export function shiftRows(cel: Cel, shift: (y: number) => number): Cel {
  const { each, most } = offsets(cel.top, cel.bottom, shift);
  return paint(grown(cel, most, 0), (x, y) => colourAt(cel, x - (each[y - cel.top] ?? 0), y));
}

export function shiftColumns(cel: Cel, shift: (x: number) => number): Cel {
  const { each, most } = offsets(cel.left, cel.right, shift);
  return paint(grown(cel, 0, most), (x, y) => colourAt(cel, x, y - (each[x - cel.left] ?? 0)));
}

/** Tips the top forward by `pixels`, or back. It bends low down, so that a face stays whole. */
export function lean(cel: Cel, pixels: number): Cel {
  return shiftRows(cel, (y) => pixels * Math.min(1, (cel.bottom - 1 - y) / (cel.height * 0.4)));
}

/** Raises the nose by `pixels` and drops the tail as far. */
export function pitch(cel: Cel, pixels: number): Cel {
  return shiftColumns(cel, (x) => -pixels * ((2 * (x + 0.5 - cel.left)) / cel.width - 1));
}

/** Repeats or drops rows low down and columns near the tail, where they will be missed least. */
export function stretch(cel: Cel, wider: number, taller: number): Cel {
  const waist = cel.bottom - Math.round(cel.height * 0.22);
  const flank = cel.left + Math.round(cel.width * 0.22);
  const source = (at: number, seam: number, extra: number): number =>
    at >= seam ? at : extra > 0 ? Math.min(seam, at + extra) : at + extra;
  const bounds = { ...grown(cel, 0), left: cel.left - wider, top: cel.top - taller };
  const resized = paint(bounds, (x, y) => colourAt(cel, source(x, flank, wider), source(y, waist, taller)));
  return moved(resized, Math.trunc(wider / 2), 0);
}

/** Clockwise, about the middle. */
export function turn(cel: Cel, degrees: number): Cel {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [middleX, middleY] = [cel.left + cel.width / 2, cel.top + cel.height / 2];
  const reach = Math.ceil(Math.hypot(cel.width, cel.height) / 2);
  const bounds = grown(cel, reach - (cel.width >> 1), reach - (cel.height >> 1));
  return paint(bounds, (x, y) => {
    // Just off centre, so that a quarter turn never samples on the line between two pixels.
    const [dx, dy] = [x + 0.49 - middleX, y + 0.49 - middleY];
    return colourAt(cel, Math.floor(middleX + dx * cos + dy * sin), Math.floor(middleY - dx * sin + dy * cos));
  });
}

export function only(cel: Cel, keep: (x: number, y: number) => boolean): Cel {
  return repaint(cel, (colour, x, y) => (keep(x, y) ? colour : 0));
}

/** Changes the pixels that `within` picks, and lays them behind the rest. */
export function changePart(cel: Cel, within: (x: number, y: number) => boolean, change: (part: Cel) => Cel): Cel {
  return stacked(
    change(only(cel, within)),
    only(cel, (x, y) => !within(x, y)),
  );
}
