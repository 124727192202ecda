import type { Colour, Image, Region } from '../image.ts';

/** Repeats sideways without a seam. */
export interface BackdropLayer {
  image: Image;
  /** How much of the camera's movement it follows: 0 is infinitely far, 1 is the ground. */
  parallax: number;
  /** Its top edge in the view while the camera is at the bottom of the level. */
  y: number;
  /** How far it sinks for each pixel that the camera rises. 0 keeps a sky or a ceiling in place. */
  sink: number;
  /** Pixels a second sideways, for clouds and mist. */
  drift: number;
}

export interface PlacedProp {
  /** Index into `Terrain.propRegions`. */
  region: number;
  /** Top left, in level pixels. */
  x: number;
  y: number;
}

export interface PaintedLevel {
  /** Row by row, the index in `Terrain.tiles` of what is drawn in each cell, or -1. */
  cells: number[];
  /** Drawn behind the tiles and actors, in order. */
  props: PlacedProp[];
}

export interface Terrain {
  /** 16-pixel tiles, indexed row by row. */
  tiles: Image;
  props: Image;
  propRegions: Region[];
  levels: PaintedLevel[];
}

/** A field of drifting particles that wraps round the view. */
export interface Weather {
  /** Square frames in one row, looped. */
  sheet: Image;
  fps: number;
  count: number;
  /** Pixels a second. */
  velocity: { x: number; y: number };
  /** Pixels from side to side. */
  sway: number;
  /** Drawn over the actors, not behind the terrain. */
  front: boolean;
}

/** What the runtime draws by itself, already graded. */
export interface Theme {
  /** Outlines and panels. */
  ink: Colour;
  /** Text. */
  paper: Colour;
  /** Titles, scores and sparks. */
  accent: Colour;
  /** Panel edges and quiet text, readable on ink. */
  muted: Colour;
  dust: Colour;
}
