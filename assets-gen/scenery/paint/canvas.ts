import type { Season } from '../../look.ts';
import type { Ink } from './inks.ts';

/** Returns the ink for a pixel: `under` leaves it alone and 0 erases it. */
export type Shader = (x: number, y: number, under: Ink) => Ink;
export type Paint = Ink | Shader;

/** A picture in inks that wraps sideways. Its rows are numbered from `top`, which may be negative. */
export class Canvas {
  readonly width: number;
  readonly top: number;
  readonly bottom: number;
  readonly season: Season;
  readonly inks: Uint8Array;

  constructor(width: number, top: number, bottom: number, season: Season) {
    this.width = width;
    this.top = top;
    this.bottom = bottom;
    this.season = season;
    this.inks = new Uint8Array(width * (bottom - top));
  }

  private wrap(x: number): number {
    return x >= 0 && x < this.width ? x : ((x % this.width) + this.width) % this.width;
  }

  /** Takes whole pixels. */
  at(x: number, y: number): Ink {
    return y < this.top || y >= this.bottom ? 0 : (this.inks[(y - this.top) * this.width + this.wrap(x)] ?? 0);
  }

  dot(x: number, y: number, paint: Paint): void {
    this.span(x, Math.round(x) + 1, y, paint);
  }

  /** From `left` up to, but not including, `right`. */
  span(left: number, right: number, row: number, paint: Paint): void {
    const y = Math.round(row) | 0;
    if (y < this.top || y >= this.bottom) return;
    const { inks, width } = this;
    const start = (y - this.top) * width;
    const end = Math.round(right) | 0;
    let x = Math.round(left) | 0;
    let column = this.wrap(x);
    for (; x < end; x++) {
      inks[start + column] = typeof paint === 'number' ? paint : paint(x, y, inks[start + column] ?? 0);
      if (++column === width) column = 0;
    }
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): void {
    const end = Math.min(this.bottom, Math.round(top + height));
    for (let y = Math.max(this.top, Math.round(top)); y < end; y++) this.span(left, left + width, y, paint);
  }

  /** Every row from `top` down. */
  flood(top: number, paint: Paint): void {
    this.rect(0, top, this.width, this.bottom - top, paint);
  }

  /** A symmetrical shape, given its half width at each share of the way down. */
  lathe(x: number, top: number, height: number, halfWidth: (down: number) => number, paint: Paint): void {
    const first = Math.round(top);
    const rows = Math.round(top + height) - first;
    for (let row = 0; row < rows; row++) {
      const half = halfWidth((row + 0.5) / rows);
      this.span(x - half, x + half, first + row, paint);
    }
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, paint: Paint): void {
    this.lathe(x, y - radiusY, radiusY * 2, (down) => radiusX * 2 * Math.sqrt(down * (1 - down)), paint);
  }

  /** The top half of an oval, standing on `y`. */
  dome(x: number, y: number, radiusX: number, radiusY: number, paint: Paint): void {
    this.lathe(x, y - radiusY, radiusY, (down) => radiusX * Math.sqrt(down * (2 - down)), paint);
  }

  /** A convex shape, from x and y pairs. */
  polygon(points: readonly number[], paint: Paint): void {
    const rows = points.filter((_, index) => index % 2 === 1);
    const end = Math.max(...rows);
    for (let y = Math.round(Math.min(...rows)); y < end; y++) {
      let left = Number.POSITIVE_INFINITY;
      let right = Number.NEGATIVE_INFINITY;
      for (let index = 0; index < points.length; index += 2) {
        const next = (index + 2) % points.length;
        const [fromX, fromY] = [points[index] ?? 0, points[index + 1] ?? 0];
        const along = (y + 0.5 - fromY) / ((points[next + 1] ?? 0) - fromY);
        if (!(along >= 0 && along <= 1)) continue;
        const x = fromX + ((points[next] ?? 0) - fromX) * along;
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      if (left < right) this.span(left, right, y, paint);
    }
  }

  line(fromX: number, fromY: number, toX: number, toY: number, paint: Paint): void {
    const steps = Math.max(1, Math.round(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    for (let step = 0; step <= steps; step++) {
      this.dot(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, paint);
    }
  }

  /** The rows that hold any paint, from `first` up to `end`. */
  paintedRows(): { first: number; end: number } {
    const { inks, width, top } = this;
    let first = 0;
    let last = inks.length - 1;
    while (first < last && inks[first] === 0) first++;
    while (last > first && inks[last] === 0) last--;
    return { first: top + Math.floor(first / width), end: top + Math.floor(last / width) + 1 };
  }
}
