import { TILE } from '../look.ts';
import { TileAtlas } from '../scenery/ground/atlas.ts';
import { type Ink, shift } from '../scenery/paint/inks.ts';
import { isShadow, type Land, type Pattern, REPEAT, shadowAt } from './land.ts';
import { type LowWall, layLowWall } from './low-walls.ts';
import { boardwalk, earth } from './patterns.ts';
import { type Cutter, cuttersFor, FACING, FILL, SHADOW, type Stencil, stencilFor } from './stencils.ts';
import type { Survey } from './survey.ts';

const PERIOD = REPEAT / TILE;
const NINE_CELLS = 512;
const [PATH, POOL, PAVING, PLANKS, WALL] = [1, NINE_CELLS, NINE_CELLS ** 2, NINE_CELLS ** 3, NINE_CELLS ** 4];
const [PLANKS_LAYER, WALL_LAYER] = [3, 4];

const LOW_WALL = '+';

/** The surfaces in each mark, nine bits apart. Walls have three more bits, for the cells two rows down. */
const SURFACES: Record<string, number> = { ':': PATH, '~': POOL, _: PAVING, '=': POOL + PLANKS, '#': WALL };

const swatches = new WeakMap<Pattern, Uint8Array>();
const turnedBoardwalk: Pattern = (x, y) => boardwalk(y, x);

function swatch(pattern: Pattern): Uint8Array {
  const known = swatches.get(pattern);
  if (known) return known;
  const inks = new Uint8Array(REPEAT * REPEAT);
  for (let at = 0; at < inks.length; at++) inks[at] = pattern(at % REPEAT, Math.floor(at / REPEAT));
  swatches.set(pattern, inks);
  return inks;
}

function shaded(ink: Ink): Ink {
  return isShadow(ink) ? ink : shift(ink, -2);
}

/** Gives each cell what lies over the floor there, painting a tile only for a neighbourhood that it has not met. */
export class Tiler {
  readonly atlas = new TileAtlas();
  private readonly known = new Map<number, number>();
  private readonly tile = new Uint8Array(TILE * TILE);
  private readonly cutters: Cutter[];
  private readonly swatches: Uint8Array[];
  private readonly turnedPlanks = swatch(turnedBoardwalk);
  private readonly face: Uint8Array | undefined;
  private readonly lowWall: LowWall;
  private readonly walled = new Map<string, number>();

  constructor(land: Land, lowWall: LowWall) {
    this.lowWall = lowWall;
    this.cutters = cuttersFor(land);
    this.swatches = [land.road ?? earth, land.pool, land.paving, boardwalk, land.walls.top].map(swatch);
    this.face = land.walls.face && swatch(land.walls.face);
  }

  /** Row by row, each cell's index in the atlas, or -1 where the floor is bare. */
  cells(survey: Survey): Int32Array {
    const cells = new Int32Array(survey.columns * survey.rows);
    const columnAt = (x: number, y: number): number =>
      (SURFACES[survey.at(x, y - 1)] ?? 0) +
      (SURFACES[survey.at(x, y)] ?? 0) * 8 +
      (SURFACES[survey.at(x, y + 1)] ?? 0) * 64 +
      (this.face && survey.at(x, y + 1) === '#' && survey.at(x, y + 2) === '#' ? WALL * NINE_CELLS : 0);
    for (let y = 0; y < survey.rows; y++) {
      let [left, middle] = [columnAt(-1, y), columnAt(0, y)];
      for (let x = 0; x < survey.columns; x++) {
        const right = columnAt(x + 1, y);
        const around = left + middle * 2 + right * 4;
        const turned = survey.at(x, y) === '=' && !survey.planksRunEastWest(x, y);
        if (survey.at(x, y) === LOW_WALL) cells[y * survey.columns + x] = this.walledTileFor(survey, around, x, y);
        else cells[y * survey.columns + x] = around ? this.tileFor(around, x % PERIOD, y % PERIOD, turned) : -1;
        left = middle;
        middle = right;
      }
    }
    return cells;
  }

  private tileFor(around: number, column: number, row: number, turned: boolean): number {
    const key = ((around * PERIOD + column) * PERIOD + row) * 2 + Number(turned);
    let index = this.known.get(key);
    if (index !== undefined) return index;
    this.paintSurfaces(around, column, row, turned);
    index = this.atlas.add(this.tile);
    this.known.set(key, index);
    return index;
  }

  private walledTileFor(survey: Survey, around: number, x: number, y: number): number {
    let joins = 0;
    for (let bit = 0; bit < 9; bit++)
      joins |= Number(survey.at(x + (bit % 3) - 1, y + Math.floor(bit / 3) - 1) === LOW_WALL) << bit;
    const [column, row] = [x % PERIOD, y % PERIOD];
    const key = [around, joins, column, row].join();
    let index = this.walled.get(key);
    if (index !== undefined) return index;
    this.paintSurfaces(around, column, row, false);
    layLowWall(this.tile, this.lowWall, joins, column * TILE, row * TILE);
    index = this.atlas.add(this.tile);
    this.walled.set(key, index);
    return index;
  }

  private paintSurfaces(around: number, column: number, row: number, turned: boolean): void {
    this.tile.fill(0);
    let rest = around;
    for (const [layer, cutter] of this.cutters.entries()) {
      // As a small integer, or every stencil would be cut in floating point.
      const cells = (layer === WALL_LAYER ? rest : rest % NINE_CELLS) | 0;
      rest = Math.floor(rest / NINE_CELLS);
      const pattern = turned && layer === PLANKS_LAYER ? this.turnedPlanks : this.swatches[layer];
      if (cells && pattern) this.lay(stencilFor(cutter, cells, column, row), pattern, column, row);
    }
  }

  private lay(stencil: Stencil, pattern: Uint8Array, column: number, row: number): void {
    const { tile, face } = this;
    for (let at = 0; at < tile.length; at++) {
      const step = stencil[at] ?? 0;
      if (step === 0) continue;
      const x = column * TILE + (at & 15);
      const y = row * TILE + (at >> 4);
      if (step === FILL) tile[at] = pattern[y * REPEAT + x] ?? 0;
      else if (step < 256) tile[at] = step;
      else if (step < FACING) tile[at] = shift(pattern[y * REPEAT + x] ?? 0, step - FILL);
      else if (step < SHADOW) tile[at] = face?.[(step - FACING) * REPEAT + x] ?? 0;
      else tile[at] = tile[at] ? shaded(tile[at] ?? 0) : shadowAt(x, y);
    }
  }
}
