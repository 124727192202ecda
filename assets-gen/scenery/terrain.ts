import { type Look, SEASONS, TILE } from '../look.ts';
import { memoise } from '../memoise.ts';
import { createRandom } from '../random.ts';
import { TileAtlas } from './ground/atlas.ts';
import { Grid } from './ground/grid.ts';
import { paintProps, placeProps } from './ground/props.ts';
import { OPEN, TilePainter } from './ground/tiles.ts';
import { Colouring } from './paint/colouring.ts';
import { hash, PERIOD } from './paint/noise.ts';
import { SCENES } from './places/index.ts';
import type { Terrain } from './types.ts';

/** Props stand just behind the actors. */
const PROP_HAZE = 0.08;

/** Gives each cell a tile, painting one only for a neighbourhood that it has not met at that place in the texture. */
class Tiler {
  readonly atlas = new TileAtlas();
  private readonly known = new Map<number, number>();
  private readonly painter: TilePainter;
  private readonly period: number;
  private readonly finds: number;

  constructor(painter: TilePainter, period: number, finds: number) {
    this.painter = painter;
    this.period = period;
    this.finds = finds;
  }

  /** `traits` are small numbers that between them decide everything that `paint` does. */
  private tile(traits: readonly number[], paint: () => void): number {
    const key = traits.reduce((packed, trait) => packed * 16 + trait, 0);
    let index = this.known.get(key);
    if (index === undefined) {
      this.painter.tile.inks.fill(0);
      paint();
      index = this.atlas.add(this.painter.tile.inks);
      this.known.set(key, index);
    }
    return index;
  }

  solidCell(grid: Grid, x: number, y: number): number {
    const open =
      openSides(grid, x, y) | (grid.solid(x, y - 1) ? 0 : OPEN.top) | (grid.solid(x, y + 1) ? 0 : OPEN.bottom);
    const corners = [grid.depth(x, y), grid.depth(x + 1, y), grid.depth(x, y + 1), grid.depth(x + 1, y + 1)];
    const find = Math.min(...corners) > 0 && hash(x, y) < 0.045 ? Math.floor(hash(y, x) * this.finds) : -1;
    const [column, row] = [x % this.period, y % this.period];
    return this.tile([1, column, row, open, find + 1, ...corners], () => {
      this.painter.body(column * TILE, row * TILE, corners, find);
      if (open & ~OPEN.top) this.painter.edges(column * TILE, row * TILE, open);
      if (open & OPEN.top) this.painter.surface(column * TILE, open, 0);
    });
  }

  openCell(grid: Grid, x: number, y: number): number {
    const isLedge = grid.cell(x, y) === '=';
    const overGround = grid.solid(x, y + 1);
    const underGround = grid.solid(x, y - 1);
    const pitRow = overGround ? -1 : Math.max(-1, y - (grid.rows - 2));
    if (!isLedge && !overGround && !underGround && pitRow < 0) return -1;

    const ends = (grid.cell(x - 1, y) === '.' ? OPEN.left : 0) | (grid.cell(x + 1, y) === '.' ? OPEN.right : 0);
    const ledge = isLedge ? ends : -1;
    const below = overGround ? openSides(grid, x, y + 1) : -1;
    const above = underGround ? openSides(grid, x, y - 1) : -1;
    const column = x % this.period;
    return this.tile([2, column, ledge + 1, below + 1, above + 1, pitRow + 1], () => {
      if (pitRow >= 0) this.painter.depths(column * TILE, pitRow);
      if (above >= 0) this.painter.hangings(column * TILE, above);
      if (below >= 0) this.painter.surface(column * TILE, below, -1);
      if (ledge >= 0) this.painter.plank(column * TILE, ledge);
    });
  }

  cells(grid: Grid): number[] {
    const cells: number[] = [];
    for (let y = 0; y < grid.rows; y++) {
      for (let x = 0; x < grid.columns; x++) {
        cells.push(grid.solid(x, y) ? this.solidCell(grid, x, y) : this.openCell(grid, x, y));
      }
    }
    return cells;
  }
}

function openSides(grid: Grid, x: number, y: number): number {
  return (grid.solid(x - 1, y) ? 0 : OPEN.left) | (grid.solid(x + 1, y) ? 0 : OPEN.right);
}

interface InkedTerrain {
  tiles: ReturnType<TileAtlas['layOut']>;
  sheet: ReturnType<typeof paintProps>;
  levels: Terrain['levels'];
}

function inkTerrain({ place, season }: Look, seed: number, levels: string[][]): InkedTerrain {
  const scene = SCENES[place];
  const random = createRandom(seed, `terrain/${place}`);
  const grids = levels.map((rows) => new Grid(rows));
  const painter = new TilePainter(scene.ground, season, random.fork('fill'));

  const tileLevels = (period: number): { atlas: TileAtlas; cells: number[][] } => {
    const tiler = new Tiler(painter, period, scene.ground.buried.length);
    const cells = grids.map((grid) => tiler.cells(grid));
    // Levels too intricate for one atlas get a texture that repeats sooner.
    return tiler.atlas.fits || period === 1 ? { atlas: tiler.atlas, cells } : tileLevels(period / 2);
  };
  const { atlas, cells } = tileLevels(PERIOD / TILE);
  const sheet = paintProps(scene.props, season, scene.indoors ?? false);
  return {
    tiles: atlas.layOut(),
    sheet,
    levels: grids.map((grid, index) => ({
      cells: cells[index] ?? [],
      props: placeProps(grid, scene.props, sheet, random.fork(`props-${index}`)),
    })),
  };
}

/** Inks do not depend on the palette, so trying one palette after another only colours them again. */
const inked = memoise(SEASONS.length, inkTerrain, ({ place, season }, seed, levels) =>
  JSON.stringify([place, season, seed, levels]),
);

/** Paints levels whose rows hold `.` for air, `#` for ground and `=` for a one-way ledge. */
export function paintTerrain(look: Look, seed: number, grounds: string[][]): Terrain {
  const colouring = new Colouring(look, SCENES[look.place]);
  const { tiles, sheet, levels } = inked(look, seed, grounds);
  return {
    tiles: colouring.near(tiles.inks, tiles.width),
    props: colouring.far(sheet.canvas, sheet.canvas.top, sheet.canvas.bottom, { haze: PROP_HAZE }),
    propRegions: sheet.pictures.map(({ region }) => region),
    levels,
  };
}
