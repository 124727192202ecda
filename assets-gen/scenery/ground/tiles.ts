import { type Season, TILE } from '../../look.ts';
import type { Random } from '../../random.ts';
import { Canvas } from '../paint/canvas.ts';
import { INK, type Ink, shift } from '../paint/inks.ts';
import { hash, mottle, PERIOD } from '../paint/noise.ts';
import type { Ground } from '../scene.ts';
import { paintUnderside } from './caps.ts';

/** The sides of a cell that face the air. */
export const OPEN = { top: 1, bottom: 2, left: 4, right: 8 } as const;

/** How far a rounded corner drops, by distance from the side. */
const ROUNDING = [3, 2, 1];

/** Paints single cells from a place's strips. `left` and `top` are a cell's place within the repeating texture. */
export class TilePainter {
  readonly tile: Canvas;
  private readonly built: boolean;
  private readonly fill: Canvas;
  private readonly cap: Canvas;
  private readonly underside: Canvas;
  private readonly ledge: Canvas;
  private readonly pit: Canvas;
  private readonly buried: Canvas[];

  constructor(ground: Ground, season: Season, random: Random) {
    const strip = (top: number, bottom: number, paint: (canvas: Canvas) => void, width = PERIOD): Canvas => {
      const canvas = new Canvas(width, top, bottom, season);
      paint(canvas);
      return canvas;
    };
    this.built = ground.built ?? false;
    this.tile = new Canvas(TILE, 0, TILE, season);
    this.fill = strip(0, PERIOD, (canvas) => ground.fill(canvas, random));
    this.cap = strip(-TILE, TILE, ground.cap);
    this.underside = strip(0, TILE, (canvas) => paintUnderside(canvas, this.built));
    this.ledge = strip(0, TILE, ground.ledge);
    this.pit = strip(0, TILE * 2, ground.pit);
    this.buried = ground.buried.map((paint) => strip(0, TILE, paint, TILE));
  }

  /** How far a column is from an open side of its cell. */
  private inset(x: number, open: number): number {
    return Math.min(open & OPEN.left ? x : TILE, open & OPEN.right ? TILE - 1 - x : TILE);
  }

  private drop(inset: number): number {
    return this.built ? 0 : (ROUNDING[inset] ?? 0);
  }

  /** The texture, darker with depth. `corners` are the depths at top left, top right, bottom left and bottom right. */
  body(left: number, top: number, corners: readonly number[], find: number): void {
    const [topLeft = 0, topRight = 0, bottomLeft = 0, bottomRight = 0] = corners;
    const found = this.buried[find]?.inks;
    for (let y = 0; y < TILE; y++) {
      const start = topLeft + ((bottomLeft - topLeft) * y) / TILE;
      const slope = (topRight + ((bottomRight - topRight) * y) / TILE - start) / TILE;
      for (let x = 0; x < TILE; x++) {
        const depth = start + slope * x + mottle((left + x) * 2, (top + y) * 3) * 0.3;
        const dark = depth > 3.1 ? 2 : depth > 1.25 ? 1 : 0;
        const ink = found?.[y * TILE + x] || (this.fill.inks[(top + y) * PERIOD + left + x] ?? 0);
        this.tile.inks[y * TILE + x] = shift(ink, -dark);
      }
    }
  }

  /** Wears the open sides of the body away, and outlines and lights them. */
  edges(left: number, top: number, open: number): void {
    const wear = (along: number, side: number): number => (!this.built && mottle(along * 4, side) > 0.15 ? 1 : 0);
    this.tile.flood(0, (x, y, ink) => {
      const fromLeft = open & OPEN.left ? x - wear(top + y, 20) : TILE;
      const fromRight = open & OPEN.right ? TILE - 1 - x - wear(top + y, 70) : TILE;
      const lift = wear(left + x, 40) + this.drop(this.inset(x, open)) * 2;
      const fromBottom = open & OPEN.bottom ? TILE - 1 - y - lift : TILE;
      const nearest = Math.min(fromLeft, fromRight, fromBottom);
      if (nearest <= 0) return nearest < 0 ? 0 : ink & ~7;
      return fromRight < 3 || fromBottom < 4 ? shift(ink, -1) : fromLeft < 3 ? shift(ink, 1) : ink;
    });
  }

  /** Lays the cap over the body (`row` 0), or stands its tufts in the cell above (`row` -1). */
  surface(left: number, open: number, row: 0 | -1): void {
    const capAt = (x: number, y: number): Ink => this.cap.at(left + x, y + row * TILE - this.drop(this.inset(x, open)));
    this.tile.flood(0, (x, y, under) => {
      const inset = this.inset(x, open);
      const ink = capAt(x, y);
      if (row < 0) return inset < this.drop(0) ? under : ink || under;
      if (y < this.drop(inset) - 1) return 0;
      if (ink) return inset === 0 ? shift(ink & ~7, 1) : ink;
      return capAt(x, y - 1) ? shift(under, -2) : capAt(x, y - 3) ? shift(under, -1) : under;
    });
  }

  /** Roots or icicles, in the cell below an overhang. */
  hangings(left: number, open: number): void {
    this.tile.flood(0, (x, y, under) => (this.inset(x, open) < 4 ? 0 : this.underside.at(left + x, y)) || under);
  }

  plank(left: number, open: number): void {
    const frosted = this.tile.season === 'winter';
    this.tile.flood(0, (x, y, under) => {
      const inset = this.inset(x, open);
      let ink = this.ledge.at(left + x, y);
      if (frosted && y > 0 && y < (mottle((left + x) * 4, 5) > 0 ? 4 : 3)) ink = INK.snow + (y === 3 ? 5 : 7);
      if (frosted && y > 6 && hash(left + x, 8) ** 6 * 7 > y - 6) ink ||= INK.snow + 6;
      const corner = y === 0 || y >= 7 ? 2 : y === 1 || y === 6 ? 1 : 0;
      if (!ink || inset < corner) return under;
      return inset === corner ? ink & ~7 : inset === corner + 1 ? shift(ink, x < 8 ? 1 : -1) : ink;
    });
  }

  /** The upper (`row` 0) or lower (`row` 1) half of what lies in a pit. */
  depths(left: number, row: number): void {
    this.tile.flood(0, (x, y, under) => this.pit.at(left + x, row * TILE + y) || under);
  }
}
