import { type Look, type Place, SEASONS, type Season } from '../look.ts';
import { memoise } from '../memoise.ts';
import { gradeSprite } from '../palette/grade.ts';
import { landColouring, propColouring, steadyColouring } from './colours.ts';
import { HOMESTEADS } from './homesteads.ts';
import { inkLand } from './land/ink-land.ts';
import { ROCK, SOIL, STUMP } from './props/earth.ts';
import { BOBBER, BUBBLE, SPRINKLER } from './props/gadgets.ts';
import { paintGlow } from './props/glow.ts';
import { HOUSE, LIT_WINDOWS } from './props/house.ts';
import { ICONS } from './props/icons.ts';
import { BUSH, LEAFY, ROOT, SAPLING, STALK } from './props/plants.ts';
import { BED, ROOM } from './props/room.ts';
import { TREE } from './props/trees.ts';
import { BENCH, BIN, FENCE, LAMP, SCARECROW, STALL, TROUGH } from './props/yard.ts';
import { colourStrip, type Drawing, type InkedStrip, inkStrip } from './strip.ts';
import type { FarmPictures, FarmSeason, SeasonalName, SteadyName, Strip } from './types.ts';

type IconStripName = keyof typeof ICONS;
type InkedName = Exclude<SteadyName, 'glow' | IconStripName>;

const SEASONAL: Record<SeasonalName, Drawing> = {
  house: HOUSE,
  stall: STALL,
  bin: BIN,
  bench: BENCH,
  trough: TROUGH,
  tree: TREE,
  stump: STUMP,
  rock: ROCK,
  fence: FENCE,
  scarecrow: SCARECROW,
  lamp: LAMP,
  soil: SOIL,
};

const STEADY: Record<InkedName, Drawing> = {
  room: ROOM,
  bed: BED,
  sprinkler: SPRINKLER,
  windows: LIT_WINDOWS,
  bobber: BOBBER,
  bubble: BUBBLE,
  'plant-root': ROOT,
  'plant-leafy': LEAFY,
  'plant-bush': BUSH,
  'plant-stalk': STALK,
  'plant-tree': SAPLING,
};

function mapValues<Name extends string, From, To>(
  record: Record<Name, From>,
  change: (value: From) => To,
): Record<Name, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([name, value]) => [name, change(value)])) as Record<
    Name,
    To
  >;
}

const inkSeasonal: (place: Place, season: Season) => Record<SeasonalName, InkedStrip> = memoise(
  16,
  (place: Place, season: Season) => mapValues(SEASONAL, (drawing) => inkStrip(drawing, HOMESTEADS[place], season)),
  (place, season) => `${place}/${season}`,
);

let steadyInks: Record<InkedName, InkedStrip> | undefined;
let naturalIcons: Record<IconStripName, Strip> | undefined;

/** Icons stand beside sprites, so they are graded as gently as sprites are. */
function paintIcons(look: Look): Record<IconStripName, Strip> {
  const colouring = steadyColouring({ ...look, palette: 'natural' });
  naturalIcons ??= mapValues(ICONS, (drawing) =>
    colourStrip(inkStrip(drawing, HOMESTEADS.meadow, 'summer'), colouring),
  );
  return mapValues(naturalIcons, (strip) => ({ ...strip, sheet: gradeSprite(strip.sheet, look) }));
}

/** Remembered, since a change of season only puts the same four in another order. */
const paintSeason = memoise(
  4,
  (look: Look, seed: number, rows: readonly string[]): FarmSeason => {
    const { inks, width } = inkLand(look.place, seed, rows)[look.season];
    const colouring = propColouring(look);
    return {
      land: landColouring(look).near(inks, width),
      props: mapValues(inkSeasonal(look.place, look.season), (strip) => colourStrip(strip, colouring)),
    };
  },
  ({ place, season, palette }, seed, rows) => [place, season, palette, seed, rows].join(),
);

/** Every picture of a farm whose outdoor map is `rows`, coloured for the look. */
export function paintFarm(look: Look, seed: number, rows: readonly string[]): FarmPictures {
  const first = SEASONS.indexOf(look.season);
  const seasons = [...SEASONS.slice(first), ...SEASONS.slice(0, first)];
  const colouring = steadyColouring(look);
  steadyInks ??= mapValues(STEADY, (drawing) => inkStrip(drawing, HOMESTEADS.meadow, 'summer'));
  return {
    seasons: seasons.map((season) => paintSeason({ ...look, season }, seed, rows)),
    props: {
      ...mapValues(steadyInks, (strip) => colourStrip(strip, colouring)),
      ...paintIcons(look),
      glow: paintGlow(look.palette),
    },
  };
}
