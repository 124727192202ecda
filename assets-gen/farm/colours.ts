import { channels } from '../image.ts';
import type { Look, Season } from '../look.ts';
import { GRADES } from '../palette/grades.ts';
import { isLimited } from '../palette/limited.ts';
import { type Lab, mix, type Stops, sample, toColour } from '../palette/oklab.ts';
import { Colouring } from '../scenery/paint/colouring.ts';
import { RAMPS, type Ramps } from '../scenery/paint/inks.ts';
import { SCENES } from '../scenery/places/index.ts';
import { HOMESTEADS, type Surface } from './homesteads.ts';

const GRASS: Record<Season, Surface> = {
  spring: '#245850 #88c468 #e0f4a0',
  summer: '#1c4840 #64ac4c #c4e470',
  autumn: '#5c3c30 #bca44c #f4dc80',
  winter: '#5868a4 #d4e0f4 #ffffff',
};
const TRODDEN_SNOW: Surface = '#6c6488 #b8b0bc #ecf0f8';
const COLD_WATER: Surface = '#243c78 #5890c4 #f0fcff';
const EARTH: Surface = '#5c382c #b08858 #e4c48c';

/** Where each of a surface's eight shades lies along it. The middle three are close, which keeps the land calm. */
const SHADES = [0, 0.2, 0.36, 0.45, 0.5, 0.6, 0.78, 1];
/** A strict palette would turn close shades into blotches, so there they are one. */
const STRICT_SHADES = [0, 0.05, 0.2, 0.5, 0.5, 0.5, 0.95, 1];

/** Four greens cannot tell surfaces apart by hue, so each is given a level of its own. */
const LEVELS = { dark: '#101010 #505050 #d0d0d0', middle: '#303030 #888888 #e0e0e0', light: '#505050 #d0d0d0 #ffffff' };

type Shading = (position: number) => Lab;

function blend(from: Stops, to: Stops, amount: number): Shading {
  return (position) => mix(sample(from, position), sample(to, position), amount);
}

function plain(stops: Stops): Shading {
  return (position) => sample(stops, position);
}

function rampOf(shading: Shading, { palette }: Look): Stops {
  // `Colouring` keeps the lights of what is walked on, but here that is the whole picture.
  const light = GRADES[palette].key === 'dark' ? 0.8 : 1;
  return (isLimited(palette) ? STRICT_SHADES : SHADES)
    .map((position) => {
      const lab = shading(position);
      const [red, green, blue] = channels(toColour({ ...lab, l: lab.l * light }));
      return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
    })
    .join(' ');
}

function groundOf({ place, season, palette }: Look): Shading {
  if (palette === 'handheld') return plain(season === 'winter' ? LEVELS.light : LEVELS.middle);
  const { ground = GRASS[season], grassy = 0 } = HOMESTEADS[place];
  const share = { spring: grassy, summer: grassy / 2, autumn: grassy * 1.5 + 0.15, winter: Math.min(1, 0.7 + grassy) };
  return blend(ground, GRASS[season], share[season]);
}

function colouringWith(look: Look, ramps: Ramps): Colouring {
  return new Colouring(look, { ...SCENES.meadow, ramps: {}, seasonRamps: { [look.season]: ramps } });
}

/** Gives the ramps of `land/surfaces.ts` the colours of the place and season. */
export function landColouring(look: Look): Colouring {
  const { path, cliff, water, liquid } = HOMESTEADS[look.place];
  const winter = look.season === 'winter';
  const handheld = look.palette === 'handheld';
  const ground = groundOf(look);
  const freezes = winter && (liquid === 'fresh' || liquid === 'salt');
  const bed: Shading = (position) => mix(ground(position), sample(EARTH, position), handheld ? 0 : winter ? 0.22 : 0.5);
  return colouringWith(look, {
    grass: rampOf(ground, look),
    wall: rampOf(bed, look),
    sand: rampOf(
      handheld ? plain(winter ? LEVELS.middle : LEVELS.light) : blend(path, TRODDEN_SNOW, winter ? 0.6 : 0),
      look,
    ),
    soil: rampOf(handheld ? plain(LEVELS.dark) : plain(cliff), look),
    water: rampOf(handheld ? plain(LEVELS.dark) : blend(water, COLD_WATER, freezes ? 0.7 : 0), look),
    teal: RAMPS.leaf,
  });
}

/** Props share the land's ground, for their shadows. */
export function propColouring(look: Look): Colouring {
  const { ramps } = SCENES[look.place];
  return colouringWith(look, { grass: rampOf(groundOf(look), look), rock: ramps.rock ?? RAMPS.rock });
}

/** Crops stay green all year. */
export function steadyColouring(look: Look): Colouring {
  return colouringWith({ ...look, place: 'meadow', season: 'summer' }, {});
}
