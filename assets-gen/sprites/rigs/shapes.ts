import { PAINTS, type Paint } from './paints.ts';

export function oval(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX): string {
  return `<ellipse fill="${PAINTS[paint]}" cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}"/>`;
}

export function box(paint: Paint, x: number, y: number, width: number, height: number, corner = 0): string {
  return `<rect fill="${PAINTS[paint]}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}"/>`;
}

export function shape(paint: Paint, path: string): string {
  return `<path fill="${PAINTS[paint]}" d="${path}"/>`;
}

/** A path as a rope with round ends: a tail, a stripe, a horn. */
export function line(paint: Paint, width: number, path: string): string {
  const ends = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<path fill="none" stroke="${PAINTS[paint]}" stroke-width="${width}" ${ends} d="${path}"/>`;
}

/** Discs at centres written as `x,y x,y`. */
export function dots(paint: Paint, radius: number, centres: string): string {
  const discs = centres.split(' ').map((centre) => `M${centre}h.01`);
  return line(paint, radius * 2, discs.join(''));
}

/** A row of teeth or spikes from (x, y), pointing down, or up for a negative length. */
export function spikes(paint: Paint, x: number, y: number, count: number, width: number, length: number): string {
  return shape(paint, `M${x} ${y}${`l${width / 2} ${length}l${width / 2} ${-length}`.repeat(count)}z`);
}

export function flipped(axis: number, svg: string): string {
  return `<g transform="matrix(-1 0 0 1 ${axis * 2} 0)">${svg}</g>`;
}

/** Shapes and their reflection, such as two ears. */
export function pair(axis: number, ...shapes: string[]): string {
  const half = shapes.join('');
  return half + flipped(axis, half);
}

/** The same shapes in shadow, for limbs on the far side. */
export function far(...shapes: string[]): string {
  return shapes.join('').replace(/#(\w\w)(\w\w)(\w\w)/g, (_, red: string, green: string, blue: string) => {
    return `#${dim(red, 0.8)}${dim(green, 0.76)}${dim(blue, 0.86)}`;
  });
}

function dim(channel: string, share: number): string {
  return Math.round(Number.parseInt(channel, 16) * share)
    .toString(16)
    .padStart(2, '0');
}
