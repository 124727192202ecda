import type { Image } from '../image.ts';
import { type Look, type Place, SEASONS, type Season } from '../look.ts';
import { memoise } from '../memoise.ts';
import { seedFromText } from '../random.ts';
import { colourIn, inkwellsFor } from './colours.ts';
import { inkFloor } from './floor.ts';
import { furnish } from './furnish.ts';
import { LANDS } from './lands/index.ts';
import { LOW_WALLS } from './low-walls.ts';
import { inkProps, type PropRegion } from './prop-sheet.ts';
import { Survey } from './survey.ts';
import { Tiler } from './tiler.ts';

export interface PaintedMap {
  columns: number;
  /** Row by row, the index in `Overhead.tiles` of what lies over the floor in each cell, or -1. */
  tiles: Int32Array;
  /** Row by row, as `furnish` describes. They are drawn over the tiles, in this order. */
  props: Int32Array;
}

export interface Overhead {
  /** Repeats both ways, from the map's top left. */
  floor: Image;
  /** 16-pixel tiles, indexed row by row. */
  tiles: Image;
  props: Image;
  propRegions: PropRegion[];
  maps: PaintedMap[];
}

type Maps = readonly (readonly string[])[];

const floorOf = memoise(SEASONS.length, inkFloor, (...all) => all.join());
const propsOf = memoise(
  SEASONS.length * 2,
  (place: Place, season: Season) => inkProps(LANDS[place], season),
  (...all) => all.join(),
);

/** Neither season nor palette changes a tile's inks or where a prop stands, so a toggle only colours them again. */
const laidOut = memoise(
  2,
  ({ place, season }: Look, salt: number, maps: Maps, loops: boolean) => {
    const land = LANDS[place];
    const tiler = new Tiler(land, LOW_WALLS[place]);
    const painted = maps.map((rows, index): PaintedMap => {
      const survey = new Survey(rows, loops);
      const props = furnish(survey, land.walls, propsOf(place, season), salt + index * 1000);
      return { columns: survey.columns, tiles: tiler.cells(survey), props };
    });
    return { atlas: tiler.atlas.layOut(), painted };
  },
  ({ place }, salt, maps, loops) => [place, salt, loops, maps.map((rows) => rows.join('/'))].join(),
);

/**
 * Paints maps from above. Their rows hold `.` for floor, `#` for wall, `~` for a pool, `:` for a path, `_` for paving,
 * `=` for planks and `+` for a low wall. Maps that are seen through `haze` pass under a flier, and so their bottom joins their top.
 */
export function paintOverhead(look: Look, seed: number, maps: Maps, haze = 0): Overhead {
  const salt = seedFromText(`${seed}/overhead`) >> 8;
  const { standing, flat } = inkwellsFor(look, haze);
  const { atlas, painted } = laidOut(look, salt, maps, haze > 0);
  const sheet = propsOf(look.place, look.season);
  return {
    floor: colourIn(floorOf(look.place, look.season, salt), flat),
    tiles: colourIn(atlas, standing),
    props: colourIn(sheet, standing),
    propRegions: sheet.regions,
    maps: painted,
  };
}
