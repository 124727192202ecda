import type { Litter, Surface } from '../farm/homesteads.ts';
import type { Season } from '../look.ts';
import type { Canvas } from '../scenery/paint/canvas.ts';
import { INK, type Ink, type Ramps } from '../scenery/paint/inks.ts';

export { GROUND, PATH, WATER } from '../farm/land/surfaces.ts';

// Like the farm's surfaces, these borrow ramps that `colours.ts` fills. Shade 4 is a surface's own colour.
export const PAVING = INK.wall;
export const TOP = INK.rock;
export const FACE = INK.soil;
export const DECK = INK.sky;

/** The two squares of a chequer, which lie below every ramp. */
export function shadowAt(x: number, y: number): Ink {
  return 1 + ((x + y) & 1);
}

export function isShadow(ink: Ink): boolean {
  return ink === 1 || ink === 2;
}

/** Every surface but the floor repeats after this many pixels, both ways. */
export const REPEAT = 64;
export const FACE_HEIGHT = 20;

export type Pattern = (x: number, y: number) => Ink;

/** Paints a thing that stands on the point (x, 0). Each variant has another `x`. */
export type Prop = (canvas: Canvas, x: number) => void;

/** Paints something flat round the point. */
export type Marking = (canvas: Canvas, x: number, y: number) => void;

export interface Walls {
  /** A thicket is all props, a cliff has worn edges, and what is built has straight ones. */
  form: 'thicket' | 'cliff' | 'built';
  top: Pattern;
  /** The south side, from row 0 at its top. A thin wall shows only the last rows. */
  face?: Pattern;
  /** What stands on a mass of wall, by the cells that it covers: one, or two by two. */
  small: readonly Prop[];
  large: readonly Prop[];
  /** From 0 to 1, how much of a cliff or a roof they cover. */
  crowding?: number;
  /** Hung on the face. */
  fittings?: readonly Prop[];
}

/** Everything that makes a place look like itself from above. */
export interface Land {
  colours: {
    /** Without one the floor is the season's grass. */
    ground?: Surface;
    path: Surface;
    paving: Surface;
    water: Surface;
    top: Surface;
    face: Surface;
  };
  seasonColours?: Partial<Record<Season, Partial<Land['colours']>>>;
  /** From 0 to 1, how far its own ground turns towards the season's grass. */
  grassy: number;
  /** From 0 to 1, how white winter turns it. */
  snowy: number;
  ramps?: Ramps;
  /** `shade` is 3, 4 or 5, in soft patches. It must repeat with the floor's picture. */
  floor?(x: number, y: number, shade: number): Ink;
  litter?: Litter;
  markings: readonly Marking[];
  /** Without one a path is trodden earth. */
  road?: Pattern;
  paving: Pattern;
  /** What its planks are made of, if not wood. */
  deck?: Ink;
  pool: Pattern;
  /** A void has no foam, and lava keeps its glow under every palette. */
  liquid: 'water' | 'thick' | 'lava' | 'void';
  afloat: readonly Prop[];
  walls: Walls;
  /** What a block of wall is when it stands by itself. */
  lone: { small: readonly Prop[]; large: readonly Prop[] };
}
