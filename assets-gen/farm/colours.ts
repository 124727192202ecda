import { hexOf } from '../image.ts';
import type { Look, Palette, Season } from '../look.ts';
import { applyGrade, GRADES, isDark } from '../palette/grades.ts';
import { isLimited, settle } from '../palette/limited.ts';
import { type Lab, mix, type Stops, sample, toColour } from '../palette/oklab.ts';
import { Colouring } from '../scenery/paint/colouring.ts';
import { RAMPS, type Ramps, SEASON_RAMPS } from '../scenery/paint/inks.ts';
import { SCENES } from '../scenery/places/index.ts';
import { HOMESTEADS } from './homesteads.ts';

/** Evenly spaced from the outline to the highlight, with the surface's own colour in the middle. */
export const GRASS: Record<Season, Stops> = {
  spring: '#245850 #4c9860 #88c468 #bce080 #e8f8ac',
  summer: '#1c4840 #348450 #68b04c #a0d058 #d0ec7c',
  autumn: '#54382c #88783c #c4a44c #e8b458 #fce08c',
  winter: '#5868a4 #98acdc #dce8f8 #f8fcff #ffffff',
};
const AUTUMN_DUST: Stops = '#946444 #ecd4a0 #fff4d4';
export const TRODDEN_SNOW: Stops = '#6470b0 #acbce0 #f0f8ff';
export const COLD_WATER: Stops = '#243c78 #5890c4 #f0fcff';
const EARTH: Stops = '#5c382c #b88858 #ecc490';
const TILLED: Stops = '#241420 #5c3430 #a87044 #e0b074';
/** Dry soil is one green darker than the ground, and wet soil two. */
const HANDHELD_TILLED: Stops = '#000000 #101010 #181818 #202020 #484848 #505050 #888888 #888888';

/** Where each of a surface's eight shades lies along it. The middle three are close, which keeps the land calm. */
const SHADES = [0, 0.18, 0.33, 0.44, 0.5, 0.59, 0.78, 1];
/** A strict palette would turn close shades into blotches, so there they are one. */
const STRICT_SHADES = [0, 0.05, 0.2, 0.5, 0.5, 0.5, 0.95, 1];

/** Beds share the ground's colour there, so the lines between their plots must show. */
const STRICT_BED_SHADES = [0, 0.05, 0.2, 0.2, 0.5, 0.5, 0.95, 1];

/** How far a verge turns towards the season's grass. */
const VERGE_TURN: Record<Season, number> = { spring: 0, summer: 0, autumn: 0.3, winter: 1 };

/** Four greens cannot tell surfaces apart by hue, so each is given a level of its own. */
const LEVELS = { dark: '#101010 #505050 #d0d0d0', middle: '#303030 #888888 #e0e0e0', light: '#404040 #d8d8d8 #ffffff' };

/** These leave land and water much the same hue, so the water is darkened. */
const ONE_HUED: readonly Palette[] = ['neon', 'spooky', 'ocean', 'lava', 'mono'];

export type Shading = (position: number) => Lab;

export function plain(stops: Stops): Shading {
  return (position) => sample(stops, position);
}

export function blend(from: Shading, to: Stops, amount: number): Shading {
  return (position) => mix(from(position), sample(to, position), amount);
}

function dimmed(shading: Shading, share: number): Shading {
  return (position) => {
    const lab = shading(position);
    return { ...lab, l: lab.l * share };
  };
}

/** Sixteen colours can make a surface the same as the ground, so it is lightened or darkened until it is not. */
export function apartFrom(ground: Shading, shading: Shading, { palette }: Look, shares: readonly number[]): Shading {
  if (palette !== 'retro') return shading;
  const shown = (surface: Shading): number => settle(applyGrade(surface(0.5), GRADES.retro), 'retro');
  return (
    [1, ...shares].map((share) => dimmed(shading, share)).find((tried) => shown(tried) !== shown(ground)) ?? shading
  );
}

export function rampOf(shading: Shading, { palette }: Look, strictShades = STRICT_SHADES): Stops {
  // `Colouring` keeps the lights of what is walked on, but here that is the whole picture.
  const shown = dimmed(shading, GRADES[palette].key === 'dark' ? 0.86 : 1);
  return (isLimited(palette) ? strictShades : SHADES).map((position) => hexOf(toColour(shown(position)))).join(' ');
}

function groundOf({ place, season, palette }: Look): Shading {
  if (palette === 'handheld') return plain(season === 'winter' ? LEVELS.light : LEVELS.middle);
  const { ground = GRASS[season], grassy = 0 } = HOMESTEADS[place];
  const share = { spring: grassy, summer: grassy / 2, autumn: grassy * 1.6 + 0.1, winter: Math.min(1, 0.85 + grassy) };
  return blend(plain(ground), GRASS[season], share[season]);
}

function pathOf({ place, season, palette }: Look): Shading {
  if (palette === 'handheld') return plain(season === 'winter' ? LEVELS.middle : LEVELS.light);
  const { path, paved, grassy = 1 } = HOMESTEADS[place];
  if (season === 'winter') return blend(plain(path), TRODDEN_SNOW, 0.9);
  // A sandy path would be lost in golden grass.
  return blend(plain(path), AUTUMN_DUST, season === 'autumn' && !paved && grassy >= 0.2 ? 0.85 : 0);
}

function waterOf({ place, season, palette }: Look): Shading {
  if (palette === 'handheld') return plain(LEVELS.dark);
  const { water, liquid } = HOMESTEADS[place];
  const own = blend(
    plain(water),
    COLD_WATER,
    season === 'winter' && (liquid === 'fresh' || liquid === 'salt') ? 0.7 : 0,
  );
  if (!ONE_HUED.includes(palette) || liquid === 'cloud') return own;
  return (position) => dimmed(own, 0.62 + position ** 2 * 0.38)(position);
}

function colouringWith(look: Look, ramps: Ramps): Colouring {
  return new Colouring(look, { ...SCENES.meadow, ramps: {}, seasonRamps: { [look.season]: ramps } });
}

/** Gives the ramps of `land/surfaces.ts` the colours of the place and season. */
export function landColouring(look: Look): Colouring {
  const { cliff, verge } = HOMESTEADS[look.place];
  const winter = look.season === 'winter';
  const handheld = look.palette === 'handheld';
  const ground = groundOf(look);
  const bed = isLimited(look.palette)
    ? ground
    : blend(ground, EARTH, winter || isDark({ ...look, palette: 'natural' }) ? 0.45 : 0.85);
  return colouringWith(look, {
    grass: rampOf(ground, look),
    accent: rampOf(
      verge && !handheld ? blend(plain(verge), GRASS[look.season], VERGE_TURN[look.season]) : ground,
      look,
    ),
    wall: rampOf(bed, look, STRICT_BED_SHADES),
    sand: rampOf(apartFrom(ground, pathOf(look), look, [1.25, 0.85, 0.7]), look),
    soil: rampOf(plain(handheld ? LEVELS.dark : cliff), look),
    water: rampOf(apartFrom(ground, waterOf(look), look, [0.8, 0.6]), look),
    teal: RAMPS.leaf,
  });
}

/** Props share the land's ground, for their shadows. */
export function propColouring(look: Look): Colouring {
  const { ramps } = HOMESTEADS[look.place];
  const seasonal = look.season === 'winter' ? SEASON_RAMPS.winter : {};
  return colouringWith(look, {
    soil: look.palette === 'handheld' ? HANDHELD_TILLED : TILLED,
    ...ramps,
    ...seasonal,
    grass: rampOf(groundOf(look), look),
  });
}

/** Crops stay green all year, and bright enough to show on dark soil. */
export function steadyColouring(look: Look): Colouring {
  return colouringWith({ ...look, place: 'meadow', season: 'summer' }, { leaf: '#14382c #348c44 #7ccc48 #dcf484' });
}
