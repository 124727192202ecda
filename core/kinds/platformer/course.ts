import { TILE } from '../../../assets-gen/look.ts';
import type { Box } from '../../../assets-gen/sprites/types.ts';
import type { Placed } from '../../assemble/cast.ts';
import { SOLID_TILES, Tile } from '../../schema/game.ts';

const { empty: EMPTY, ladder: LADDER, ledge: LEDGE } = Tile.enum;
const FLOOR = 1;
const WALL = 2;
export const NO_GATE = -1;

export const TILE_CODES = {
  ladder: Tile.enum.ladder.charCodeAt(0),
  water: Tile.enum.water.charCodeAt(0),
  updraft: Tile.enum.updraft.charCodeAt(0),
};

export function cellOf(pixels: number): number {
  return Math.floor(pixels / TILE) | 0;
}

/**
 * A level as the reachability search sees it. A lift counts as a floor along all of its path. Every gate is
 * taken as open and every bridge as there, and `gateAt` tells which of them a way relies on.
 */
export class Course {
  readonly width: number;
  readonly height: number;
  private readonly tiles: Uint8Array;
  private readonly firmness: Uint8Array;
  private readonly gates: Int16Array;
  /** 1 where anything at all could bear on a flight. */
  private readonly busy: Uint8Array;
  /** Springs and hazards, by each column from which a hero could touch them. */
  private readonly obstacles: Placed[][];

  constructor(rows: readonly string[], actors: readonly Placed[]) {
    const cells = rows.join('');
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    this.tiles = new TextEncoder().encode(cells);
    this.firmness = new Uint8Array(cells.length);
    this.busy = new Uint8Array(cells.length);
    for (let index = 0; index < cells.length; index++) {
      const tile = cells.charAt(index);
      if (tile === EMPTY) continue;
      const ladderTop = tile === LADDER && cells[index - this.width] !== tile;
      this.firmness[index] = SOLID_TILES.includes(tile) ? WALL : Number(tile === LEDGE || ladderTop);
      this.busy[index] = 1;
    }
    this.gates = new Int16Array(cells.length).fill(NO_GATE);
    this.obstacles = Array.from({ length: this.width }, () => []);
    for (const [index, actor] of actors.entries()) {
      if (actor.components.platform) this.addPlatform(actor);
      if (actor.components.gate) this.addGate(actor, index);
      if (actor.role === 'hazard' || actor.components.spring) this.addObstacle(actor);
    }
  }

  isClear(column: number, row: number): boolean {
    if (column < 0 || column >= this.width || row >= this.height) return false;
    const cell = this.index(column, row);
    return row < 0 || (this.busy[cell] === 0 && this.firmness[cell] === 0 && this.gates[cell] === NO_GATE);
  }

  /** The sides are walls, the sky is open, and so is the bottom. */
  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= this.width || this.firmnessAt(column, row) === WALL;
  }

  isFloor(column: number, row: number): boolean {
    return column >= 0 && column < this.width && this.firmnessAt(column, row) > 0;
  }

  tileAt(x: number, y: number): number {
    return y < 0 || y >= this.height * TILE ? 0 : (this.tiles[this.index(cellOf(x), cellOf(y))] ?? 0);
  }

  /** The index of the actor whose gate fills this cell, or whose bridge is under it. */
  gateAt(cell: number): number {
    return this.gates[cell] ?? NO_GATE;
  }

  canStand(column: number, row: number, box: Box): boolean {
    if (row < 0 || !this.isFloor(column, row + 1)) return false;
    for (let above = 0; above * TILE < box.height; above++) if (this.isSolid(column, row - above)) return false;
    return true;
  }

  obstacleAt(x: number, y: number, box: Box): Placed | undefined {
    const near = this.obstacles[cellOf(x)];
    if (!near?.length) return undefined;
    for (const actor of near) {
      const across = Math.abs(actor.x - x) * 2 < actor.box.width + box.width;
      if (across && y > actor.y - actor.box.height && y - box.height < actor.y) return actor;
    }
    return undefined;
  }

  index(column: number, row: number): number {
    return row * this.width + column;
  }

  private firmnessAt(column: number, row: number): number {
    return row < 0 || row >= this.height ? 0 : (this.firmness[this.index(column, row)] ?? 0);
  }

  private addObstacle(actor: Placed): void {
    const { x, y, box } = actor;
    for (let column = cellOf(x) - 2; column <= cellOf(x) + 2; column++) this.obstacles[column]?.push(actor);
    for (let row = cellOf(y - box.height); row <= cellOf(y); row++) {
      for (let column = cellOf(x - box.width / 2); column <= cellOf(x + box.width / 2); column++) {
        this.busy[this.index(column, row)] = 1;
      }
    }
  }

  private addPlatform({ x, y, box, components }: Placed): void {
    const { acrossTiles = 0, upTiles = 0 } = components.shuttle ?? {};
    const steps = Math.max(1, Math.ceil(Math.hypot(acrossTiles, upTiles)));
    for (let done = 0; done <= steps; done++) {
      const centre = x + (acrossTiles * TILE * done) / steps;
      const row = Math.round((y - box.height) / TILE - (upTiles * done) / steps);
      for (let column = cellOf(centre - box.width / 2 + 1); column <= cellOf(centre + box.width / 2 - 1); column++) {
        if (!this.isSolid(column, row)) this.firmness[this.index(column, row)] = FLOOR;
      }
    }
  }

  private addGate({ x, y, box, components }: Placed, actorIndex: number): void {
    const bridge = components.gate?.bridge ?? false;
    for (let row = cellOf(y - box.height + 1); row <= cellOf(y - 1); row++) {
      for (let column = cellOf(x - box.width / 2 + 1); column <= cellOf(x + box.width / 2 - 1); column++) {
        if (bridge) this.firmness[this.index(column, row)] = WALL;
        this.gates[this.index(column, bridge ? row - 1 : row)] = actorIndex;
      }
    }
  }
}
