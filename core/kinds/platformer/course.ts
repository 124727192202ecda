import { TILE } from '../../../assets-gen/look.ts';
import type { Box } from '../../../assets-gen/sprites/types.ts';
import type { Placed } from '../../assemble/cast.ts';
import { cellOf, type Ground } from './physics.ts';

const SOLID = 1;
const FLOOR = 2;

/** A level as the reachability search sees it. A lift counts as a floor along all of its path. */
export class Course implements Ground {
  readonly width: number;
  readonly height: number;
  private readonly cells: Uint8Array;
  /** Springs and hazards, by each column from which a hero could touch them. */
  private readonly obstacles: Placed[][];

  constructor(tiles: readonly string[], actors: readonly Placed[]) {
    this.width = tiles[0]?.length ?? 0;
    this.height = tiles.length;
    this.cells = Uint8Array.from(tiles.join(''), (tile) => (tile === '#' ? SOLID | FLOOR : tile === '=' ? FLOOR : 0));
    this.obstacles = Array.from({ length: this.width }, () => []);
    for (const actor of actors) {
      if (actor.components.platform) this.addPlatform(actor);
      if (actor.role !== 'hazard' && !actor.components.spring) continue;
      for (let column = cellOf(actor.x) - 2; column <= cellOf(actor.x) + 2; column++)
        this.obstacles[column]?.push(actor);
    }
  }

  /** The sides are walls, the sky is open, and so is the bottom. */
  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= this.width || ((this.cells[this.index(column, row)] ?? 0) & SOLID) !== 0;
  }

  isFloor(column: number, row: number): boolean {
    return column >= 0 && column < this.width && ((this.cells[this.index(column, row)] ?? 0) & FLOOR) !== 0;
  }

  canStand(column: number, row: number, box: Box): boolean {
    if (row < 0 || !this.isFloor(column, row + 1)) return false;
    for (let above = 0; above * TILE < box.height; above++) if (this.isSolid(column, row - above)) return false;
    return true;
  }

  obstacleAt(x: number, y: number, box: Box): Placed | undefined {
    return this.obstacles[cellOf(x)]?.find(
      (actor) =>
        Math.abs(actor.x - x) * 2 < actor.box.width + box.width &&
        y > actor.y - actor.box.height &&
        y - box.height < actor.y,
    );
  }

  index(column: number, row: number): number {
    return row * this.width + column;
  }

  private addPlatform({ x, y, box, components }: Placed): void {
    const { acrossTiles = 0, upTiles = 0 } = components.shuttle ?? {};
    const steps = Math.max(1, Math.ceil(Math.hypot(acrossTiles, upTiles)));
    for (let done = 0; done <= steps; done++) {
      const centre = x + (acrossTiles * TILE * done) / steps;
      const row = Math.round((y - box.height) / TILE - (upTiles * done) / steps);
      for (let column = cellOf(centre - box.width / 2 + 1); column <= cellOf(centre + box.width / 2 - 1); column++) {
        if (!this.isSolid(column, row)) this.cells[this.index(column, row)] = FLOOR;
      }
    }
  }
}
